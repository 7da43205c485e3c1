#nullable enable
using System;

namespace Gambol
{
    /// <summary>
    /// A physics engine's world as the source of collision. Give it to <see cref="WorldSettings.Host"/>.
    /// </summary>
    /// <remarks>
    /// All but <see cref="Push"/> are called from any thread on which ticks run, and none may call the world.
    /// An answer may hold more than was asked for, but no item twice.
    /// </remarks>
    public abstract class CollisionHost
    {
        /// <summary>Gives the sink the bodies whose bounds meet a box of the world.</summary>
        public abstract void FindBodies(Box box, Sink sink);

        /// <summary>Gives the sink a body's triangles that meet a box of its own space; none if it has gone.</summary>
        public abstract void FindTriangles(uint index, uint generation, Box box, Sink sink);

        /// <summary>Asked only of a body with <see cref="HostBody.HasFaceLabels"/>.</summary>
        public virtual Label FindLabel(uint index, uint generation, uint face) => default;

        /// <summary>After a tick, a character gives a body that has a mass this impulse, at this point.</summary>
        public virtual void Push(uint index, uint generation, Vec3 point, Vec3 impulse) { }
    }

    /// <summary>From C to the host of the world that is their context.</summary>
    internal static unsafe class HostCallbacks
    {
        private static readonly RawHost Pointers = new()
        {
            findBodies = Calls.Pointer<Native.gambol_find_bodies>(OnFindBodies),
            findTriangles = Calls.Pointer<Native.gambol_find_triangles>(OnFindTriangles),
            label = Calls.Pointer<Native.gambol_find_label>(OnFindLabel),
            push = Calls.Pointer<Native.gambol_push_body>(OnPush),
        };

        internal static RawHost ToRaw(void* context)
        {
            RawHost raw = Pointers;
            raw.context = context;
            return raw;
        }

        private static CollisionHost HostOf(void* context) => Calls.Target<World>((IntPtr)context).Host!;

        [MonoPInvokeCallback(typeof(Native.gambol_find_bodies))]
        private static void OnFindBodies(void* context, Box* box, ulong sink) =>
            Calls.Guard((host: HostOf(context), box: *box, sink),
                static call => call.host.FindBodies(call.box, new Sink(call.sink)));

        [MonoPInvokeCallback(typeof(Native.gambol_find_triangles))]
        private static void OnFindTriangles(void* context, uint index, uint generation, Box* box, ulong sink) =>
            Calls.Guard((host: HostOf(context), index, generation, box: *box, sink),
                static call => call.host.FindTriangles(call.index, call.generation, call.box, new Sink(call.sink)));

        [MonoPInvokeCallback(typeof(Native.gambol_find_label))]
        private static void OnFindLabel(void* context, uint index, uint generation, uint face, Label* label) =>
            *label = Calls.Guard((host: HostOf(context), index, generation, face),
                static call => call.host.FindLabel(call.index, call.generation, call.face));

        [MonoPInvokeCallback(typeof(Native.gambol_push_body))]
        private static void OnPush(void* context, uint index, uint generation, Vec3* point, Vec3* impulse) =>
            Calls.Guard((host: HostOf(context), index, generation, point: *point, impulse: *impulse),
                static call => call.host.Push(call.index, call.generation, call.point, call.impulse));
    }
}
