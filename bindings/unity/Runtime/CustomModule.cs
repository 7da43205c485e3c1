#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Gambol
{
    /// <summary>A module of your own, for <see cref="Moveset.AddCustom"/>. Movesets that hold it keep it.</summary>
    public sealed unsafe partial class CustomModule
    {
        private static readonly IntPtr CanStartPointer = Calls.Pointer<Native.gambol_question>(OnCanStart);
        private static readonly IntPtr RunPointer = Calls.Pointer<Native.gambol_hook>(OnRun);
        private static readonly IntPtr FirstPointer = Calls.Pointer<Native.gambol_hook>(OnFirst);
        private static readonly IntPtr LastPointer = Calls.Pointer<Native.gambol_hook>(OnLast);

        /// <summary>
        /// A hook or a question, with the type of its memory bound in. IL2CPP calls back no generic method.
        /// </summary>
        private delegate Answer Bound(ulong actor, IntPtr properties, IntPtr memory);

        /// <summary>
        /// Its hooks are never collected, as any character may still hold them. So make each module once.
        /// </summary>
        public static CustomModule Create<TMemory>(ModuleSettings<TMemory> settings) where TMemory : unmanaged
        {
            Library.CheckVersion();
            using var scratch = Scratch.Open();
            RawModuleSettings raw = Require.Given(settings, nameof(settings)).ToRaw(0, scratch);
            string[] names =
                Array.ConvertAll(settings.Properties ?? Array.Empty<PropertySettings>(), item => item.Name ?? "");
            var hooks = new Hooks { First = Bind(settings.Before, names), Last = Bind(settings.After, names) };
            raw.context = hooks.Keep();
            raw.before = PointerIf(hooks.First, FirstPointer);
            raw.after = PointerIf(hooks.Last, LastPointer);
            raw.memorySize = (uint)sizeof(TMemory);

            StateSettings<TMemory>[] states = settings.States ?? Array.Empty<StateSettings<TMemory>>();
            raw.states = scratch.Allocate<RawStateSettings>(states.Length);
            raw.stateCount = (uint)states.Length;
            for (int at = 0; at < states.Length; ++at)
                raw.states[at] = ToRaw(Require.Given(states[at], "ModuleSettings.States"), names, scratch);

            ulong id;
            Calls.Check(Native.gambol_create_module(&raw, &id));
            return new CustomModule(id);
        }

        private static RawStateSettings ToRaw<TMemory>(StateSettings<TMemory> state, string[] names, Scratch scratch)
            where TMemory : unmanaged
        {
            var hooks = new Hooks
            {
                CanStart = Bind(state.CanStart, names),
                Run = Bind(state.Run, names),
                First = Bind(state.Enter, names),
                Last = Bind(state.Leave, names),
            };
            RawStateSettings raw = state.ToRaw(0, scratch);
            raw.context = hooks.Keep();
            raw.canStart = PointerIf(hooks.CanStart, CanStartPointer);
            raw.run = PointerIf(hooks.Run, RunPointer);
            raw.enter = PointerIf(hooks.First, FirstPointer);
            raw.leave = PointerIf(hooks.Last, LastPointer);
            return raw;
        }

        private static IntPtr PointerIf(Bound? hook, IntPtr pointer) => hook == null ? IntPtr.Zero : pointer;

        private static Tuning TuningAt(IntPtr properties, string[] names) =>
            new(new ReadOnlySpan<double>((void*)properties, names.Length), names);

        private static Bound? Bind<TMemory>(Hook<TMemory>? hook, string[] names) where TMemory : unmanaged =>
            hook == null ? null : (actor, properties, memory) =>
            {
                hook(new Actor(actor), TuningAt(properties, names), ref *(TMemory*)memory);
                return default;
            };

        private static Bound? Bind<TMemory>(Question<TMemory>? question, string[] names) where TMemory : unmanaged =>
            question == null ? null : (actor, properties, memory) =>
                question(new Actor(actor), TuningAt(properties, names), in *(TMemory*)memory);

        private static Hooks HooksOf(void* context) => Calls.Target<Hooks>((IntPtr)context);

        private static Answer Call(Bound? hook, ulong actor, double* properties, void* memory) =>
            Calls.Guard((hook, actor, properties: (IntPtr)properties, memory: (IntPtr)memory),
                static call => call.hook!(call.actor, call.properties, call.memory));

        [MonoPInvokeCallback(typeof(Native.gambol_question))]
        private static Answer OnCanStart(void* context, ulong actor, double* properties, void* memory) =>
            Call(HooksOf(context).CanStart, actor, properties, memory);

        [MonoPInvokeCallback(typeof(Native.gambol_hook))]
        private static void OnRun(void* context, ulong actor, double* properties, void* memory) =>
            Call(HooksOf(context).Run, actor, properties, memory);

        [MonoPInvokeCallback(typeof(Native.gambol_hook))]
        private static void OnFirst(void* context, ulong actor, double* properties, void* memory) =>
            Call(HooksOf(context).First, actor, properties, memory);

        [MonoPInvokeCallback(typeof(Native.gambol_hook))]
        private static void OnLast(void* context, ulong actor, double* properties, void* memory) =>
            Call(HooksOf(context).Last, actor, properties, memory);

        /// <summary>
        /// The context of a state, whose first and last are enter and leave; or of a module's before and after.
        /// </summary>
        private sealed class Hooks
        {
            internal Bound? CanStart, Run, First, Last;

            internal void* Keep() => Calls.Context(GCHandle.Alloc(this));
        }
    }
}
