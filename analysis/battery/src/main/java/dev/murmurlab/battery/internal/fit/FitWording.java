package dev.murmurlab.battery.internal.fit;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.fit.Addressing.Mask;
import dev.murmurlab.battery.internal.fit.Addressing.Share;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts the loads of a table, beside an ideal hash's, into sentences. */
public record FitWording(Addressing table, BucketLoads loads, IdealLoads ideal) {
  /** A reduction's own bias is worth a word from this ratio of two buckets' chances. */
  private static final double NOTABLE_BIAS = 1.01;

  /** The verdict on keys that are too few to judge. */
  public String tooFew() {
    return format(
        "Too few keys to judge: even an ideal hash may put %s in one of %,d buckets.",
        loads.keys() == 1 ? "the only key" : "all " + loads.keys(), table.buckets());
  }

  /** The verdict on loads that pass. */
  public String even() {
    String even =
        table.reachable() < table.buckets()
            ? format(
                "Even in the %,d of %,d buckets that any hash can reach",
                table.reachable(), table.buckets())
            : "Even";
    boolean asGood = loads.maxLoad() <= ideal.maxLoad();
    return even + ": " + fullest() + (asGood ? "." : ", and the gap is within chance.");
  }

  /** The verdict on loads that fail, by the figure that shows it most plainly. */
  public String uneven(Unevenness found, Optional<String> reason) {
    String symptom;
    if (Unevenness.fails(found.emptyBuckets())) {
      symptom = empty();
    } else if (Unevenness.fails(found.maxLoad())) {
      symptom = fullest();
    } else {
      symptom = probes();
    }
    return "Uneven: " + symptom + reason.map(clause -> ", because " + clause).orElse("") + ".";
  }

  /** A sentence on a table that is uneven for any hash of this width. */
  public Optional<String> tableFault() {
    List<Share> shares = table.shares();
    if (table.reachable() < table.buckets()) {
      return Optional.of(
          table instanceof Mask && Long.bitCount(table.buckets()) > 1
              ? format(
                  "With any hash, a mask reaches only %,d of %,d buckets: it needs a power of two.",
                  table.reachable(), table.buckets())
              : format(
                  "With any hash of %d bits, this reduction reaches only %,d of %,d buckets.",
                  table.width(), table.reachable(), table.buckets()));
    }
    double bias = shares.get(0).chance() / shares.get(shares.size() - 1).chance();
    return bias < NOTABLE_BIAS
        ? Optional.empty()
        : Optional.of(
            format(
                "With any hash of %d bits, this reduction gives %,d of the buckets %.0f%% more keys"
                    + " than the rest.",
                table.width(), shares.get(0).buckets(), 100 * (bias - 1)));
  }

  private String fullest() {
    return format(
        "the fullest bucket holds %,d %s, against %s for an ideal hash",
        loads.maxLoad(), loads.maxLoad() == 1 ? "key" : "keys", mean(ideal.maxLoad()));
  }

  /** In a table that is mostly empty anyway, the keys that meet say more than the empty buckets. */
  private String empty() {
    double surelyEmpty = (double) (table.buckets() - loads.keys());
    if (table.reachable() > 2L * loads.keys()) {
      long met = loads.emptyBuckets() - (table.buckets() - loads.keys());
      return format(
          "%,d of %,d keys %s in a bucket that is already taken, against %s for an ideal hash",
          met, loads.keys(), met == 1 ? "lands" : "land", mean(ideal.emptyBuckets() - surelyEmpty));
    }
    return format(
        "%,d of %,d buckets %s empty, against %s for an ideal hash",
        loads.emptyBuckets(),
        table.buckets(),
        loads.emptyBuckets() == 1 ? "stays" : "stay",
        mean(ideal.emptyBuckets()));
  }

  private String probes() {
    double excess = 100 * (loads.meanProbeLength() / ideal.meanProbeLength() - 1);
    return excess >= 1
        ? format("a lookup takes %,.0f%% more probes than with an ideal hash", excess)
        : "the loads differ more than chance allows, though a lookup takes under 1% more probes"
            + " than with an ideal hash";
  }

  private static String mean(double value) {
    return value < 0.05 ? "none" : format(value < 100 ? "%.1f" : "%,.0f", value).replace(".0", "");
  }

  static String list(int[] numbers, String conjunction) {
    String last = Integer.toString(numbers[numbers.length - 1]);
    String others =
        Arrays.stream(numbers, 0, numbers.length - 1)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    return others.isEmpty() ? last : others + " " + conjunction + " " + last;
  }
}
