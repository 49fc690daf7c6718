package dev.murmurlab.workbench.internal.isolation;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import java.util.Arrays;

/**
 * A user's hash, whose calls report to a {@link HangWatch}. The first of them are made twice, since
 * a counter or an object's identity spreads keys as evenly as the best hash. They are the job's own
 * calls, so the hash meets no key that it was not meant for.
 */
public class WatchedHash implements Hash64 {
  private static final int REPEATS = 64;

  private final Hash64 inner;
  private final HangWatch watch;

  /** Threads may race for this, which only repeats a few calls more. */
  private int repeatsLeft;

  private WatchedHash(Hash64 inner, HangWatch watch) {
    this.inner = inner;
    this.watch = watch;
  }

  /** The same hash, with the same interfaces. One that {@code mustRepeat} fails if it does not. */
  public static Hash64 of(Hash64 hash, HangWatch watch, boolean mustRepeat) {
    WatchedHash watched =
        hash instanceof Hash128
            ? hash instanceof BatchHash ? new WideBatches(hash, watch) : new Wide(hash, watch)
            : hash instanceof BatchHash
                ? new NarrowBatches(hash, watch)
                : new WatchedHash(hash, watch);
    watched.repeatsLeft = mustRepeat ? REPEATS : 0;
    return watched;
  }

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    long value = inner.hash(key, offset, length, seed);
    if (returnedForARepeat()) {
      requireRepeated(value == inner.hash(key, offset, length, seed));
    }
    return value;
  }

  /** Completes {@link Hash128} in the subclasses that have it. */
  public void hash(byte[] key, int offset, int length, long seed, long[] out) {
    ((Hash128) inner).hash(key, offset, length, seed, out);
    if (returnedForARepeat()) {
      long[] again = out.clone();
      ((Hash128) inner).hash(key, offset, length, seed, again);
      requireRepeated(Arrays.equals(out, again));
    }
  }

  /** Completes {@link BatchHash} in the subclasses that have it. */
  public void hashAll(byte[] keys, int[] starts, long[] seeds, long[] out) {
    ((BatchHash) inner).hashAll(keys, starts, seeds, out);
    if (returnedForARepeat()) {
      repeatsLeft = 0;
      long[] again = out.clone();
      ((BatchHash) inner).hashAll(keys, starts, seeds, again);
      requireRepeated(Arrays.equals(out, again));
    }
  }

  private boolean returnedForARepeat() {
    watch.returned();
    return repeatsLeft > 0 && repeatsLeft-- > 0;
  }

  private void requireRepeated(boolean repeated) {
    watch.returned();
    if (!repeated) {
      throw new HashFailedException(
          "the hash does not repeat: it gave two values for one key and seed");
    }
  }

  private static class Wide extends WatchedHash implements Hash128 {
    Wide(Hash64 inner, HangWatch watch) {
      super(inner, watch);
    }
  }

  private static final class WideBatches extends Wide implements BatchHash {
    WideBatches(Hash64 inner, HangWatch watch) {
      super(inner, watch);
    }
  }

  private static final class NarrowBatches extends WatchedHash implements BatchHash {
    NarrowBatches(Hash64 inner, HangWatch watch) {
      super(inner, watch);
    }
  }
}
