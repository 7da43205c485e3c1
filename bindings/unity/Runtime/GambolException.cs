#nullable enable
using System;

namespace Gambol
{
    /// <summary>The library refused a call. The message names the place and the cause.</summary>
    public sealed class GambolException : Exception
    {
        internal GambolException(Result result, string message) : base(message) => Result = result;

        public Result Result { get; }
    }
}
