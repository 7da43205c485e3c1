#nullable enable
using System;
using System.Collections.Generic;

namespace Gambol
{
    /// <summary>
    /// A module's code. It runs on any thread on which ticks do, and cannot call the world. What it keeps must be in
    /// <paramref name="memory"/>, which is the character's own, starts as zeros, and is part of snapshots.
    /// </summary>
    public delegate void Hook<TMemory>(Actor actor, Tuning tuning, ref TMemory memory) where TMemory : unmanaged;

    /// <summary>A hook that can only read.</summary>
    public delegate Answer Question<TMemory>(Actor actor, Tuning tuning, in TMemory memory) where TMemory : unmanaged;

    /// <summary>
    /// A module's own properties, as <see cref="Moveset.Get"/> gives them and at the character's scale.
    /// </summary>
    public readonly ref struct Tuning
    {
        private readonly ReadOnlySpan<double> values;
        private readonly string[] names;

        internal Tuning(ReadOnlySpan<double> values, string[] names)
        {
            this.values = values;
            this.names = names;
        }

        /// <summary>In the order declared.</summary>
        public double this[int index] => values[index];

        public double this[string name] => Array.IndexOf(names, name) is var index and >= 0
            ? values[index]
            : throw new KeyNotFoundException($"no property '{name}'; the module has {string.Join(", ", names)}");
    }

    /// <summary>A state of a module whose memory is <typeparamref name="TMemory"/>.</summary>
    public sealed class StateSettings<TMemory> : StateSettings where TMemory : unmanaged
    {
        /// <summary>Null for a state that is only handed over to.</summary>
        public Question<TMemory>? CanStart { get; set; }

        /// <summary>One tick of the state. It is the only hook that a state needs.</summary>
        public Hook<TMemory>? Run { get; set; }

        public Hook<TMemory>? Enter { get; set; }
        public Hook<TMemory>? Leave { get; set; }
    }

    /// <summary>A module of your own. Each character that has it keeps a <typeparamref name="TMemory"/>.</summary>
    public sealed class ModuleSettings<TMemory> : ModuleSettings where TMemory : unmanaged
    {
        public StateSettings<TMemory>[]? States { get; set; }

        /// <summary>Runs on every tick, before the state is chosen.</summary>
        public Hook<TMemory>? Before { get; set; }

        /// <summary>Runs on every tick, after the state has.</summary>
        public Hook<TMemory>? After { get; set; }
    }
}
