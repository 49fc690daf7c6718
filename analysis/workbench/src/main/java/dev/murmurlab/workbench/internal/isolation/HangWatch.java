package dev.murmurlab.workbench.internal.isolation;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Tells a hash that hangs from one that is slow. A hash is stalled while some thread is inside it
 * and no call returns, so neither a long run nor our own work between calls counts against it.
 */
public final class HangWatch {
  private static final Set<String> ENTRANCES = Set.of("during", "hash", "hashAll");

  /** Callers write this only once after each look, so that their cores do not fight over it. */
  private volatile boolean awaitingReturn;

  HangWatch() {}

  /** Runs a user's code, as one call. */
  public <T> T during(Supplier<T> code) {
    T result = code.get();
    returned();
    return result;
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
    return (frame.getClassName().equals(HangWatch.class.getName())
            || frame.getClassName().startsWith(WatchedHash.class.getName()))
        && ENTRANCES.contains(frame.getMethodName());
  }
}
