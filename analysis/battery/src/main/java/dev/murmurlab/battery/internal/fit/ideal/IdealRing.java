package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.stats.Tails;
import org.apache.commons.math3.special.Beta;

/**
 * What an ideal hash does on a ring. It places the points at random too, so a node's part of the
 * ring is a beta variable, and its keys are beta-binomial.
 *
 * @param points how many each node has
 */
public record IdealRing(int keys, int nodes, int points) {
  /** With this many keys a node, the keys' own noise is lost in that of the points. */
  private static final double ENDLESS = 1e7;

  /** Bounds the chance of a node this full, or of one this empty. */
  public double log10p(int minLoad, int maxLoad) {
    double others = (nodes - 1.0) * points;
    double least = Math.min(tail(maxLoad, points, others), tail(keys - minLoad, others, points));
    return Tails.worstOf(2.0 * nodes, least);
  }

  /** The base-10 logarithm of the exact chance that some points get so many keys, or more. */
  private double tail(int load, double own, double others) {
    if (load <= keys * own / (own + others)) {
      return 0;
    }
    double sum = 0;
    double term = 1;
    for (int k = load; k <= keys && term > 1e-16 * sum; k++) {
      sum += term;
      term *= (keys - k) * (k + own) / ((k + 1) * (keys - k - 1 + others));
    }
    double logWays = -Math.log(keys + 1.0) - Beta.logBeta(load + 1.0, keys - load + 1.0);
    double logFirst =
        logWays + Beta.logBeta(load + own, keys - load + others) - Beta.logBeta(own, others);
    return Math.min(0, (logFirst + Math.log(sum)) / Math.log(10));
  }

  /** The mean load of the fullest node. */
  public double maxLoad() {
    return Math.min(keys, Math.max(1, extreme((double) keys / nodes, true)));
  }

  /** The mean load of the emptiest node. */
  public double minLoad() {
    return extreme((double) keys / nodes, false);
  }

  /** The mean of the largest node's part of the ring, over a fair part. */
  public double skew() {
    return extreme(ENDLESS, true) / ENDLESS;
  }

  /** The mean number of nodes that hold from {@code least} to {@code most} keys. */
  public double nodesHolding(int least, int most) {
    double mean = (double) keys / nodes;
    return nodes * Math.max(0, atLeast(least, mean) - atLeast(most + 1.0, mean));
  }

  /** Takes the loads as independent: the noise in their total adds nothing to the mean. */
  private double extreme(double mean, boolean fullest) {
    double deviation = Math.sqrt(mean + mean * mean / points);
    double step = Math.max(1, Math.floor(deviation / 16));
    double sure = Math.max(0, Math.floor(mean - 8 * deviation));
    double sum = sure;
    for (double load = sure + (step + 1) / 2; load < mean + 30 * deviation + 30; load += step) {
      double one = atLeast(load, mean);
      sum += step * (fullest ? -Math.expm1(nodes * Math.log1p(-one)) : Math.pow(one, nodes));
    }
    return sum;
  }

  /** A negative binomial tail. */
  private double atLeast(double load, double mean) {
    return load <= 0 ? 1 : Beta.regularizedBeta(mean / (mean + points), load, points);
  }
}
