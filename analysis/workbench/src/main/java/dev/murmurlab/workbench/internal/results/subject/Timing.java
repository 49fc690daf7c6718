package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Nanoseconds a key, with each call waiting for the one before.
 *
 * @param nanos the median round
 * @param low the lower end of the median's interval
 * @param high the upper end
 * @param nativeCall true if the time includes a call from Java to native code; otherwise absent
 * @param ofWords true for a mixer, whose time is for a word and not for a key; otherwise absent
 */
public record Timing(
    double nanos,
    double low,
    double high,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean nativeCall,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean ofWords) {
  /** What the mark on a native hash's time means. */
  public static final String NATIVE_CALL =
      "A native hash's time includes the call from Java, so it is not ranked against Java hashes.";

  /** How much faster a challenger must be to replace the promoted hash. */
  public static final double MARGIN = 0.05;

  /** The time of a Java hash. */
  public Timing(double nanos, double low, double high) {
    this(nanos, low, high, null, null);
  }

  /** The same time, marked as a native hash's. */
  public Timing withNativeCall() {
    return new Timing(nanos, low, high, true, ofWords);
  }

  /** The same time, marked as a mixer's. */
  public Timing onWords() {
    return new Timing(nanos, low, high, nativeCall, true);
  }

  /** Whether this is a mixer's time, which cannot be compared with a hash's. */
  @JsonIgnore
  public boolean isOfMixer() {
    return Boolean.TRUE.equals(ofWords);
  }

  /** Whether this is a native hash's time. */
  public boolean includesNativeCall() {
    return Boolean.TRUE.equals(nativeCall);
  }

  /** Whether the two times cannot be told apart. */
  public boolean overlaps(Timing other) {
    return low <= other.high && other.low <= high;
  }
}
