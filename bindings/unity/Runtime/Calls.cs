#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Gambol
{
    /// <summary>Carries errors across the edge, in both directions.</summary>
    /// <remarks>
    /// An exception must not unwind through C. So a callback holds it back, and the call that ran the callback
    /// throws it once the library has returned.
    /// </remarks>
    internal static unsafe class Calls
    {
        [ThreadStatic] private static ExceptionDispatchInfo? heldBack;

        internal static void Check(Result result)
        {
            if (heldBack != null) TakeHeldBack()!.Throw();
            if (result != Result.Ok) throw new GambolException(result, Blittable.Decode(Native.gambol_last_error()));
        }

        /// <summary>Runs a user's code for C. Its arguments come apart from it, so that no closure is made.</summary>
        internal static TResult Guard<TArguments, TResult>(TArguments arguments, Func<TArguments, TResult> body)
            where TResult : struct
        {
            // An earlier callback's exception must not surface from a call that this one makes.
            ExceptionDispatchInfo? first = TakeHeldBack();
            try
            {
                return body(arguments);
            }
            catch (Exception exception)
            {
                first ??= ExceptionDispatchInfo.Capture(exception);
                return default;
            }
            finally
            {
                heldBack = first;
            }
        }

        internal static void Guard<TArguments>(TArguments arguments, Action<TArguments> body) =>
            Guard((arguments, body), static call =>
            {
                call.body(call.arguments);
                return true;
            });

        internal static ExceptionDispatchInfo? TakeHeldBack()
        {
            ExceptionDispatchInfo? taken = heldBack;
            heldBack = null;
            return taken;
        }

        /// <summary>A pointer for C to a static method. It lasts for good.</summary>
        internal static IntPtr Pointer<TDelegate>(TDelegate method) where TDelegate : Delegate
        {
            GCHandle.Alloc(method);
            return Marshal.GetFunctionPointerForDelegate(method);
        }

        internal static void* Context(GCHandle handle) => (void*)GCHandle.ToIntPtr(handle);

        internal static T Target<T>(IntPtr context) => (T)GCHandle.FromIntPtr(context).Target!;
    }

    /// <summary>Has IL2CPP compile an entry from C for a static method. It knows the attribute by name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
