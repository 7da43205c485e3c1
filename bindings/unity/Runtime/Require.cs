#nullable enable
using System;

namespace Gambol
{
    /// <summary>The checks that C cannot make.</summary>
    internal static class Require
    {
        internal static T Given<T>(T? value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        internal static void Length(int length, string name, int expected, string other)
        {
            if (length != expected)
                throw new ArgumentException($"{name} has {length} items, but {other} has {expected}", name);
        }
    }
}
