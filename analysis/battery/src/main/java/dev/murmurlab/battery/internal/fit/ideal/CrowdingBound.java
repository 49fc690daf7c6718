package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.Addressing.Share;
import java.util.List;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import org.apache.commons.math3.special.Gamma;

/**
 * Bounds the chance that an ideal hash reaches a given crowding: the sum of ln(load!).
 *
 * <p>With many keys a bucket, crowding is half of chi-square plus a constant. With few, chi-square
 * has a far longer tail than its namesake, since one bucket of k keys adds k² to it, and it raises
 * false alarms. Crowding grows only as fast as the load's surprise, so Chernoff's bound holds it at
 * any load: P(crowding ≥ t) ≤ exp(K(θ) − θt), for every θ between 0 and 1.
 *
 * <p>The loads are independent Poisson variables, given that they add up to the keys. Weighting
 * each by (load!)^θ · e^(φ · load) keeps them independent, so K is a sum over the buckets, taken at
 * the φ that makes it least. The condition adds one factor, which is left out: the chance of the
 * right total after weighting, over that before. Weighting spreads the total, so it is below 1.
 */
final class CrowdingBound {
  /** θ / (1 − θ) runs from 2⁻¹³ to 2⁵ in quarter steps, which loses 1% of the exponent at most. */
  private static final int TILTS = 73;

  /** A term this many nats below the largest adds nothing, even in 2³¹ buckets. */
  private static final double NEGLIGIBLE = -45;

  private final List<Share> shares;
  private final double keys;
  private final double[] cumulants = new double[TILTS];

  CrowdingBound(List<Share> shares, int keys) {
    this.shares = shares;
    this.keys = keys;
    for (int i = 0; i < TILTS; i++) {
      cumulants[i] = cumulant(tilt(i));
    }
  }

  double log10p(double crowding) {
    double least = 0;
    for (int i = 0; i < TILTS; i++) {
      least = Math.min(least, cumulants[i] - tilt(i) * crowding);
    }
    return least / Math.log(10);
  }

  private static double tilt(int step) {
    return 1 / (1 + Math.pow(2, 13 - step / 4.0));
  }

  private double cumulant(double tilt) {
    // At the best φ the weighted loads' means add up to the keys. Jensen's inequality brackets the
    // rate that gives the likeliest buckets a mean between the table's and all of the keys.
    Share likeliest = shares.get(0);
    double mean = keys / (double) shares.stream().mapToLong(Share::buckets).sum();
    double untilted = Math.log(keys * likeliest.chance());
    double low = Math.log(mean) - tilt * Math.log1p(mean) - untilted;
    double high = (1 - tilt) * Math.log(keys / (double) likeliest.buckets()) - untilted;
    return new BrentOptimizer(1e-10, 1e-9)
        .optimize(
            new UnivariateObjectiveFunction(shift -> cumulant(tilt, shift)),
            new SearchInterval(low, high + 1e-9),
            GoalType.MINIMIZE,
            MaxEval.unlimited())
        .getValue();
  }

  private double cumulant(double tilt, double shift) {
    double sum = -keys * (1 + shift);
    for (Share share : shares) {
      double logRate = Math.log(keys * share.chance()) + shift;
      sum += (double) share.buckets() * logSeries(logRate, 1 - tilt);
    }
    return sum;
  }

  /** The logarithm of the sum, over all loads, of rate^load / (load!)^power. */
  private static double logSeries(double logRate, double power) {
    double mode = Math.floor(Math.exp(logRate / power));
    // Terms that form a wide bell, clear of zero, are summed exactly by two to a deviation.
    double stride = power * mode > -NEGLIGIBLE ? Math.floor(Math.sqrt(mode / power) / 2) : 1;
    double largest = logTerm(mode, logRate, power);
    double rest = 0;
    for (double step : new double[] {stride, -stride}) {
      double term = 0;
      for (double load = mode + step; load >= 0 && term > NEGLIGIBLE; load += step) {
        term = logTerm(load, logRate, power) - largest;
        rest += Math.exp(term);
      }
    }
    return largest + Math.log1p(rest) + Math.log(stride);
  }

  private static double logTerm(double load, double logRate, double power) {
    return load * logRate - power * Gamma.logGamma(load + 1);
  }
}
