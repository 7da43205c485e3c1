using System;
using System.Reflection;
using Gambol.Samples;
using UnityEngine;
using static Gambol.Tests.Expect;

namespace Gambol.Tests
{
    /// <summary>The conversions and the sample, on the stubs.</summary>
    internal static class UnityTests
    {
        public static void AScenesMeshKeepsItsPlaceAndItsFrontThoughMirrored()
        {
            foreach (float mirror in new[] { 1, -1 })
            {
                using var world = new World(Conventions.Unity);
                MeshFilter filter = Floor(new Vector3(2 * mirror, 1, 10));
                // A quarter turn about +Y takes +Z to +X.
                filter.transform.SetPositionAndRotation(new Vector3(5, 3, 0),
                    new Quaternion(0, MathF.Sqrt(0.5f), 0, MathF.Sqrt(0.5f)));
                world.AddBody(filter);
                Hit hit = world.FindHit(new Cast(new Vec3(14, 4, 0), new Vec3(14, 0, 0)));
                That(hit.Found && !hit.Back, "the front, near the tip");
                Near(hit.Point, new Vec3(14, 3, 0));
                That(!world.FindHit(new Cast(new Vec3(5, 4, 3), new Vec3(5, 0, 3))).Found, "nothing beside it");
            }
        }

        public static void AMeshThatCannotBeReadIsNamed()
        {
            using var world = new World(Conventions.Unity);
            var filter = new MeshFilter { name = "Castle", sharedMesh = new Mesh { isReadable = false } };
            Throws<ArgumentException>("Castle", () => world.AddBody(filter));
        }

        public static void TheSampleRunsAwayFromItsCamera()
        {
            var player = new Player { solids = new[] { Floor(new Vector3(99, 1, 99)) }, eye = new Camera() };
            void Send(string message) =>
                typeof(Player).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(player, null);

            Send("OnEnable");
            for (int frame = 0; frame < 100; ++frame) Send("Update");
            Send("OnDisable");
            Vector3 feet = player.transform.position, eye = player.eye.transform.position;
            That(feet.z > 5 && eye.z < feet.z && eye.y > feet.y, "a run along +Z, seen from behind and above");
            Near(feet, new Vec3(0, 0, feet.z));
            Near(Math.Abs(player.transform.rotation.w), 1);
        }

        /// <summary>A triangle with its tip at +Z. Seen from above it runs clockwise, as Unity's fronts do.</summary>
        private static MeshFilter Floor(Vector3 scale)
        {
            Vector3[] vertices = { new(-1, 0, -1), new(0, 0, 1), new(1, 0, -1) };
            var filter =
                new MeshFilter { sharedMesh = new Mesh { vertices = vertices, triangles = new[] { 0, 1, 2 } } };
            filter.transform.localScale = scale;
            return filter;
        }
    }
}
