using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using static Gambol.Tests.Expect;

namespace Gambol.Tests
{
    internal static class CallbackTests
    {
        public static void TickHooksSurroundEachTick()
        {
            using World world = Scenes.Floor(new WorldSettings { Rate = 64 });
            var log = new List<string>();
            world.BeforeTick += ticking => log.Add($"before {ticking.Tick}");
            world.AfterTick += ticking => log.Add($"after {ticking.Tick}");
            Equal(world.Advance(2.5 / 64), 2);
            Equal(string.Join(", ", log), "before 0, after 1, before 1, after 2");
        }

        public static void TheFirstExceptionSurfacesFromAdvanceAndFromNoCallInBetween()
        {
            using World world = Scenes.Floor(new WorldSettings { Rate = 64 });
            int calls = 0;
            world.BeforeTick += ticking => throw new IOException($"tick {ticking.Tick}");
            world.AfterTick += ticking => calls += (int)ticking.Tick;
            string trace = Throws<IOException>("tick 0", () => world.Advance(2.5 / 64)).StackTrace;
            That(trace.Contains(nameof(World.Advance), StringComparison.Ordinal), "a trace through Advance");
            Equal(calls, 1 + 2);
            Equal(world.Tick, 2UL);
        }

        public static void AHookCannotStepOrDisposeOfItsWorld()
        {
            foreach (Action<World> misuse in new Action<World>[] { world => world.Step(), world => world.Dispose() })
            {
                using World world = Scenes.Floor(new WorldSettings { Rate = 64 });
                world.BeforeTick += misuse;
                Refused(Result.Busy, "", () => world.Advance(1.5 / 64));
                world.Step();
                Equal(world.Tick, 2UL);
            }
        }

        public static void AModuleFliesByItsPropertyAndRollsBackWithItsMemory()
        {
            using World world = Scenes.Floor();
            using Moveset moveset = Moveset.FromPreset("modern");
            using (CustomModule jetpack = Jetpack.Create()) moveset.AddCustom(jetpack);
            GC.Collect();
            moveset.SetText("jetpack.fuel", "500 ms");
            CharacterId hero = world.AddCharacter(new CharacterSettings { Moveset = moveset });
            world.SetInput(hero, new CharacterInput(default, Constants.Action));
            world.Run(10);
            byte[] snapshot = world.Save();
            for (int replay = 0; replay < 2; ++replay)
            {
                world.Restore(snapshot);
                world.Run(20);
                Equal(world.GetReport(hero).State, "jetpack");
                Near(world.GetMotion(hero).Position.Y, 6 * 0.5);
                world.Step();
                That(world.GetReport(hero).State != "jetpack", "the tank to be dry");
            }
        }

        public static void EachStateGetsItsOwnHooks()
        {
            var log = new List<string>();
            Hook<int> Note(string what) => (Actor actor, Tuning tuning, ref int memory) => log.Add(what);
            StateSettings<int> State(string id) =>
                new() { Name = id, Enter = Note($"+{id}"), Run = Note(id), Leave = Note($"-{id}"), Priority = 99 };

            using var module = CustomModule.Create(new ModuleSettings<int>
            {
                Name = "notes",
                States = new[] { State("a"), State("b") },
                After = Note("."),
            });
            using World world = Scenes.Floor();
            CharacterId hero = world.AddHero(module: module);
            foreach (string state in new[] { "a", "b" })
            {
                world.ForceState(hero, state);
                world.Step();
            }
            Equal(string.Join(" ", log), "+a a . -a +b b .");
        }

        public static void AModulesMistakesSurfaceFromStep()
        {
            using World world = Scenes.Floor();
            using CustomModule misspelt =
                Before((Actor actor, Tuning tuning, ref int memory) => memory = (int)tuning["fule"]);
            using CustomModule meddling = Before((Actor actor, Tuning tuning, ref int memory) => world.Step());
            CharacterId hero = world.AddHero(module: misspelt);
            Throws<KeyNotFoundException>("fule", world.Step);
            world.RemoveCharacter(hero);
            world.AddHero(module: meddling);
            Refused(Result.Busy, "", world.Step);
        }

        public static void ACharacterStandsOnAHostsBodyAndPushesAnother()
        {
            var host = new FloorHost { HasCrate = true };
            using var world = new World(new WorldSettings { Conventions = Conventions.Unity, Host = host });
            using Moveset moveset = Moveset.FromPreset("modern");
            CharacterId hero = world.AddHero(new Vec3(0, 1, 0));
            world.SetInput(hero, new CharacterInput(new Vec2(1, 0)));
            world.Run(120);
            Report report = world.GetReport(hero);
            Near(report.Position, new Vec3(3 - moveset.Get("motor.radius"), 0, 0), 0.02);
            Equal(report.Ground.Body, HostBody.IdOf(FloorHost.Floor, 0));
            Equal(world.HostOfBody(report.Ground.Body), (true, FloorHost.Floor, 0U));
            Equal(report.Ground.Label.Tag, 309U);
            That(host.PushAlongX > 0, "a push along +X");
        }

        public static void AHostsExceptionSurfacesFromACast()
        {
            var host = new FloorHost { Asked = () => throw new IOException("no scene") };
            using var world = new World(new WorldSettings { Conventions = Conventions.Unity, Host = host });
            var down = new Cast(new Vec3(0, 2, 0), new Vec3(0, -2, 0));
            Throws<IOException>("no scene", () => world.FindHit(down));
            host.Asked = null;
            Near(world.FindHit(down).Distance, 2);
        }

        public static void ThreadsChangeNoBitEvenIfTasksAreSkippedOrRepeated()
        {
            int spreads = 0;
            ulong alone = HashOfACrowd(null);
            Equal(HashOfACrowd((count, task) => spreads += Parallel.For(0, count, task).IsCompleted ? 1 : 0), alone);
            Equal(HashOfACrowd((count, task) => Parallel.For(0, count, index => task(index / 2))), alone);
            That(spreads > 0, "ticks to have been spread");
        }

        public static void AnExceptionOnAnotherThreadSurfacesFromStep()
        {
            static void OnAnotherThread(int count, Action<int> task)
            {
                var thread = new Thread(() => Enumerable.Range(0, count).ToList().ForEach(task));
                thread.Start();
                thread.Join();
            }

            using CustomModule failing = Before((Actor actor, Tuning tuning, ref int memory) =>
                throw new IOException($"on thread {Environment.CurrentManagedThreadId}."));
            string message = Throws<IOException>("on thread", () => HashOfACrowd(OnAnotherThread, failing)).Message;
            That(message != $"on thread {Environment.CurrentManagedThreadId}.", "another thread");
        }

        /// <summary>
        /// IL2CPP can make a pointer only to a static method, of no generic class, that has the attribute.
        /// </summary>
        public static void EveryKindOfCallbackHasAnEntryThatIl2CppCanCompile()
        {
            const BindingFlags Any = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
            MethodInfo[] entries = typeof(World).Assembly.GetTypes().SelectMany(type => type.GetMethods(Any))
                .Where(method => method.IsDefined(typeof(MonoPInvokeCallbackAttribute))).ToArray();
            That(entries.All(method => method.IsStatic && !method.ContainsGenericParameters), "plain static methods");
            var served = entries.Select(method => method.GetCustomAttribute<MonoPInvokeCallbackAttribute>().Type);
            Equal(typeof(Native).GetNestedTypes(Any).Except(served).Single(), typeof(Native.gambol_task));
        }

        private static CustomModule Before(Hook<int> hook) =>
            CustomModule.Create(new ModuleSettings<int> { Name = "probe", Before = hook });

        private static ulong HashOfACrowd(ParallelFor parallelFor, CustomModule module = null)
        {
            using World world = Scenes.Floor(new WorldSettings { ParallelFor = parallelFor });
            for (int at = 0; at < 200; ++at)
                world.SetInput(world.AddHero(new Vec3(at / 2.0, 1, 0), module),
                    new CharacterInput(new Vec2(at / 200.0, 1)));
            world.Run(30);
            return world.Hash;
        }
    }
}
