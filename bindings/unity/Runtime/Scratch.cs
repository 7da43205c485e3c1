#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gambol
{
    /// <summary>Unmanaged copies of one call's text and arrays. Calls nest, so they are freed as a stack.</summary>
    internal readonly unsafe ref struct Scratch
    {
        [ThreadStatic] private static Stack<IntPtr>? blocksOfThread;

        private readonly Stack<IntPtr> blocks;
        private readonly int depth;

        private Scratch(Stack<IntPtr> blocks)
        {
            this.blocks = blocks;
            depth = blocks.Count;
        }

        internal static Scratch Open() => new(blocksOfThread ??= new Stack<IntPtr>());

        internal T* Allocate<T>(int count) where T : unmanaged
        {
            blocks.Push(Marshal.AllocHGlobal((IntPtr)((long)sizeof(T) * Math.Max(count, 1))));
            return (T*)blocks.Peek();
        }

        internal T* Copy<T>(T[] items) where T : unmanaged
        {
            T* copy = Allocate<T>(items.Length);
            items.CopyTo(new Span<T>(copy, items.Length));
            return copy;
        }

        internal byte* Text(string? text, string name)
        {
            int length = Encoding.UTF8.GetByteCount(Blittable.WithoutZero(text, name));
            byte* copy = Allocate<byte>(length + 1);
            Encoding.UTF8.GetBytes(text.AsSpan(), new Span<byte>(copy, length));
            copy[length] = 0;
            return copy;
        }

        public void Dispose()
        {
            while (blocks.Count > depth) Marshal.FreeHGlobal(blocks.Pop());
        }
    }
}
