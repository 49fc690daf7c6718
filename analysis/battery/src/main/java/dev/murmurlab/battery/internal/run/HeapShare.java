package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.words.Phrases;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Makes large trials take turns, so that many threads need no more heap than a few. */
public final class HeapShare {
  private final int megabytes = (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() >> 21);
  private final Semaphore free = new Semaphore(megabytes);

  /** Refuses, before any time is spent, a trial that would not fit even alone. */
  static void requireRoom(KeySetTrial trial) {
    long heap = Runtime.getRuntime().maxMemory();
    if (trial.memory() > heap / 3 * 2) {
      throw new RefusedRunException(
          Phrases.format(
              "key set %s needs a heap of at least %d MiB, not %d; raise it with -Xmx",
              trial.keys(), trial.memory() >> 19, heap >> 20));
    }
  }

  /** Runs a job once it fits, with those that are running, into half of the heap. */
  <T> T using(long bytes, Supplier<T> job) {
    int needed = (int) Math.min(megabytes, bytes >> 20);
    try {
      free.acquire(needed);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the battery was interrupted");
    }
    try {
      return job.get();
    } finally {
      free.release(needed);
    }
  }
}
