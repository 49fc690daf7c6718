package dev.murmurlab.workbench.internal.isolation;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Tells a hash that hangs from one that is slow. A hash is stalled while some thread is inside it
 * and no call returns, so neither a long run nor our own work between calls counts against it.
 */
public final class HangWatch {
  private static final Set<String> ENTRANCES = Set.of("during", "hash");

  /** Callers write this only once after each look, so that their cores do not fight over it. */
  private volatile boolean awaitingReturn;

  HangWatch() {}

  /** Runs a user's code, as one call. */
  public <T> T during(Supplier<T> code) {
    T result = code.get();
    returned();
    return result;
  }

  /** The same hash, with each call watched. */
  public Hash64 around(Hash64 hash) {
    return hash instanceof Hash128 wide ? new Watched128(wide, this) : new Watched(hash, this);
  }

  /** Where the user's code stands, if no call has returned since the last look. */
  Optional<StackTraceElement> look() {
    if (!awaitingReturn) {
      awaitingReturn = true;
      return Optional.empty();
    }
    return Thread.getAllStackTraces().values().stream()
        .filter(stack -> Arrays.stream(stack).anyMatch(HangWatch::isEntrance))
        // The JDK's own frames, such as Thread.sleep, tell the hash's author less than their own.
        .flatMap(stack -> Arrays.stream(stack).filter(frame -> frame.getModuleName() == null))
        .findFirst();
  }

  /** Says, from within {@link #during}, that a call of the hash has returned. */
  public void returned() {
    if (awaitingReturn) {
      awaitingReturn = false;
    }
  }

  private static boolean isEntrance(StackTraceElement frame) {
    return frame.getClassName().startsWith(HangWatch.class.getName())
        && ENTRANCES.contains(frame.getMethodName());
  }

  private record Watched(Hash64 inner, HangWatch watch) implements Hash64 {
    @Override
    public long hash(byte[] key, int offset, int length, long seed) {
      long value = inner.hash(key, offset, length, seed);
      watch.returned();
      return value;
    }
  }

  private record Watched128(Hash128 inner, HangWatch watch) implements Hash128 {
    @Override
    public void hash(byte[] key, int offset, int length, long seed, long[] out) {
      inner.hash(key, offset, length, seed, out);
      watch.returned();
    }
  }
}
