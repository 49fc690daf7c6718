package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Nanoseconds a key: a latency, unless the run says otherwise.
 *
 * @param nanos the median round
 * @param low the lower end of its interval, which serves to compare it with others of its run
 * @param high the upper end
 * @param nativeCall true if the time includes a call from Java to native code; otherwise absent
 * @param ofWords true for a mixer, whose time is for a word and not for a key; otherwise absent
 * @param lengths those of the keys; null for a mixer
 * @param ratio what compares it with a time of another run; null in older files
 */
public record Timing(
    double nanos,
    double low,
    double high,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean nativeCall,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean ofWords,
    @Nullable Lengths lengths,
    @Nullable Ratio ratio) {
  /** What the mark on a native hash's time means. */
  public static final String NATIVE_CALL =
      "A native hash's time includes the call from Java, so it is not ranked against Java hashes.";

  /** How much faster a challenger must be to replace the promoted hash. */
  public static final double MARGIN = 0.05;

  /** An interval that is wider than this share of its time shows nothing by overlapping another. */
  public static final double WIDEST = 0.07;

  /** How the calls follow each other. */
  public enum Mode {
    /** Each waits for the one before, as a lookup waits for its hash. */
    LATENCY,
    /** They are independent, as in a batch. */
    THROUGHPUT
  }

  /** A time divided by that of a reference hash in the same rounds, with its interval. */
  public record Ratio(String reference, double value, double low, double high) {
    /** Whether the two cannot be told apart. */
    public boolean overlaps(Ratio other) {
      return low <= other.high && other.low <= high;
    }
  }

  /** The time of a Java hash on short keys. */
  public Timing(double nanos, double low, double high) {
    this(nanos, low, high, null, null, Lengths.SHORT, null);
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

  /** What was timed, such as "keys of 1 to 32 bytes". */
  public String lengthsInWords() {
    return lengths == null ? "words" : lengths.inWords();
  }

  /** What these were timed on, in words; empty if there is no time. */
  public static Optional<String> lengthsOf(Stream<@Nullable Timing> timings) {
    return timings
        .filter(Objects::nonNull)
        .map(Timing::lengthsInWords)
        .distinct()
        .sorted()
        .reduce((first, other) -> first + " or " + other);
  }

  /**
   * The unit of these times with the keys' lengths, fit for a heading: "ns a key (1..32 bytes)".
   */
  public static String unitOf(Stream<@Nullable Timing> timings) {
    List<Timing> all = timings.filter(Objects::nonNull).toList();
    return all.stream()
        .map(Timing::lengths)
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            lengths ->
                "ns a key ("
                    + (lengths.equals(Lengths.OF_KEYS)
                        ? "your keys"
                        : lengths.toString().replace(",", ", ") + " bytes")
                    + ")")
        .orElse("ns a word");
  }

  /** Whether the rounds disagreed too much for an overlap to mean a tie. */
  @JsonIgnore
  public boolean isTooWide() {
    return high - low > WIDEST * nanos;
  }

  /** Whether the two times cannot be told apart. */
  public boolean overlaps(Timing other) {
    return low <= other.high && other.low <= high;
  }
}
