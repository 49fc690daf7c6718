package dev.murmurlab.battery.internal.check;

import java.util.function.DoubleUnaryOperator;

/**
 * Works out, from a measurement that fails, what share of its samples would have been enough.
 *
 * <p>Running a check again at half the size, and at half of that, would cost as much again and
 * would end on the rung with the fewest samples and the most noise. So the fault is sized once,
 * from all the samples, and each smaller rung gets the counts that a random share of them would
 * have on average. The evidence of such counts is their log-likelihood ratio against an ideal hash.
 */
public final class RungEvidence {
  /** The evidence at which one count has a p-value of 10⁻⁷: 5.33 deviations, squared and halved. */
  private static final double FOR_ONE = 14.2;

  /** The same for the worst of the few thousand measures of a key set's pools. */
  private static final double FOR_POOLS = 22;

  /** A chi-square test waits until it expects so many values in each bin. */
  private static final int FEWEST_IN_BIN = 8;

  /** With this mean, a count is as likely as not to have reached one. */
  private static final double FIRST_EVENT = Math.log(2);

  private static final double LN_2 = Math.log(2);
  private static final int DOUBLINGS = 32;
  private static final int BISECTIONS = 14;

  private RungEvidence() {}

  /** The least share of its samples with which a measurement would fail, or else {@code most}. */
  static double share(Measurement measured, double most) {
    DoubleUnaryOperator evidence = of(measured, measured.observation());
    if (evidence.applyAsDouble(most) < 1) {
      return most;
    }
    double enough = Math.log(most) / LN_2;
    double tooFew = -DOUBLINGS;
    for (int i = 0; i < BISECTIONS; i++) {
      double rung = (enough + tooFew) / 2;
      if (evidence.applyAsDouble(Math.exp(rung * LN_2)) >= 1) {
        enough = rung;
      } else {
        tooFew = rung;
      }
    }
    return Math.exp(enough * LN_2);
  }

  /** The evidence at each share of the samples, as a multiple of what makes a failure. */
  private static DoubleUnaryOperator of(Measurement measured, Observation seen) {
    double samples = (double) measured.samples();
    double observed = measured.observed();
    double expected = measured.expected();
    if (seen instanceof Observation.InLane in) {
      return of(measured, in.seen());
    } else if (seen instanceof Observation.Flips flips) {

      double each = ofCoin(measured.effect()) + flips.certainBits() * LN_2;
      return share -> share * flips.reach() * each / FOR_ONE;
    } else if (seen instanceof Observation.BitPair) {
      double each = ofCoin(measured.effect());
      return share -> share * samples * each / FOR_POOLS;
    } else if (seen instanceof Observation.Spread spread) {
      double waiting = FEWEST_IN_BIN * spread.bins().count() / samples;
      return share -> ofChiSquare((share - waiting) * (observed - expected), expected) / FOR_POOLS;
    } else if (seen instanceof Observation.Repeats || seen instanceof Observation.MergedTrails) {
      return share ->
          ofCount(repeats(observed, samples, share), repeats(expected, samples, share)) / FOR_POOLS;
    } else if (seen instanceof Observation.FalsePositives) {
      // An absent key is claimed for the sake of a present one, so the excess thins twice over.
      double spared = Math.max(1 / samples, 1 - measured.effect());
      return share -> {
        double excess = samples * (1 - Math.pow(spared, share));
        return ofCount(share * (expected + excess), share * expected) / FOR_POOLS;
      };
    } else if (seen instanceof Observation.BitsSet) {
      // The shortfall goes with the square of the keys, and its deviation with their root.
      double whole = -measured.log10p() * Math.log(10);
      return share -> share * share * share * whole / FOR_POOLS;
    }
    return share -> 0;
  }

  /** The evidence in one toss of a coin with a bias of |2p − 1|. */
  public static double ofCoin(double bias) {
    return bias >= 1 ? LN_2 : ((1 + bias) * Math.log1p(bias) + (1 - bias) * Math.log1p(-bias)) / 2;
  }

  private static double ofChiSquare(double excess, double degrees) {
    return excess <= 0 ? 0 : (excess - degrees * Math.log1p(excess / degrees)) / 2;
  }

  /** The evidence in a Poisson count that is above its mean. */
  public static double ofCount(double count, double mean) {
    return count < FIRST_EVENT || count <= mean ? 0 : count * Math.log(count / mean) - count + mean;
  }

  /** Repeats thin as pairs do while they are rare, and as the values do once nearly all repeat. */
  private static double repeats(double among, double values, double share) {
    double repeating = among / values;
    return among * share * share / (1 - repeating + repeating * share);
  }
}
