package dev.murmurlab.battery;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Makes large trials take turns, so that many threads need no more heap than a few. */
final class HeapShare {
  private final int megabytes = (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() >> 21);
  private final Semaphore free = new Semaphore(megabytes);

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
