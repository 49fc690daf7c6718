package dev.murmurlab.battery;

/**
 * The battery cannot run as it was asked to: the chosen checks and key sets leave nothing, or the
 * keys or the depth need more room than there is.
 */
public final class RefusedRunException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The message is one line that names the value and the rule. */
  public RefusedRunException(String message) {
    super(message);
  }
}
