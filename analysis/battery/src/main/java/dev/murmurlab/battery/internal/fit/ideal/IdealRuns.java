package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.ProbeRuns;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.special.Gamma;

/**
 * What an ideal hash does under linear probing, by Knuth's exact formulas. With n keys in m slots,
 * the mean number of runs of k slots is m C(n, k) (k + 1)^(k − 1) (m − n − 1) (m − k − 1)^(n − k −
 * 1) / m^n.
 */
public final class IdealRuns {
  /** Runs that are rarer than e to this power add nothing to a mean. */
  private static final double NEGLIGIBLE = -40;

  /** Runs that are rarer than this are not counted: the longest run alone tells of them. */
  private static final double RARE = 1e-6;

  private final int keys;
  private final double slots;

  /** At index k, the mean number of runs of more than k slots. */
  private final double[] longer;

  /** The ideal for at least one key, and no more than there are slots. */
  public IdealRuns(int keys, long slots) {
    this.keys = keys;
    this.slots = (double) slots;
    DoubleStream.Builder means = DoubleStream.builder();
    double logWays = 0;
    for (int length = 1; length <= keys; length++) {
      logWays += Math.log((keys - length + 1) / this.slots);
      double logMean = logMean(length, logWays);
      means.add(Math.exp(logMean));
      if (logMean < NEGLIGIBLE && !isOneRun()) {
        break;
      }
    }
    longer = means.build().toArray();
    for (int i = longer.length - 2; i >= 0; i--) {
      longer[i] += longer[i + 1];
    }
  }

  private boolean isOneRun() {
    return slots - keys <= 1;
  }

  /** Takes the logarithm of n! / (n − k)! / m^k, which its callers find in different ways. */
  private double logMean(int length, double logWays) {
    if (isOneRun()) {
      return length == keys ? 0 : Double.NEGATIVE_INFINITY;
    }
    return Math.log(slots - keys - 1)
        + logWays
        - Gamma.logGamma(length + 1.0)
        + (length - 1) * Math.log(length + 1.0)
        + (keys - length - 1) * Math.log1p(-(length + 1) / slots);
  }

  /** The mean of {@link ProbeRuns#hitProbes}. */
  public double hitProbes() {
    return (1 + series(keys - 1, 0)) / 2;
  }

  /** The mean of {@link ProbeRuns#missProbes}. */
  public double missProbes() {
    return keys == slots ? keys : (1 + series(keys, 1)) / 2;
  }

  /** Knuth's Q_r(m, n), for r of 0 or 1. */
  private double series(int n, int r) {
    double sum = 0;
    double term = 1;
    for (int k = 0; term > 1e-20; k++) {
      sum += (1 + r * k) * term;
      term *= (n - k) / slots;
    }
    return sum;
  }

  /** The mean length of the longest run. Long runs are taken to be independent. */
  public double longest() {
    double sum = 0;
    for (int length = 1; length <= longer.length; length++) {
      // Two runs of more than half of the keys cannot occur together.
      sum += 2L * length > keys ? Math.min(1, runsFrom(length)) : -Math.expm1(-runsFrom(length));
    }
    return Math.max(slots == keys ? keys : Math.ceil(keys / (slots - keys)), sum);
  }

  /** The mean number of keys in runs of {@code least} to {@code most} slots. */
  public double keysInRuns(int least, int most) {
    double sum = 0;
    for (int length = least; length <= Math.min(most, longer.length); length++) {
      sum += length * (runsFrom(length) - runsFrom(length + 1));
    }
    return sum;
  }

  /** Bounds the chance of a run this long, by the mean number of such runs. */
  public double log10pOfLongest(int length) {
    if (length < longer.length || isOneRun()) {
      return Math.min(0, Math.log10(runsFrom(length)));
    }
    double logWays =
        Gamma.logGamma(keys + 1.0) - Gamma.logGamma(keys - length + 1.0) - length * Math.log(slots);
    return Tails.worstOf(keys - length + 1, logMean(length, logWays) / Math.log(10));
  }

  /**
   * Bounds the chance of runs as bad: the longest one, or the number with 2, 4, 8 … slots or more.
   * Runs compete for keys, so their number varies less than the Poisson variable that stands for
   * it.
   */
  public double log10p(ProbeRuns found) {
    double least = log10pOfLongest(found.longest());
    int tries = 1;
    for (int size = 1; runsFrom(1 << size) >= RARE; size++, tries++) {
      least = Math.min(least, Tails.poisson(found.runsFrom(size), runsFrom(1 << size)));
    }
    return Tails.worstOf(tries, least);
  }

  private double runsFrom(int length) {
    return length > longer.length ? 0 : longer[length - 1];
  }
}
