package dev.murmurlab.battery;

/**
 * The hash under test threw, with what it threw as the cause. Nothing else ends a run with this
 * exception: neither a cancellation nor a fault in the battery.
 */
public final class TestedHashException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** Makes one for what a hash threw. */
  public TestedHashException(String message, Throwable thrown) {
    super(message, thrown);
  }
}
