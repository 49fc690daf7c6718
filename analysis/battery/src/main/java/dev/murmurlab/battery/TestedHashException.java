package dev.murmurlab.battery;

import org.jspecify.annotations.Nullable;

/**
 * The hash under test threw, with what it threw as the cause. Nothing else ends a run with this
 * exception: neither a cancellation nor a fault in the battery.
 */
public final class TestedHashException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final @Nullable String keySet;

  /** Makes one for what a hash threw, on a key set of the battery's or elsewhere. */
  public TestedHashException(Throwable thrown, @Nullable String keySet) {
    super("the hash threw " + thrown + (keySet == null ? "" : " on key set " + keySet), thrown);
    this.keySet = keySet;
  }

  /** The key set on which it threw; null if that was outside the battery's key sets. */
  public @Nullable String keySet() {
    return keySet;
  }
}
