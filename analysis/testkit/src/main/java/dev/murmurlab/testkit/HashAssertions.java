package dev.murmurlab.testkit;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.filter.Hash64;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Asserts that a hash passes the battery. A sound hash fails at most one run in 10,000, and a run
 * is seeded, so a test that passes once passes always, until a later release looks further.
 *
 * <pre>{@code
 * assertPasses(Profile.QUICK, MyHash::hash);
 * }</pre>
 */
public final class HashAssertions {
  private static final String USER_KEYS = "user";

  private HashAssertions() {}

  /**
   * Judges a hash with 64 bits of output and 64 bits of seed.
   *
   * @throws AssertionError if it fails, with the most telling findings and their witnesses
   */
  public static void assertPasses(Profile profile, Hash64 hash) {
    assertPasses(profile, TestedHash.of(hash));
  }

  /**
   * Judges a hash on the bits that it states.
   *
   * @throws AssertionError if it fails, with the most telling findings and their witnesses
   */
  public static void assertPasses(Profile profile, TestedHash hash) {
    assertPasses(Battery.of(profile), hash);
  }

  /**
   * Judges a hash with a battery that has your own seed, threads, keys or choice of checks.
   *
   * @throws AssertionError if it fails, if your keys are too few for any check to judge, or if
   *     nothing could be judged
   */
  public static void assertPasses(Battery battery, TestedHash hash) {
    Judgement judgement = battery.run(hash);
    if (!judgement.failures().isEmpty()) {
      throw new AssertionError(FailureMessage.of(judgement, hash));
    }
    List<Finding> own =
        judgement.findings().stream().filter(f -> f.keys().equals(USER_KEYS)).toList();
    if (!own.isEmpty() && own.stream().allMatch(f -> f.verdict() == Verdict.UNJUDGED)) {
      throw new AssertionError("No check could judge your keys: " + own.get(0).summary());
    }
    if (!judgement.judged()) {
      throw new AssertionError("Nothing could be judged: " + judgement.findings().get(0).summary());
    }
  }

  /**
   * Asserts that a hash, under one seed, spreads your keys evenly over your table. An ideal hash
   * fails for at most one set of keys in 10,000, and nothing is random.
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
