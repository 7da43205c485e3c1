#nullable enable
using System;

// Short ways to make and to print the structs that a game fills most often.
namespace Gambol
{
    public partial struct Vec2
    {
        public Vec2(double x, double y) => (X, Y) = (x, y);

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public partial struct Vec3
    {
        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Quat
    {
        public Quat(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);

        public static Quat Identity => new(0, 0, 0, 1);

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    public partial struct RigidPose
    {
        public RigidPose(Vec3 position, Quat? rotation = null) =>
            (Position, Rotation) = (position, rotation ?? Quat.Identity);
    }

    public partial struct Box
    {
        public Box(Vec3 low, Vec3 high) => (Low, High) = (low, high);
    }

    public partial struct Conventions
    {
        /// <summary>Left-handed metres, with +Y up and +Z forward.</summary>
        public static Conventions Unity => Named("unity");
    }

    public partial struct CharacterInput
    {
        /// <summary>The default input, with a stick and these buttons held.</summary>
        public CharacterInput(Vec2 move, uint buttons = 0)
        {
            this = Default;
            (Move, Buttons) = (move, buttons);
        }
    }

    public partial struct Cast
    {
        /// <summary>The default cast, between two points.</summary>
        public Cast(Vec3 from, Vec3 to, double radius = 0)
        {
            this = Default;
            (From, To, Radius) = (from, to, radius);
        }
    }

    public partial struct HostBody
    {
        /// <summary>The default body, with a number, a place and bounds.</summary>
        public HostBody(uint index, RigidPose pose, Box bounds)
        {
            this = Default;
            (Index, Pose, Bounds) = (index, pose, bounds);
        }
    }

    public unsafe partial struct HostTriangle
    {
        /// <summary>In its body's space, such that (b - a) x (c - a) points out.</summary>
        public HostTriangle(Vec3 a, Vec3 b, Vec3 c, uint face)
        {
            Face = face;
            SetCorner(0, a);
            SetCorner(1, b);
            SetCorner(2, c);
        }

        private void SetCorner(int corner, Vec3 point)
        {
            corners[3 * corner] = (float)point.X;
            corners[3 * corner + 1] = (float)point.Y;
            corners[3 * corner + 2] = (float)point.Z;
        }
    }
}
