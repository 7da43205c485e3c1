using System;
using System.Runtime.CompilerServices;
using System.Threading;
using static Gambol.Tests.Expect;

namespace Gambol.Tests
{
    internal static class ErrorTests
    {
        public static void AStaleHandleIsRefusedEvenOnceItsPlaceIsReused()
        {
            using World world = Scenes.Floor();
            CharacterId gone = world.AddHero();
            world.RemoveCharacter(gone);
            CharacterId next = world.AddHero();
            Refused(Result.Stale, "character", () => world.GetReport(gone));
            Refused(Result.Stale, "character", () => world.GetMotions(new[] { next, gone }, new CharacterMotion[2]));
            Refused(Result.Stale, "character", () => world.Launch(default, default));
            Refused(Result.Stale, "body", () => world.RemoveBody(new BodyId(next.Value)));
            Refused(Result.Stale, "actor", () => default(Actor).Steer());
        }

        public static void UseAfterDisposeThrowsAndASecondDisposeDoesNothing()
        {
            using World other = Scenes.Floor();
            World world = Scenes.Floor();
            Moveset moveset = Moveset.FromPreset("modern");
            foreach (Owned owned in new Owned[] { world, moveset, world, moveset }) owned.Dispose();
            Throws<ObjectDisposedException>("World", world.Step);
            Throws<ObjectDisposedException>("World", () => world.Advance(1));
            Throws<ObjectDisposedException>("Moveset", () => moveset.Get("jump.height"));
            Throws<ObjectDisposedException>("Moveset",
                () => other.AddCharacter(new CharacterSettings { Moveset = moveset }));
        }

        public static unsafe void AForgottenWorldIsDestroyedThoughItsHooksHoldIt()
        {
            // On a thread that then ends, as Mono takes any number on a stack for a reference.
            ulong id = 0, tick;
            var thread = new Thread(() => id = ForgetAWorld());
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Equal(Native.gambol_get_tick(id, &tick), Result.Stale);
        }

        public static void SpansOfDifferentLengthsAreRefusedByName()
        {
            using World world = Scenes.Floor();
            CharacterId[] heroes = { world.AddHero(), world.AddHero() };
            Throws<ArgumentException>("motions has 1 items, but characters has 2",
                () => world.GetMotions(heroes, new CharacterMotion[1]));
            Throws<ArgumentException>("buttons has 3", () => world.SetSticks(heroes, new Vec2[2], new uint[3]));
            Throws<ArgumentException>("FieldSettings.Faces",
                () => world.AddField(new FieldSettings { Faces = new bool[5] }));
            Refused(Result.TooSmall, "", () => world.Save(new byte[3]));
            world.SetSticks(default, default);
        }

        public static void NullsAndTextThatCWouldCutAreRefusedByName()
        {
            using World world = Scenes.Floor();
            Throws<ArgumentNullException>("settings", () => world.AddBody((BodySettings)null));
            Throws<ArgumentNullException>("BodySettings.Mounts",
                () => world.AddBody(new BodySettings { Mounts = new Mount[1] }));
            Throws<ArgumentNullException>("nameOrPath", () => Level.Load(null));
            Throws<ArgumentNullException>("level", () => world.AddLevel(null));
            Throws<ArgumentException>("zero character", () => Moveset.FromPreset("modern\0x"));
        }

        public static void TheLibrarysRefusalsKeepTheirWords()
        {
            using World world = Scenes.Floor();
            using Moveset moveset = Moveset.FromPreset("modern");
            Refused(Result.Invalid, "hieght", () => moveset.Set("jump.hieght", 1));
            Refused(Result.Invalid, "nowhere.obj", () => Level.Load("nowhere.obj"));
            Refused(Result.Invalid, "rate", () => new World(new WorldSettings { Rate = -1 }).Dispose());
            Refused(Result.Invalid, "", () =>
                world.CreateMesh(new Triangles { Positions = new float[9], Indices = new uint[] { 0, 1, 3 } }));
        }

        public static void ATruncatedSnapshotChangesNothing()
        {
            using World world = Scenes.Floor();
            world.AddHero(new Vec3(0, 5, 0));
            byte[] snapshot = world.Save();
            world.Run(5);
            ulong hash = world.Hash;
            for (int length = 0; length < snapshot.Length; length += 7)
                Refused(Result.Invalid, "", () => world.Restore(snapshot.AsSpan(0, length)));
            Equal(world.Hash, hash);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static ulong ForgetAWorld()
        {
            var world = new World(new WorldSettings { Host = new FloorHost() });
            world.AfterTick += _ => world.SetOrdinaryGravity(true);
            return world.Id;
        }
    }
}
