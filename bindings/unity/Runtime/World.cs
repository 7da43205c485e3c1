#nullable enable
using System;
using System.Linq;
using System.Runtime.InteropServices;

namespace Gambol
{
    public sealed partial class WorldSettings
    {
        /// <summary>A physics engine's world, to collide with besides the world's own bodies.</summary>
        public CollisionHost? Host { get; set; }

        /// <summary>Spreads characters over threads. Null runs them all on the calling one.</summary>
        public ParallelFor? ParallelFor { get; set; }
    }

    /// <summary>Bodies, characters and cameras, and the clock that they share.</summary>
    public sealed unsafe partial class World
    {
        private static readonly IntPtr BeforePointer = Calls.Pointer<Native.gambol_tick_hook>(OnBeforeTick);
        private static readonly IntPtr AfterPointer = Calls.Pointer<Native.gambol_tick_hook>(OnAfterTick);

        // Weak, or a world that is forgotten would never be collected. It lives while a call of its runs.
        private GCHandle context;
        private WorldEvent[] events = Array.Empty<WorldEvent>();

        /// <summary>In a Unity game, pass <see cref="Conventions.Unity"/>.</summary>
        public World(Conventions conventions) : this(new WorldSettings { Conventions = conventions }) { }

        public World(WorldSettings? settings = null) : base(0)
        {
            Library.CheckVersion();
            settings ??= new WorldSettings();
            using var scratch = Scratch.Open();
            RawWorldSettings raw = settings.ToRaw(0, scratch);
            context = GCHandle.Alloc(this, GCHandleType.Weak);
            Host = settings.Host;
            ParallelFor = settings.ParallelFor;
            if (Host != null) raw.host = HostCallbacks.ToRaw(Calls.Context(context));
            if (ParallelFor != null) raw.parallelFor = ParallelJob.Pointer;
            raw.parallelContext = Calls.Context(context);

            ulong id = 0;
            Result result = Native.gambol_create_world(&raw, &id);
            if (result != Result.Ok) context.Free();
            Calls.Check(result);
            Id = id;
        }

        /// <summary>
        /// Round each tick of <see cref="Advance"/>. They may call the world, but not to run or end it.
        /// </summary>
        public event Action<World>? BeforeTick, AfterTick;

        /// <summary>Those of the last advance or step. The next read of this property overwrites them.</summary>
        public ReadOnlySpan<WorldEvent> Events
        {
            get
            {
                int count = GetEvents(Span<WorldEvent>.Empty);
                if (count > events.Length) events = new WorldEvent[2 * count];
                return events.AsSpan(0, GetEvents(events));
            }
        }

        internal CollisionHost? Host { get; }

        internal ParallelFor? ParallelFor { get; }

        /// <summary>Runs the ticks that are due after a frame of this length, and says how many.</summary>
        public int Advance(double frameSeconds)
        {
            ulong id = Id;
            var hooks = new RawTickHooks
            {
                context = Calls.Context(context),
                before = BeforeTick == null ? IntPtr.Zero : BeforePointer,
                after = AfterTick == null ? IntPtr.Zero : AfterPointer,
            };
            uint ticks;
            Calls.Check(Native.gambol_advance(id, frameSeconds, &hooks, &ticks));
            GC.KeepAlive(this);
            return (int)ticks;
        }

        /// <summary>Restores a saved game, and gives the items whose names this world or moveset lacks.</summary>
        public ProgressItem[] SetProgress(CharacterId character, ReadOnlySpan<ProgressItem> items)
        {
            var unknown = new byte[items.Length];
            fixed (ProgressItem* pinnedItems = items)
            fixed (byte* pinnedUnknown = unknown)
                Calls.Check(Native.gambol_set_progress(Id, character, pinnedItems, pinnedUnknown, (uint)items.Length));
            GC.KeepAlive(this);
            return items.ToArray().Where((_, at) => unknown[at] != 0).ToArray();
        }

        private protected override void FreeContext()
        {
            if (context.IsAllocated) context.Free();
        }

        [MonoPInvokeCallback(typeof(Native.gambol_tick_hook))]
        private static void OnBeforeTick(void* context, ulong id) =>
            Calls.Guard(Calls.Target<World>((IntPtr)context), static world => world.BeforeTick?.Invoke(world));

        [MonoPInvokeCallback(typeof(Native.gambol_tick_hook))]
        private static void OnAfterTick(void* context, ulong id) =>
            Calls.Guard(Calls.Target<World>((IntPtr)context), static world => world.AfterTick?.Invoke(world));
    }
}
