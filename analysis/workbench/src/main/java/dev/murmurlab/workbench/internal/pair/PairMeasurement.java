package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.HashBench.PairCount;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import java.util.function.DoublePredicate;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;
import org.jspecify.annotations.Nullable;

/**
 * A pair's collisions under seeds that had no part in choosing it.
 *
 * @param exact whether those are all the seeds of the hash
 * @param example a seed under which it collides
 */
record PairMeasurement(long collisions, long seeds, boolean exact, @Nullable Long example) {
  /** Enough for an interval of ±4%. */
  private static final long ENOUGH = 2_500;

  private static final long FIRST_SEEDS = 4_096;
  private static final double TAIL = 0.025;

  /** How often a search may report a pair of an ideal hash. */
  private static final double FALSE_ALARM = 1e-4;

  /** Doubles the seeds until there are enough collisions, or the calls are spent. */
  static PairMeasurement of(KeyPair pair, HashBench bench, SeedOrder order, long calls) {
    long most = mostSeeds(order, calls, pair.cost());
    PairCount total = PairCount.NONE;
    long seeds = 0;
    while (seeds < most && (total.collisions() < ENOUGH || order.isWhole())) {
      long count = Math.min(Math.max(FIRST_SEEDS, seeds), most - seeds);
      total = total.plus(bench.count(pair, order, seeds, count));
      seeds += count;
    }
    return new PairMeasurement(total.collisions(), seeds, order.isWhole(), total.example());
  }

  private static long mostSeeds(SeedOrder order, long calls, double cost) {
    return order.isWhole()
        ? order.size()
        : Math.min(order.size(), Math.max(1, (long) (calls / cost)));
  }

  /**
   * Whether an ideal hash would hardly give so many collisions.
   *
   * @param chance its share of seeds
   * @param tried the pairs that this one was chosen from, which count if it had the same seeds
   */
  boolean isBeyond(double chance, double tried) {
    double luck =
        collisions == 0 ? 1 : Gamma.regularizedGammaP((double) collisions, chance * (double) seeds);
    return collisions == seeds || luck * (exact ? tried : 1) < FALSE_ALARM;
  }

  /** The least share that so many calls on short keys confirm 95% of the time. */
  static double leastConfirmed(SeedOrder order, long calls, double chance, double tried) {
    long seeds = mostSeeds(order, calls, 2);
    long needed = 1;
    while (!new PairMeasurement(needed, seeds, order.isWhole(), null).isBeyond(chance, tried)) {
      needed++;
    }
    double expected = order.isWhole() ? needed : needed + 2 * Math.sqrt((double) needed);
    return Math.min(1, expected / (double) seeds);
  }

  private @Nullable Double log2Rate() {
    return collisions == 0 ? null : log2((double) collisions / (double) seeds);
  }

  /** With Clopper and Pearson's interval. */
  SeedCount asCount(String command) {
    Double low = exact || collisions == 0 ? log2Rate() : bound(p -> atLeast(collisions, p) > TAIL);
    double high =
        exact || collisions == seeds
            ? log2((double) Math.max(1, collisions) / (double) seeds)
            : bound(p -> atLeast(collisions + 1, p) > 1 - TAIL);
    String seed = example == null ? null : "0x" + Long.toHexString(example);
    return new SeedCount(collisions, seeds, low, high, exact, seed, command);
  }

  private double atLeast(long count, double share) {
    return Beta.regularizedBeta(share, (double) count, (double) (seeds - count + 1));
  }

  /** Log₂ of the least share that passes a test, by bisection. */
  private static Double bound(DoublePredicate isPast) {
    double low = -2.0 * Long.SIZE;
    double high = 0;
    while (high - low > 1e-6) {
      double middle = (low + high) / 2;
      if (isPast.test(Math.pow(2, middle))) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
