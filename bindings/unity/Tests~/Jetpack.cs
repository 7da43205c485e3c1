using System;

namespace Gambol.Tests
{
    /// <summary>The manual's module: it climbs while Action is held, on a tank that refills on the ground.</summary>
    internal static class Jetpack
    {
        private struct Tank { public int Burnt; }

        internal static CustomModule Create() => CustomModule.Create(new ModuleSettings<Tank>
        {
            Name = "jetpack",
            Properties = new[] { new PropertySettings { Name = "fuel", Unit = Unit.Time, Initial = 1, Highest = 60 } },
            States = new StateSettings<Tank>[]
            {
                new() { Name = "jetpack", Priority = 50, Traits = Traits.Airborne, CanStart = CanStart, Run = Fly },
            },
            After = (Actor actor, Tuning tuning, ref Tank tank) => tank = actor.GetState().Grounded ? default : tank,
        });

        private static Answer CanStart(Actor actor, Tuning tuning, in Tank tank)
        {
            ActorState state = actor.GetState();
            bool firing = (state.Held & Constants.Action) != 0 && tank.Burnt < Math.Round(tuning["fuel"] / state.Dt);
            return firing ? Answer.Yes : Answer.No;
        }

        private static void Fly(Actor actor, Tuning tuning, ref Tank tank)
        {
            if (CanStart(actor, tuning, tank) == Answer.No)
            {
                actor.BeginFlight();
                actor.Finish(now: true);
                return;
            }
            ++tank.Burnt;
            actor.Launch(new Vec3(0, 6, 0));
            actor.MoveInAir();
        }
    }
}
