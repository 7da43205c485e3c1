#if UNITY_2021_3_OR_NEWER
#nullable enable
using UnityEngine;

// These only copy figures. It is the world's Conventions.Unity that makes them mean the same on both sides.
namespace Gambol
{
    public partial struct Vec2
    {
        public static implicit operator Vec2(Vector2 vector) => new(vector.x, vector.y);

        public readonly Vector2 ToUnity() => new((float)X, (float)Y);
    }

    public partial struct Vec3
    {
        public static implicit operator Vec3(Vector3 vector) => new(vector.x, vector.y, vector.z);

        public readonly Vector3 ToUnity() => new((float)X, (float)Y, (float)Z);
    }

    public partial struct Quat
    {
        public static implicit operator Quat(Quaternion turn) => new(turn.x, turn.y, turn.z, turn.w);

        public readonly Quaternion ToUnity() => new((float)X, (float)Y, (float)Z, (float)W);
    }

    public sealed partial class World
    {
        /// <summary>
        /// Adds a scene's mesh as a body, where it stands. Its import settings must have Read/Write on.
        /// </summary>
        public BodyId AddBody(MeshFilter filter)
        {
            Mesh source = Require.Given(filter, nameof(filter)).sharedMesh;
            if (source == null || !source.isReadable)
                throw new System.ArgumentException($"{filter.name} has no mesh with Read/Write on", nameof(filter));

            // A body has no scale, so that goes into its triangles.
            Transform place = filter.transform;
            Matrix4x4 scale = Matrix4x4.Rotate(Quaternion.Inverse(place.rotation)) * place.localToWorldMatrix;
            using CollisionMesh mesh = CreateMesh(new Triangles
            {
                Positions = Positions(source.vertices, scale),
                Indices = Indices(source.triangles, mirrored: scale.determinant < 0),
            });
            return AddBody(new BodySettings { Mesh = mesh, Position = place.position, Rotation = place.rotation });
        }

        private static float[] Positions(Vector3[] vertices, Matrix4x4 scale)
        {
            var positions = new float[3 * vertices.Length];
            for (int at = 0; at < vertices.Length; ++at)
            {
                Vector3 vertex = scale.MultiplyVector(vertices[at]);
                (positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]) = (vertex.x, vertex.y, vertex.z);
            }
            return positions;
        }

        private static uint[] Indices(int[] triangles, bool mirrored)
        {
            uint[] indices = System.Array.ConvertAll(triangles, index => (uint)index);
            if (mirrored) System.Array.Reverse(indices);
            return indices;
        }
    }
}
#endif
