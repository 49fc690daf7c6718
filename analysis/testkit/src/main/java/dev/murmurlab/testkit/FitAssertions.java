package dev.murmurlab.testkit;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.battery.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Asserts that a hash spreads your keys evenly over your table. An ideal hash fails for at most one
 * set of keys in 10,000, and nothing is random, so a test that passes once passes always.
 *
 * <pre>{@code
 * assertFits(BucketTable.of(12, Reduction.POSITIVE_MOD), hash, keys, 0);
 * }</pre>
 */
public final class FitAssertions {
  private FitAssertions() {}

  /**
   * Places the keys in the table, by the hash under one seed.
   *
   * @throws AssertionError if the loads are uneven, or the keys are too few to judge
   */
  public static void assertFits(BucketTable table, TestedHash hash, UserKeys keys, long seed) {
    Fit fit = table.fit(hash, keys, seed);
    if (fit.verdict() == Verdict.PASS) {
      return;
    }
    List<String> lines = new ArrayList<>(List.of(fit.summary()));
    Stream.of(fit.caveat(), fit.remedy()).filter(Objects::nonNull).forEach(lines::add);
    lines.add(figure("fullest bucket", 0, fit.maxLoad(), fit.idealMaxLoad()));
    lines.add(figure("empty buckets", 0, (double) fit.emptyBuckets(), fit.idealEmptyBuckets()));
    lines.add(figure("mean probe length", 3, fit.meanProbeLength(), fit.idealMeanProbeLength()));
    throw new AssertionError(String.join("\n  ", lines));
  }

  private static String figure(String name, int decimals, double found, double ideal) {
    String pattern = "%s: %,." + decimals + "f (ideal %,." + Math.max(1, decimals) + "f)";
    return String.format(Locale.ROOT, pattern, name, found, ideal);
  }
}
