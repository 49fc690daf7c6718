package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.fit.ideal.IdealLoads;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.KeyGroups;
import dev.murmurlab.battery.internal.fit.table.Addressing.Mask;
import dev.murmurlab.battery.internal.fit.table.Addressing.Share;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts the loads of a table, beside an ideal hash's, into sentences. */
final class FitWording {
  /** The most numbers in a list. */
  static final int MOST_LISTED = 8;

  /** A reduction's own bias is worth a word from this ratio of two buckets' chances. */
  private static final double NOTABLE_BIAS = 1.01;

  private final Addressing table;
  private final BucketLoads loads;
  private final IdealLoads ideal;
  private final Unevenness found;
  private final String bucket;

  /** Takes the table's own word for a bucket. */
  FitWording(Scatter scatter, String bucket) {
    table = scatter.table;
    loads = scatter.loads;
    ideal = scatter.ideal;
    found = scatter.unevenness;
    this.bucket = bucket;
  }

  /** The verdict on loads that pass. */
  String even() {
    String even =
        table.reachable() < table.buckets()
            ? format(
                "Even in the %,d of %,d buckets that any hash can reach",
                table.reachable(), table.buckets())
            : "Even";
    boolean asGood = loads.maxLoad() <= ideal.maxLoad();
    return even + ": " + fullest() + (asGood ? "." : ", and the gap is within chance.");
  }

  /** A clause on loads that fail, by the figure that shows it most plainly. */
  String symptom() {
    if (Unevenness.failsAlone(found.emptyBuckets())) {
      return empty();
    }
    return Unevenness.failsAlone(found.maxLoad()) ? fullest() : probes();
  }

  /** A clause on loads that the table itself makes uneven. */
  String unfair(Optional<String> fault) {
    double fair = loads.keys() / (double) table.buckets();
    return format(
        "the fullest %s holds %,d keys, where a fair share is %s%s",
        bucket,
        loads.maxLoad(),
        fair < 1 ? "under 1" : mean(fair),
        fault.map(clause -> ", because " + clause).orElse(""));
  }

  /** A clause on a table that is uneven for any hash of its width. */
  static Optional<String> tableFault(Addressing table) {
    List<Share> shares = table.shares();
    if (table.reachable() < table.buckets()) {
      return Optional.of(
          table instanceof Mask && Long.bitCount(table.buckets()) > 1
              ? format(
                  "a mask reaches only %,d of %,d buckets: it needs a power of two",
                  table.reachable(), table.buckets())
              : format(
                  "%d bits reach only %,d of %,d buckets through this reduction",
                  table.width(), table.reachable(), table.buckets()));
    }
    double bias = shares.get(0).chance() / shares.get(shares.size() - 1).chance();
    if (bias < NOTABLE_BIAS) {
      return Optional.empty();
    }
    long favoured = shares.get(0).buckets();
    if (table instanceof KeyGroups flink) {
      long fewer = flink.groups() / flink.buckets();
      return Optional.of(
          format(
              "%,d key groups do not divide among %,d tasks: %,d get %,d, and %,d get %,d",
              flink.groups(),
              flink.buckets(),
              flink.buckets() - favoured,
              fewer,
              favoured,
              fewer + 1));
    }
    return Optional.of(
        format(
            "%d bits give %,d of the buckets %.0f%% more keys than the rest",
            table.width(), favoured, 100 * (bias - 1)));
  }

  private String fullest() {
    return format(
        "the fullest %s holds %,d %s, against %s for an ideal hash",
        bucket, loads.maxLoad(), loads.maxLoad() == 1 ? "key" : "keys", mean(ideal.maxLoad()));
  }

  /** In a table that is mostly empty anyway, the keys that meet say more than the empty buckets. */
  private String empty() {
    double surelyEmpty = (double) (table.buckets() - loads.keys());
    if (table.reachable() > 2L * loads.keys()) {
      long met = loads.emptyBuckets() - (table.buckets() - loads.keys());
      return format(
          "%,d of %,d keys %s in a %s that is already taken, against %s for an ideal hash",
          met,
          loads.keys(),
          met == 1 ? "lands" : "land",
          bucket,
          mean(ideal.emptyBuckets() - surelyEmpty));
    }
    return format(
        "%,d of %,d %ss %s empty, against %s for an ideal hash",
        loads.emptyBuckets(),
        table.buckets(),
        bucket,
        loads.emptyBuckets() == 1 ? "stays" : "stay",
        mean(ideal.emptyBuckets()));
  }

  private String probes() {
    double excess = 100 * (loads.meanProbeLength() / ideal.meanProbeLength() - 1);
    if (!bucket.equals("bucket")) {
      return "the loads differ more than chance allows";
    }
    return excess >= 1
        ? format("a lookup takes %,.0f%% more probes than with an ideal hash", excess)
        : "the loads differ more than chance allows, though a lookup takes under 1% more probes"
            + " than with an ideal hash";
  }

  private static String mean(double value) {
    return value < 0.05 ? "none" : format(value < 100 ? "%.1f" : "%,.0f", value).replace(".0", "");
  }

  static String list(int[] numbers, String conjunction) {
    String last = format("%,d", numbers[numbers.length - 1]);
    String others =
        Arrays.stream(numbers, 0, numbers.length - 1)
            .mapToObj(number -> format("%,d", number))
            .collect(Collectors.joining(", "));
    return others.isEmpty() ? last : others + " " + conjunction + " " + last;
  }
}
