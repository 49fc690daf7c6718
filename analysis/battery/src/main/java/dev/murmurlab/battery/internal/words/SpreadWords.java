package dev.murmurlab.battery.internal.words;

import static dev.murmurlab.battery.internal.words.Phrases.format;
import static dev.murmurlab.battery.internal.words.Phrases.mean;

import dev.murmurlab.battery.internal.check.BinExcerpt;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.util.Objects;

/** Words for how evenly hashes fill bins, and a filter. */
final class SpreadWords {
  private SpreadWords() {}

  static Wording of(Measurement measured, Observation.Spread spread) {
    Observation.Bins bins = spread.bins();
    String measure = name(bins) + spread.view().label();
    return new Wording(
        measure,
        format(
            "chi-square over %s is %,.0f, against %,.0f expected, for %s",
            measure, measured.observed(), measured.expected(), spread.pool().name()),
        spread.view().equals(PoolView.HASHES)
            ? "hashes are spread unevenly"
            : "the XOR of two related hashes is spread unevenly",
        () ->
            format(
                "of the %,d bins for %s, bin %d holds %,d values, against %s expected",
                bins.count(),
                measure,
                spread.oddest(),
                spread.inOddest(),
                mean((double) measured.samples() / bins.count())));
  }

  private static String name(Observation.Bins bins) {
    return switch (bins.kind()) {
      case WINDOW ->
          bins.count() == 2 ? "bit " + bins.top() : "bits " + bins.bottom() + " to " + bins.top();
      case ROWS -> "grid rows";
      case COLUMNS -> "grid columns";
      case CELLS -> "grid cells";
      case BIT_POSITIONS -> "grid bit positions";
    };
  }

  static String binsTitle(Observation.Spread spread) {
    BinExcerpt shown = Objects.requireNonNull(spread.excerpt());
    return format(
        "Bins %,d to %,d of the %,d for %s%s, for %s",
        shown.first(),
        shown.last(),
        spread.bins().count(),
        name(spread.bins()),
        spread.view().label(),
        spread.pool().name());
  }

  static String title(Observation.Spread spread) {
    return "Grid cells" + spread.view().label() + " for " + spread.pool().name();
  }

  static Wording of(Measurement measured, Observation.FalsePositives claimed) {
    long hits = (long) measured.observed();
    return new Wording(
        "false positives",
        format(
            "%,d false positives, against %s expected, for %s",
            hits, mean(measured.expected()), claimed.pool().name()),
        "a filter misses its rate",
        () ->
            format(
                "%s claimed %,d of the keys in between", filter(measured, claimed.pool()), hits));
  }

  static Wording of(Measurement measured, Observation.BitsSet set) {
    long bits = (long) measured.observed();
    return new Wording(
        "bits set",
        format(
            "%,d bits set, against %s expected, for %s",
            bits, mean(measured.expected()), set.pool().name()),
        "a filter stays too empty",
        () -> format("%s has %,d of %,d bits set", filter(measured, set.pool()), bits, set.bits()));
  }

  private static String filter(Measurement measured, Pool pool) {
    return format(
        "a filter of every other one of the first %,d of %s", 2 * measured.samples(), pool.name());
  }
}
