using System;

namespace Gambol.Tests
{
    /// <summary>
    /// An engine with a floor whose top is at 0, and perhaps the near side of a loose crate at x = 3.
    /// </summary>
    internal sealed class FloorHost : CollisionHost
    {
        internal const uint Floor = 3, Crate = 4, Face = 9;

        internal bool HasCrate { get; set; }
        internal Action Asked { get; set; }
        internal double PushAlongX { get; private set; }

        public override void FindBodies(Box box, Sink sink)
        {
            Asked?.Invoke();
            ReadOnlySpan<HostBody> bodies = stackalloc[]
            {
                new HostBody(Floor, new(default), new Box(new(-99, 0, -99), new(99, 0, 99))) { HasFaceLabels = true },
                new HostBody(Crate, new(new(3, 0, 0)), new Box(new(0, 0, -9), new(0, 9, 9))) { Mass = 20 },
            };
            sink.GiveBodies(bodies[..(HasCrate ? 2 : 1)]);
        }

        public override void FindTriangles(uint index, uint generation, Box box, Sink sink)
        {
            HostTriangle triangle = index == Floor
                ? new(new(-99, 0, -99), new(0, 0, 99), new(99, 0, -99), Face)
                : new(new(0, 0, -9), new(0, 0, 9), new(0, 9, 0), Face);
            sink.GiveTriangles(stackalloc[] { triangle });
        }

        public override Label FindLabel(uint index, uint generation, uint face) => new() { Tag = 100 * index + face };

        public override void Push(uint index, uint generation, Vec3 point, Vec3 impulse)
        {
            Expect.Equal(index, Crate);
            PushAlongX += impulse.X;
        }
    }
}
