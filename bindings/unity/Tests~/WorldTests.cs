using System;
using System.IO;
using System.Linq;
using static Gambol.Tests.Expect;

namespace Gambol.Tests
{
    internal static class WorldTests
    {
        public static void AJumpIsAsHighAsItsPropertyAndIsReported()
        {
            using World world = Scenes.Floor();
            using Moveset moveset = Moveset.FromPreset("modern");
            moveset.SetText("jump.height", "150 cm");
            CharacterId hero = world.AddCharacter(new CharacterSettings { Moveset = moveset });
            world.SetInput(hero, new CharacterInput(default, Constants.Jump));
            world.Step();
            Equal(world.Events.ToArray().Single(happened => happened.Name == "jumped").Character, hero);
            That(world.GetReport(hero).Traits.HasFlag(Traits.Airborne), "it to be in the air");
            Near(world.Peak(hero, 120), 1.5, 0.01);
            That(world.GetReport(hero).Grounded, "it to have landed");
        }

        public static void InUnitysConventionsTheStickToTheRightRunsAlongPlusX()
        {
            // Seen from behind, toward +Z, +X is on the right only in a left-handed world.
            foreach ((string name, double side) in new[] { ("unity", 1.0), ("gambol", -1.0) })
            {
                using World world = Scenes.Floor(new WorldSettings { Conventions = Conventions.Named(name) });
                using Controls controls = world.CreateControls();
                CharacterId hero = world.AddHero();
                View view = world.DefaultView();
                view.Forward = new Vec3(0, 0, 1);
                controls.SetStick(1, 0);
                world.SetInput(hero, controls.Next(view, null, Scenes.Tick));
                world.Run(60);
                That(side * world.GetMotion(hero).Position.X > 2, $"a run to the right in {name}");
                Near(world.GetMotion(hero).Position.Z, 0);
            }
        }

        public static void TheWorldsConventionsFillWhatSettingsLeaveOut()
        {
            using var world = new World(Conventions.Named("unreal"));
            world.AddBox(new Vec3(1000, 1000, 100), new Vec3(0, 0, 50));
            CharacterId hero = world.AddHero(new Vec3(10, 20, 300));
            world.Run(120);
            Near(world.GetMotion(hero).Position, new Vec3(10, 20, 100), 0.5);
        }

        public static void NestedSettingsAndTheirArraysArrive()
        {
            using var world = new World(new WorldSettings { Conventions = Conventions.Unity, Rate = 50 });
            using CollisionMesh mesh = world.CreateMesh(new Triangles
            {
                Positions = new float[] { -5, 0, -5, 0, 0, 5, 5, 0, -5 },
                Indices = new uint[] { 0, 1, 2 },
                Labels = new[] { new Label { Tag = 7, SeeThrough = true } },
            });
            var track = new Track
            {
                PositionInterpolation = Interpolation.Linear,
                PositionTimes = new[] { 0.0, 2 },
                Positions = new[] { default, new Vec3(4, 2, 0) },
            };
            BodyId lift = world.AddBody(new BodySettings { Mesh = mesh, Platform = new Platform { Track = track } });
            CharacterId hero = world.AddHero();
            world.Run(50);
            Near(world.GetBodyPose(lift).Position, new Vec3(2, 1, 0));
            Near(world.GetMotion(hero).Position, new Vec3(2, 1, 0), 0.05);
            Equal(world.GetReport(hero).Ground.Body, lift);
            Equal(world.GetReport(hero).Ground.Label, new Label { Tag = 7, SeeThrough = true });
        }

        public static void TextCrossesAsUtf8AndAFigureThatIsSetCounts()
        {
            using World world = Scenes.Floor();
            ObjectId coin = world.AddObject(new ObjectSettings { Type = "coin", Name = "pièce 金", Value = 5 });
            ObjectId plain = world.AddObject(new ObjectSettings { Type = "coin" });
            Equal(world.GetObjectReport(coin).Name, "pièce 金");
            Equal(world.GetObjectReport(coin).Value, 5);
            Equal(world.GetObjectReport(plain).Value, 1);
            That(world.ListObjects().SequenceEqual(new[] { coin, plain }), "both coins");
        }

        public static void EveryPresetDescribesItselfAndReadsBackFromItsText()
        {
            That(Library.ListPresets().Contains("sm64"), "sm64 among the presets");
            foreach (string preset in Library.ListPresets())
            {
                using Moveset moveset = Moveset.FromPreset(preset);
                using Moveset copy = Moveset.Parse(moveset.ToText());
                PropertyInfo[] numbers = moveset.Properties().Where(item => item.Kind == PropertyKind.Number).ToArray();
                That(numbers.Length > 0, $"{preset} to have properties");
                foreach (PropertyInfo property in numbers) Equal(copy.Get(property.Name), property.Value);
            }
        }

        public static void ALevelGivesItsHandlesAndCrossesAsBytes()
        {
            using Level loaded = Level.Load(Path.Combine(Scenes.Setting("GAMBOL_LEVELS"), "nav_test.obj"));
            using Level level = Level.FromBytes(loaded.ToBytes());
            using var world = new World(Conventions.Named("gambol"));
            BodyId body = world.AddLevel(level).Bodies.Single();
            Hit hit = world.FindHit(new Cast(new Vec3(17.5, -1, 1), new Vec3(17.5, -9, 1)));
            Equal(hit.Body, body);
            Near(hit.Point.Y, -2.367);
        }

        public static void ASavedGameIsRestoredFromItemsOfOnesOwn()
        {
            using World world = Scenes.Floor();
            CharacterId hero = world.AddHero();
            ProgressItem[] unknown = world.SetProgress(hero, new[]
            {
                new ProgressItem { Kind = ProgressKind.Coins, Value = 42 },
                new ProgressItem { Kind = ProgressKind.Collected, Name = "no such star" },
            });
            Equal(unknown.Single().Name, "no such star");
            Equal(world.GetVitals(hero).Coins, 42);
        }

        public static void BatchesAgreeWithSingleCallsAndSnapshotsReplay()
        {
            using World batched = Scenes.Floor(), single = Scenes.Floor();
            CharacterId[] heroes = Enumerable.Range(0, 8).Select(at => batched.AddHero(new Vec3(at, 0, 0))).ToArray();
            for (int at = 0; at < heroes.Length; ++at) Equal(single.AddHero(new Vec3(at, 0, 0)), heroes[at]);
            var random = new Random(1);
            var motions = new CharacterMotion[heroes.Length];
            for (int round = 0; round < 30; ++round)
            {
                Vec2[] sticks = heroes.Select(_ => new Vec2(random.NextDouble() - 0.5, random.NextDouble())).ToArray();
                uint[] buttons = heroes.Select(_ => (uint)random.Next(8)).ToArray();
                batched.SetSticks(heroes, sticks, buttons);
                for (int at = 0; at < heroes.Length; ++at)
                    single.SetInput(heroes[at], new CharacterInput(sticks[at], buttons[at]));

                byte[] snapshot = batched.Save();
                batched.Run(random.Next(1, 20));
                batched.Restore(snapshot);
                batched.Run(10);
                single.Run(10);
                Equal(batched.GetDifference(single.Save()), "");
                batched.GetMotions(heroes, motions);
                That(motions.SequenceEqual(heroes.Select(hero => single.GetMotion(hero))), "the same motions");
                var grounded = new bool[heroes.Length];
                batched.GetPositions(heroes, new Vec3[heroes.Length], grounded);
                That(grounded.SequenceEqual(motions.Select(motion => motion.Grounded)), "the same footing");
            }
        }

        public static void ASteadyFrameMakesNoGarbage()
        {
            using var world = new World(new WorldSettings { Conventions = Conventions.Unity, Host = new FloorHost() });
            using CustomModule jetpack = Jetpack.Create();
            using Controls controls = world.CreateControls();
            CharacterId[] heroes = { world.AddHero(module: jetpack), world.AddHero() };
            CameraId camera = world.AddCamera(heroes[1]);
            var sticks = new[] { new Vec2(1, 0), default };
            var buttons = new uint[2];
            var poses = new RigidPose[2];
            byte[] start = world.Save(), snapshot = new byte[4 * start.Length];
            int letters = 0;
            world.BeforeTick += ticking => controls.Drive(ticking, heroes[1], camera, Scenes.Tick);

            long GarbageOfARun()
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                world.Restore(start);
                for (int frame = 0; frame < 200; ++frame)
                {
                    buttons[0] = frame % 100 < 20 ? Constants.Action : 0;
                    world.SetSticks(heroes, sticks, buttons);
                    world.ScaleProperty(heroes[0], "jump.height", 1);
                    world.Advance(Scenes.Tick);
                    world.GetPoses(heroes, poses);
                    world.Save(snapshot);
                    letters += world.GetReport(heroes[0]).State.Length + world.GetAnimation(heroes[0]).State.Length;
                    foreach (WorldEvent happened in world.Events) letters += happened.Name.Length;
                }
                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            That(GarbageOfARun() > 0, "the first run to decode names, which shows that garbage is counted");
            Equal(GarbageOfARun(), 0);
            That(letters > 0 && poses[0].Position.X > 1, "play to have gone on");
        }
    }
}
