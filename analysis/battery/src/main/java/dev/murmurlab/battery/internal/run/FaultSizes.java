package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.RungEvidence;
import dev.murmurlab.battery.internal.check.flip.FlipCheck;
import dev.murmurlab.battery.internal.words.CollisionWords;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judges whether one finding's fault is clearly larger than another's in the same experiment.
 *
 * <p>Verdicts cannot be compared, since a fault near the line fails in one run and passes in the
 * next. So both faults are sized in standard deviations from an ideal hash, on a scale where
 * sampling moves a size by about 1. The larger must lead by a margin, which covers that, and by a
 * factor, since the size of a real fault also varies with the hash's seed, which each run draws.
 */
public enum FaultSizes {
  /** The runs had one battery seed, and so drew the same keys, seeds and bits. */
  SAME_DRAWS,
  /** One run may have drawn a poor seed, key or bit that the other never met. */
  OTHER_DRAWS;

  /** The difference of two sizes has a deviation of √2, and exceeds this 1 time in 100,000. */
  private static final double MARGIN = 6;

  /** Above what the drawn seeds make of the catalogue's faults; see {@code BatteryComparisons}. */
  private static final double FACTOR = 2.5;

  /**
   * The same where a result rests on one drawn key, or on a few drawn seeds or bits. Keys of one or
   * two bytes are so few that a seed gets them all.
   */
  private static final double FACTOR_OF_FEW_DRAWS = 6;

  private static final Set<String> OF_FEW_DRAWS =
      Set.of(
          "key-flips-1",
          "key-flips-2",
          "seeds-sparse",
          "seeds-many",
          "counters-reseeded",
          "near-keys",
          "flips-33-64",
          "flips-65-272",
          "flips-273-1100",
          "flips-long");

  /** The evidence that a pool's p-value gave up for being the worst of some thousands. */
  private static final double WORST_OF_POOLS = 9;

  /**
   * A flip's fault is measured only if the first stage names it, which is all but sure from this
   * size on. The second size is for a first stage of a sixteenth of the flips, and not a quarter.
   */
  private static final double SURELY_NAMED = 19;

  private static final double SURELY_NAMED_BY_FEW = 36;

  /**
   * A pair that collides under a smaller share of seeds is met by luck, however sure it then is.
   */
  private static final double SURELY_MET = 0.9;

  /**
   * A poor seed shows in the one key set that drew it, and a change of the hash mostly in several.
   */
  private static final double EXCESS_OF_LONE_POOL = 4;

  /**
   * The excess above which a fault counts.
   *
   * @param keySets how many have a fault with an excess above 1
   * @param otherPasses whether the other run has no failure, and so no fault to share
   */
  public double needed(String check, long keySets, boolean otherPasses) {
    if (this == SAME_DRAWS) {
      return otherPasses ? 0 : 1;
    }
    boolean ofPool =
        Stream.of(Check.DISTRIBUTION, Check.COLLISIONS, Check.FILTER)
            .map(Check::label)
            .anyMatch(check::equals);
    return ofPool && keySets == 1 ? EXCESS_OF_LONE_POOL : 1;
  }

  /** A fault's size, as a multiple of the largest that the other could have in another run. */
  public double excess(Finding fault, Finding other) {
    if (fault.verdict() != Verdict.FAIL) {
      return 0;
    }
    if (is(fault, Check.SANITY)) {
      // A rule is broken or kept, and one breach that repeats is no chance.
      return other.verdict() == Verdict.FAIL
          ? ofCount(fault.observed(), fault.expected())
              / reach(fault, ofCount(other.observed(), other.expected()))
          : Double.POSITIVE_INFINITY;
    }
    if (is(fault, Check.AVALANCHE) || is(fault, Check.INDEPENDENCE)) {
      // Bits get unequal numbers of flips, so a smaller bias may be the surer one.
      double named =
          fault.samples() > FlipCheck.FEWEST_RETESTS ? SURELY_NAMED : SURELY_NAMED_BY_FEW;
      return fault.effect() <= other.effect() && other.verdict() == Verdict.FAIL
          ? 0
          : ofEvidence(evidence(fault))
              / Math.max(named, reach(fault, ofEvidence(evidence(other))));
    }
    if (this == OTHER_DRAWS
        && fault.measure().contains(CollisionWords.OF_ONE_PAIR)
        && fault.effect() < SURELY_MET) {
      return 0;
    }
    double others = evidence(other) + WORST_OF_POOLS;
    if (!is(fault, Check.DISTRIBUTION) && fault.observed() > fault.expected()) {
      // A handful of collisions may be sure evidence, and yet be absent from the next run.
      double mean = fault.expected();
      return ofCount(fault.observed(), mean) / reach(fault, ofCount(countWith(others, mean), mean));
    }
    return ofEvidence(evidence(fault) + WORST_OF_POOLS) / reach(fault, ofEvidence(others));
  }

  private double reach(Finding fault, double size) {
    boolean lucky = this == OTHER_DRAWS && OF_FEW_DRAWS.contains(fault.keys());
    return (lucky ? FACTOR_OF_FEW_DRAWS : FACTOR) * size + MARGIN;
  }

  private static double evidence(Finding finding) {
    return Math.max(0, -finding.log10p() * Math.log(10));
  }

  private static double ofEvidence(double evidence) {
    return Math.sqrt(2 * evidence);
  }

  /** Twice the root of a Poisson count has a deviation of about 1, whatever its mean. */
  private static double ofCount(double count, double mean) {
    return Math.max(0, 2 * (Math.sqrt(count) - Math.sqrt(mean)));
  }

  /** The count that would give so much evidence. Two findings may be of different measures. */
  private static double countWith(double evidence, double mean) {
    double low = mean;
    double high = 8 * mean + evidence + 1;
    while (high - low > 1e-9 * high) {
      double count = (low + high) / 2;
      if (RungEvidence.ofCount(count, mean) < evidence) {
        low = count;
      } else {
        high = count;
      }
    }
    return high;
  }

  private static boolean is(Finding finding, Check check) {
    return finding.check().equals(check.label());
  }
}
