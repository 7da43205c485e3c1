using System;
using Numerics = System.Numerics;

// Just enough of the shape of Unity's API to compile the conversions and the sample, and to run them. It is not Unity.
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        internal Numerics.Vector3 Value => new(x, y, z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        internal Numerics.Quaternion Value => new(x, y, z, w);

        public static Quaternion Inverse(Quaternion turn) => new(-turn.x, -turn.y, -turn.z, turn.w);

        public static Quaternion LookRotation(Vector3 forward, Vector3 up)
        {
            var turn = Numerics.Quaternion.CreateFromRotationMatrix(Numerics.Matrix4x4.CreateWorld(default,
                -forward.Value, up.Value));
            return new(turn.X, turn.Y, turn.Z, turn.W);
        }
    }

    public struct Matrix4x4
    {
        internal Numerics.Matrix4x4 Value;

        public float determinant => Value.GetDeterminant();

        public static Matrix4x4 Rotate(Quaternion turn) =>
            new() { Value = Numerics.Matrix4x4.CreateFromQuaternion(turn.Value) };

        // Unity's vectors are columns, and those of System.Numerics are rows.
        public static Matrix4x4 operator *(Matrix4x4 left, Matrix4x4 right) =>
            new() { Value = right.Value * left.Value };

        public Vector3 MultiplyVector(Vector3 vector)
        {
            var product = Numerics.Vector3.TransformNormal(vector.Value, Value);
            return new(product.X, product.Y, product.Z);
        }
    }

    public sealed class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new(0, 0, 0, 1);
        public Vector3 localScale { get; set; } = new(1, 1, 1);

        public Matrix4x4 localToWorldMatrix => new()
        {
            Value = Numerics.Matrix4x4.CreateScale(localScale.Value) * Matrix4x4.Rotate(rotation).Value
                * Numerics.Matrix4x4.CreateTranslation(position.Value),
        };

        public void SetPositionAndRotation(Vector3 to, Quaternion turn) => (position, rotation) = (to, turn);
    }

    public class Component
    {
        public string name { get; set; }
        public Transform transform { get; } = new();
    }

    public class MonoBehaviour : Component { }

    public sealed class Camera : Component
    {
        public float fieldOfView { get; set; }
        public float nearClipPlane { get; set; }
    }

    public sealed class Mesh
    {
        public bool isReadable { get; set; } = true;
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public static class Time
    {
        public static float deltaTime => 0.02f;
    }

    /// <summary>A stick that is held forward.</summary>
    public static class Input
    {
        public static float GetAxisRaw(string axis) => axis == "Vertical" ? 1 : 0;

        public static bool GetButton(string button) => false;
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }
}
