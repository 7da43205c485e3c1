#nullable enable
namespace Gambol
{
    /// <summary>The native library, and what is built into it.</summary>
    public static unsafe partial class Library
    {
        private static bool fits;

        /// <summary>"major.minor.patch".</summary>
        public static string Version => Blittable.Interned(Native.gambol_version());

        /// <summary>Whether it can read levels, mesh files and preset files.</summary>
        public static bool HasIo => Native.gambol_has_io() != 0;

        /// <summary>Every way in starts with this, so no struct reaches a library that lays it out otherwise.</summary>
        internal static void CheckVersion()
        {
            if (fits) return;
            Calls.Check(Native.gambol_check_version(Constants.VersionMajor, Constants.VersionMinor));
            fits = true;
        }
    }
}
