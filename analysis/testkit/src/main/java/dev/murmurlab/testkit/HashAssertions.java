package dev.murmurlab.testkit;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Comparison;
import dev.murmurlab.battery.Comparison.Change;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.filter.Hash64;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitrary;

/**
 * Asserts that a hash passes the battery, or suits a table. A sound hash fails at most one run in
 * 10,000, and a run is seeded, so a test that passes once passes always, until a later release
 * looks further.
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
    if (fit.verdict() != Verdict.PASS) {
      throw new AssertionError(FailureMessage.of(fit));
    }
  }

  /**
   * Asserts that a hash of objects suits your table, and that equal objects hash alike. An object
   * counts as often as it occurs, where the table is partitions.
   *
   * @param table any but a ring, whose points are no objects
   * @param hash such as {@code Point::hashCode}
   * @throws AssertionError if not, with objects that collide, or if they are too few to judge
   */
  public static <T> void assertFits(
      BucketTable table, Collection<? extends T> objects, ToIntFunction<? super T> hash) {
    new ObjectTrial<T>(keys -> table, hash).run(objects);
  }

  /**
   * The same for seeded draws, up to 100,000 as the table is large, of which each counts once. A
   * failure shows the simplest objects that jqwik can shrink them to.
   */
  public static <T> void assertFits(
      BucketTable table, Arbitrary<T> objects, ToIntFunction<? super T> hash) {
    new ObjectTrial<T>(keys -> table, hash).run(objects, ObjectTrial.drawsFor(table));
  }

  /**
   * Asserts that the objects' {@code hashCode} suits a table with the size and the addressing of a
   * {@code HashMap} that holds them, both chained and under linear probing, and that equal objects
   * hash alike.
   */
  public static void assertHashCodeFits(Collection<?> objects) {
    ObjectTrial.ofHashCode().run(objects);
  }

  /** The same for 24,000 seeded draws. */
  public static <T> void assertHashCodeFits(Arbitrary<T> objects) {
    ObjectTrial.<T>ofHashCode().run(objects, ObjectTrial.USUAL_DRAWS);
  }

  /**
   * Asserts that a changed hash is no worse than it was in any experiment of the battery, even if
   * both fail. It does not compare their speed.
   *
   * @throws AssertionError if {@code after} is worse beyond chance, or nothing could be compared
   */
  public static void assertNoWorse(Battery battery, TestedHash before, TestedHash after) {
    Comparison change =
        Comparison.of(battery.run(before).findings(), battery.run(after).findings());
    if (!change.with(Change.WORSE).isEmpty()) {
      throw new AssertionError(FailureMessage.of(change));
    }
    if (change.with(Change.INCOMPARABLE).size() == change.experiments().size()) {
      throw new AssertionError(
          "Nothing could be compared: " + change.experiments().get(0).summary());
    }
  }
}
