using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static Gambol.Tests.Expect;

namespace Gambol.Tests
{
    /// <summary>C# against what C programs printed.</summary>
    internal static class AgreementTests
    {
        public static void EveryStructIsBlittableAndLaidOutAsInC()
        {
            string[] lines = File.ReadAllLines(Scenes.Setting("GAMBOL_C_LAYOUTS"));
            That(lines.Length > 0, "some structs");
            foreach (string line in lines)
            {
                Type type = typeof(World).Assembly.GetType($"Gambol.{line.Split(' ')[0]}", throwOnError: true);
                var places =
                    Fields(type).Select(field => $"{Marshal.OffsetOf(type, field.Name)}+{Size(field.FieldType)}");
                Equal($"{type.Name} {Size(type)} {string.Join(" ", places)}", line);
                That(IsBlittable(type), $"{type.Name} to be blittable");
            }
        }

        public static void EveryPrototypeIsBlittableAndInTheLibrary()
        {
            foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.NonPublic | BindingFlags.Static))
            {
                Marshal.Prelink(function);
                var types = function.GetParameters().Select(item => item.ParameterType).Append(function.ReturnType);
                That(types.All(IsBlittable), $"{function.Name} to be blittable");
            }
        }

        public static void ARunOnARealLevelHasTheHashOfTheSameRunInC()
        {
            using var world = new World(Conventions.Unity);
            using Level level = Level.Load(Path.Combine(Scenes.Setting("GAMBOL_LEVELS"), "dungeon.obj"));
            using Moveset moveset = Moveset.FromPreset("odyssey");
            world.AddLevel(level);
            Vec3 spawn = level.FindSpawn(world, moveset).Position;
            CharacterId hero = world.AddCharacter(new CharacterSettings { Moveset = moveset, Position = spawn });
            world.AddCamera(hero);
            for (int tick = 0; tick < 600; ++tick)
            {
                var move = new Vec2(tick / 50 % 3 - 1, tick / 70 % 3 - 1);
                world.SetInput(hero, new CharacterInput(move, (uint)(tick / 17 % 8)) { Look = new Vec2(0.25, 0) });
                world.Step();
            }
            Equal(world.Hash, ulong.Parse(Scenes.Setting("GAMBOL_C_HASH"), CultureInfo.InvariantCulture));
        }

        public static void TheLibraryIsOfThePackagesVersion() =>
            Equal(Library.Version, $"{Constants.VersionMajor}.{Constants.VersionMinor}.{Constants.VersionPatch}");

        private static FieldInfo[] Fields(Type type) => type
            .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
            .OrderBy(field => field.MetadataToken).ToArray();

        private static int Size(Type type) =>
            type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

        private static bool IsBlittable(Type type)
        {
            if (type.IsPointer) return IsBlittable(type.GetElementType());
            if (type.IsPrimitive) return type != typeof(bool) && type != typeof(char);
            return type.IsValueType && Fields(type).All(field => IsBlittable(field.FieldType));
        }
    }
}
