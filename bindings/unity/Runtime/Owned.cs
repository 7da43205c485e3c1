#nullable enable
using System;

namespace Gambol
{
    /// <summary>
    /// Something of the library's that is yours to dispose of. The collector frees one that is forgotten.
    /// </summary>
    /// <remarks>It is no SafeHandle, as a handle has 64 bits everywhere, and the library refuses stale ones.</remarks>
    public abstract class Owned : IDisposable
    {
        private ulong id;

        private protected Owned(ulong id) => this.id = id;

        ~Owned()
        {
            // With no handle, a constructor has failed: perhaps because the library is missing.
            if (id != 0 && Destroy(id) == Result.Ok) FreeContext();
        }

        public bool IsDisposed => id == 0;

        internal ulong Id
        {
            get => id != 0 ? id : throw new ObjectDisposedException(GetType().Name);
            private protected set => id = value;
        }

        /// <summary>A second call does nothing. While the thing is in use, this throws and leaves it whole.</summary>
        public void Dispose()
        {
            if (id != 0) Calls.Check(Destroy(id));
            id = 0;
            FreeContext();
            GC.SuppressFinalize(this);
        }

        internal static ulong IdOf(Owned? owned, string name) => Require.Given(owned, name).Id;

        private protected abstract Result Destroy(ulong id);

        /// <summary>Frees what C could call back through.</summary>
        private protected virtual void FreeContext() { }
    }
}
