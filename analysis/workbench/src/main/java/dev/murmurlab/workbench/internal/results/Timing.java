package dev.murmurlab.workbench.internal.results;

/**
 * Nanoseconds a key, with each call waiting for the one before.
 *
 * @param nanos the median round
 * @param low the lower end of the median's interval
 * @param high the upper end
 */
public record Timing(double nanos, double low, double high) {
  /** How much faster a challenger must be to replace the promoted hash. */
  public static final double MARGIN = 0.05;

  /** Whether the two times cannot be told apart. */
  public boolean overlaps(Timing other) {
    return low <= other.high && other.low <= high;
  }
}
