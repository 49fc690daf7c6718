package dev.murmurlab.battery.internal.stats;

import java.util.function.LongToDoubleFunction;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;

/**
 * Tail probabilities, as base-10 logarithms. Each comes from the regularized function for that very
 * tail, never from one minus the other, and from a series in logarithms where a double underflows.
 */
public final class Tails {
  private static final double UNDERFLOW = 1e-290;
  private static final double LN_10 = Math.log(10);

  private Tails() {}

  /** The chance that a chi-square variable reaches {@code value}. */
  public static double chiSquare(double value, double degrees) {
    if (value <= 0) {
      return 0;
    }
    double a = degrees / 2;
    double x = value / 2;
    double p = Gamma.regularizedGammaQ(a, x);
    return p > UNDERFLOW
        ? log10(p)
        : series((a - 1) * Math.log(x) - x - Gamma.logGamma(a), i -> (a - 1 - i) / x);
  }

  /**
   * The chance that Pearson's statistic over equally likely bins reaches {@code value}. With few
   * keys a bin the statistic is more skewed than a chi-square variable, which matters far out, so
   * this uses the shifted chi-square that has the same first three moments.
   */
  public static double pearson(double value, long bins, long keys) {
    double degrees = bins - 1.0;
    double skew = 1 + bins / (2.0 * keys);
    double fitted = degrees / (skew * skew);
    return chiSquare(fitted + (value - degrees) / skew, fitted);
  }

  /** The chance that a Poisson variable reaches {@code count}. */
  public static double poisson(long count, double mean) {
    if (count <= 0) {
      return 0;
    }
    double k = (double) count;
    double p = Gamma.regularizedGammaP(k, mean);
    return p > UNDERFLOW
        ? log10(p)
        : series(k * Math.log(mean) - mean - Gamma.logGamma(k + 1), i -> mean / (k + 1 + i));
  }

  /** The chance of at least {@code count} successes. */
  public static double binomial(long count, long trials, double chance) {
    if (count <= 0) {
      return 0;
    }
    double k = (double) count;
    double rest = (double) (trials - count);
    double p = Beta.regularizedBeta(chance, k, rest + 1);
    if (p > UNDERFLOW) {
      return log10(p);
    }
    double ways = -Beta.logBeta(k, rest + 1) - Math.log(k);
    double odds = chance / (1 - chance);
    return series(
        ways + k * Math.log(chance) + rest * Math.log1p(-chance),
        i -> odds * (rest - i) / (k + 1 + i));
  }

  /** The chance that a fair coin's heads are as far from half, in either direction. */
  public static double fairCoin(long heads, long tosses) {
    return worstOf(2, binomial(Math.max(heads, tosses - heads), tosses, 0.5));
  }

  /** Bounds the chance that any of {@code tries} results is as bad, however they are related. */
  public static double worstOf(double tries, double log10p) {
    return Math.min(0, log10p + Math.log10(tries));
  }

  private static double log10(double p) {
    return Math.min(0, Math.log10(p));
  }

  /** Sums a falling series, given its first term's natural logarithm and each term's ratio. */
  private static double series(double lnFirst, LongToDoubleFunction ratio) {
    double sum = 0;
    double term = 1;
    for (long i = 0; Math.abs(term) > 1e-16; i++) {
      sum += term;
      term *= ratio.applyAsDouble(i);
    }
    return (lnFirst + Math.log(sum)) / LN_10;
  }
}
