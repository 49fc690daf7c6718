package dev.murmurlab.battery.internal.check;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * One key set and the checks that run on it: the unit of work. It runs on one thread and shares
 * nothing with other trials, which is why findings do not depend on the number of threads.
 */
public interface KeySetTrial {
  /** The key set's name. */
  String keys();

  /** The checks that it offers. */
  Set<Check> checks();

  /** Roughly how many nanoseconds it takes for a fast hash, to order work and show progress. */
  double cost();

  /** The keys or flips that it draws, where that is more than one of its measurements rests on. */
  default long samples() {
    return 0;
  }

  /** The bytes that it needs while it runs, where that is more than a few million. */
  default long memory() {
    return 0;
  }

  /** The lanes of a 128-bit hash that it runs on. */
  default List<HashLane> lanes() {
    return HashLane.HALVES;
  }

  /** Runs those of its checks that are wanted. Any hash gives the same list of measures. */
  List<Measurement> run(GuardedHash hash, Set<Check> wanted);

  /** Ends a trial whose result is no longer wanted. Long loops call it now and then. */
  static void checkpoint() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the battery was interrupted");
    }
  }
}
