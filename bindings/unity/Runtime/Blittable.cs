#nullable enable
using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Text;

namespace Gambol
{
    /// <summary>Turns flags and text into what C holds them as, and back.</summary>
    internal static unsafe class Blittable
    {
        private static readonly ConcurrentDictionary<long, string> Decoded = new();
        private static readonly ConcurrentDictionary<string, IntPtr> Encoded = new();

        internal static byte Byte(bool flag) => flag ? (byte)1 : (byte)0;

        internal static void Fill(byte* bytes, int length, bool[] flags, string name)
        {
            Require.Length(flags.Length, name, length, "its kind");
            for (int at = 0; at < length; ++at) bytes[at] = Byte(flags[at]);
        }

        internal static string Decode(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        /// <summary>Without its closing zero.</summary>
        internal static string Decode(byte[] text) => Encoding.UTF8.GetString(text, 0, text.Length - 1);

        /// <summary>The library's names last for good, so each is decoded once and a frame makes no garbage.</summary>
        internal static string Interned(byte* text) =>
            Decoded.GetOrAdd((long)text, static address => Decode((byte*)address));

        internal static string[] Interned(IntPtr[] texts) =>
            Array.ConvertAll(texts, static text => Interned((byte*)text));

        /// <summary>For a struct, which cannot own its text. Each distinct name is kept for good.</summary>
        internal static byte* Lasting(string name) =>
            (byte*)Encoded.GetOrAdd(WithoutZero(name, nameof(name)), Marshal.StringToCoTaskMemUTF8);

        internal static string WithoutZero(string? text, string name) =>
            Require.Given(text, name).AsSpan().IndexOf('\0') >= 0
                ? throw new ArgumentException($"{name} holds a zero character, at which C would cut it short", name)
                : text!;
    }
}
