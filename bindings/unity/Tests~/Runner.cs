using System;
using System.Linq;
using System.Reflection;

namespace Gambol.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends in Tests. It needs no package, so Mono runs it too.
    /// </summary>
    internal static class Runner
    {
        private static int Main()
        {
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} tests passed");
            return passed == tests.Length && passed > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }

    internal static class Expect
    {
        internal static void That(bool holds, string what)
        {
            if (!holds) throw new InvalidOperationException($"expected {what}");
        }

        internal static void Equal<T>(T actual, T expected) =>
            That(Equals(actual, expected), $"{expected}, not {actual}");

        /// <summary>The default is the motor's skin, and a float's rounding, with room to spare.</summary>
        internal static void Near(double actual, double expected, double tolerance = 0.005) =>
            That(Math.Abs(actual - expected) <= tolerance, $"{expected} within {tolerance}, not {actual}");

        internal static void Near(Vec3 actual, Vec3 expected, double tolerance = 0.005)
        {
            Near(actual.X, expected.X, tolerance);
            Near(actual.Y, expected.Y, tolerance);
            Near(actual.Z, expected.Z, tolerance);
        }

        internal static T Throws<T>(string words, Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                That(exception.Message.Contains(words, StringComparison.Ordinal),
                    $"'{words}' in '{exception.Message}'");
                return exception;
            }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        internal static void Refused(Result result, string words, Action action) =>
            Equal(Throws<GambolException>(words, action).Result, result);
    }
}
