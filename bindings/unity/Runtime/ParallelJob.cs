#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Gambol
{
    /// <summary>Calls <paramref name="task"/> for each index below the count, and returns when all are done.</summary>
    /// <example><c>(count, task) => Parallel.For(0, count, task)</c></example>
    public delegate void ParallelFor(int count, Action<int> task);

    /// <summary>
    /// One tick's tasks. Whatever a user's <see cref="ParallelFor"/> does, each runs once and in time.
    /// </summary>
    internal sealed unsafe class ParallelJob
    {
        internal static readonly IntPtr Pointer = Calls.Pointer<Native.gambol_parallel_for>(OnParallelFor);

        private readonly Native.gambol_task task;
        private readonly void* job;
        private readonly int[] claimed;
        private int finished;
        private ExceptionDispatchInfo? failure;

        private ParallelJob(int count, IntPtr task, void* job)
        {
            this.task = Marshal.GetDelegateForFunctionPointer<Native.gambol_task>(task);
            this.job = job;
            claimed = new int[count];
        }

        [MonoPInvokeCallback(typeof(Native.gambol_parallel_for))]
        private static void OnParallelFor(void* context, uint count, IntPtr task, void* job) =>
            Calls.Guard((context: (IntPtr)context, count, task, job: (IntPtr)job), static call =>
                new ParallelJob((int)call.count, call.task, (void*)call.job)
                    .RunAll(Calls.Target<World>(call.context).ParallelFor!));

        private void RunAll(ParallelFor parallelFor)
        {
            try
            {
                parallelFor(claimed.Length, Run);
            }
            finally
            {
                // The tick is about to go on, and then the job's memory is gone.
                for (int index = 0; index < claimed.Length; ++index) Run(index);
                SpinWait.SpinUntil(() => Volatile.Read(ref finished) == claimed.Length);
            }
            failure?.Throw();
        }

        private void Run(int index)
        {
            if (Interlocked.Exchange(ref claimed[index], 1) != 0) return;
            task(job, (uint)index);
            Interlocked.CompareExchange(ref failure, Calls.TakeHeldBack(), null);
            Interlocked.Increment(ref finished);
        }
    }
}
