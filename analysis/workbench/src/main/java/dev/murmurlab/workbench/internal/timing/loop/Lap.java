package dev.murmurlab.workbench.internal.timing.loop;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * How long some work took, in nanoseconds.
 *
 * @param own the thread's CPU time; or the wall's, where the system counts CPU time too coarsely
 * @param away the time for which the thread stood aside
 */
record Lap(long own, long away) {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** Windows, for one, counts a thread's time in steps of 16 ms, far longer than a pass. */
  private static final boolean CPU_CLOCK_IS_FINE = cpuClockIsFine();

  static Lap of(Runnable work) {
    long wallStart = System.nanoTime();
    long ownStart = CPU_CLOCK_IS_FINE ? THREADS.getCurrentThreadCpuTime() : 0;
    long start = System.nanoTime();
    work.run();
    long wall = System.nanoTime() - start;
    long own = CPU_CLOCK_IS_FINE ? THREADS.getCurrentThreadCpuTime() - ownStart : wall;
    // Reading the CPU clock is a system call, which an undisturbed lap's wall time leaves out.
    return new Lap(Math.min(own, wall), System.nanoTime() - wallStart - own);
  }

  private static boolean cpuClockIsFine() {
    if (!THREADS.isCurrentThreadCpuTimeSupported()) {
      return false;
    }
    int steps = 0;
    long last = THREADS.getCurrentThreadCpuTime();
    for (int reading = 0; reading < 1000; reading++) {
      long now = THREADS.getCurrentThreadCpuTime();
      steps += now == last ? 0 : 1;
      last = now;
    }
    return steps >= 50;
  }
}
