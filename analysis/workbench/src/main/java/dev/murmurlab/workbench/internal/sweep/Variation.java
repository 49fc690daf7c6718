package dev.murmurlab.workbench.internal.sweep;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * One thing to vary, as {@code --vary} gives it.
 *
 * @param name a parameter, {@code stride}, {@code tail_mode} or {@code hash-seed}
 * @param values its values, as typed
 */
public record Variation(String name, List<String> values) {
  static final String HASH_SEED = "hash-seed";

  /** Reads {@code NAME=VALUES}: a list with commas, of which any item may be a range. */
  public static Variation parse(String text) {
    List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(text);
    if (sides.size() < 2 || sides.get(0).isEmpty()) {
      throw new IllegalArgumentException(
          MessageText.quote(text) + " is not NAME=VALUES, such as r=1..63 or finalizer=fmix64,mx3");
    }
    Set<String> values = new LinkedHashSet<>();
    for (String item : Splitter.on(',').trimResults().omitEmptyStrings().split(sides.get(1))) {
      values.addAll(item.contains("..") ? range(item) : List.of(item));
    }
    if (values.isEmpty()) {
      throw new IllegalArgumentException(MessageText.quote(text) + " lists no value");
    }
    return new Variation(sides.get(0), List.copyOf(values));
  }

  private static List<String> range(String item) {
    List<String> ends = Splitter.on("..").limit(2).trimResults().splitToList(item);
    long first = WholeNumbers.parse(ends.get(0));
    long last = WholeNumbers.parse(ends.get(1));
    if (first > last || Long.compareUnsigned(last - first, SweepPlan.MOST_POINTS) >= 0) {
      throw new IllegalArgumentException(
          "the range %s must rise, and have at most %,d values"
              .formatted(MessageText.quote(item), SweepPlan.MOST_POINTS));
    }
    return LongStream.rangeClosed(first, last).mapToObj(Long::toString).toList();
  }
}
