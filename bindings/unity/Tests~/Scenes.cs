using System;

namespace Gambol.Tests
{
    internal static class Scenes
    {
        internal const double Tick = 1.0 / 60;

        /// <summary>With a floor whose top is at 0.</summary>
        internal static World Floor(WorldSettings settings = null)
        {
            var world = new World(settings ?? new WorldSettings { Conventions = Conventions.Unity });
            world.AddBox(new Vec3(400, 1, 400), new Vec3(0, -0.5, 0));
            return world;
        }

        internal static BodyId AddBox(this World world, Vec3 size, Vec3 centre)
        {
            using CollisionMesh mesh = world.CreateBox(size);
            return world.AddBody(new BodySettings { Mesh = mesh, Position = centre });
        }

        internal static CharacterId AddHero(this World world, Vec3 position = default, CustomModule module = null)
        {
            using Moveset moveset = Moveset.FromPreset("modern");
            if (module != null) moveset.AddCustom(module);
            return world.AddCharacter(new CharacterSettings { Moveset = moveset, Position = position });
        }

        internal static void Run(this World world, int ticks)
        {
            for (int tick = 0; tick < ticks; ++tick) world.Step();
        }

        /// <summary>The highest that the feet come in this many ticks.</summary>
        internal static double Peak(this World world, CharacterId hero, int ticks)
        {
            double peak = double.NegativeInfinity;
            for (int tick = 0; tick < ticks; ++tick)
            {
                world.Step();
                peak = Math.Max(peak, world.GetMotion(hero).Position.Y);
            }
            return peak;
        }

        internal static string Setting(string name) => Environment.GetEnvironmentVariable(name)
            ?? throw new InvalidOperationException($"{name} is not set: run the tests with .ci/csharp.sh");
    }
}
