package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.Share;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.List;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;

/**
 * What an ideal hash does with so many keys in a table. It goes through the table's own addressing,
 * so buckets that the addressing favours, or cannot reach, are not held against a hash.
 */
public final class IdealLoads {
  private final Addressing table;
  private final List<Share> shares;
  private final int keys;
  private final CrowdingBound crowding;

  /** The ideal for at least one key. */
  public IdealLoads(Addressing table, int keys) {
    this.table = table;
    this.shares = table.shares();
    this.keys = keys;
    this.crowding = new CrowdingBound(shares, keys);
  }

  /** The mean number of empty buckets. */
  public double emptyBuckets() {
    return (double) (table.buckets() - table.reachable()) + missedBuckets();
  }

  /** The mean of {@link BucketLoads#meanProbeLength}. */
  public double meanProbeLength() {
    double meeting =
        shares.stream().mapToDouble(each -> each.buckets() * each.chance() * each.chance()).sum();
    return 1 + (keys - 1) * meeting / 2;
  }

  /**
   * The mean load of the fullest bucket. It takes the loads as independent Poisson variables: the
   * noise in their total adds nothing to the mean, even in two buckets.
   */
  public double maxLoad() {
    double mean = keys * shares.get(0).chance();
    int sure = (int) Math.max(1, mean - 8 * Math.sqrt(mean));
    int top = (int) (mean + 10 * Math.sqrt(mean) + 30);
    // Down from the top, so that each tail is a sum of small terms and no difference of large ones.
    double[] tails = new double[shares.size()];
    double sum = sure;
    for (int load = top; load > sure; load--) {
      double logNone = 0;
      for (int i = 0; i < tails.length; i++) {
        double rate = keys * shares.get(i).chance();
        tails[i] += Math.exp(load * Math.log(rate) - rate - Gamma.logGamma(load + 1.0));
        logNone += (double) shares.get(i).buckets() * Math.log1p(-Math.min(1, tails[i]));
      }
      sum -= Math.expm1(logNone);
    }
    return Math.min(keys, sum);
  }

  /** The mean number of buckets that hold from {@code least} to {@code most} keys. */
  public double bucketsHolding(int least, int most) {
    double sum = least == 0 ? (double) (table.buckets() - table.reachable()) : 0;
    for (Share share : shares) {
      double chance = atLeast(least, share.chance()) - atLeast(most + 1, share.chance());
      sum += (double) share.buckets() * Math.max(0, chance);
    }
    return sum;
  }

  /** The least and the greatest load that an ideal hash shows in all but rare runs. */
  public int[] usualLoads() {
    double low = keys * shares.get(shares.size() - 1).chance();
    double deviations = Math.sqrt(2 * Math.log(10.0 * (double) table.reachable()));
    return new int[] {
      (int) Math.max(0, low - deviations * Math.sqrt(low)),
      (int) Math.min(keys, Math.ceil(maxLoad() + Math.sqrt(keys * shares.get(0).chance())))
    };
  }

  /** Bounds the chance of a bucket this full: each bucket's exact tail, added up. */
  double log10pOfMaxLoad(int load) {
    double likeliest = Tails.binomial(load, keys, shares.get(0).chance());
    double alike = 0;
    for (Share share : shares) {
      double tail = Tails.binomial(load, keys, share.chance());
      alike += (double) share.buckets() * Math.pow(10, tail - likeliest);
    }
    return Math.min(0, likeliest + Math.log10(alike));
  }

  /**
   * Bounds the chance of so many empty buckets. Their number is distributed as a sum of independent
   * coins, so Bennett's inequality applies, with the exact mean and variance.
   */
  double log10pOfEmptyBuckets(long empty) {
    return (double) empty > emptyBuckets() ? log10pOfEmptyBucketsEitherWay(empty) : 0;
  }

  /** The same for so many or for so few, whichever side of the mean they lie on. */
  public double log10pOfEmptyBucketsEitherWay(long empty) {
    double excess =
        Math.abs((double) (empty - (table.buckets() - table.reachable())) - missedBuckets());
    // One key fills one bucket for certain, and rounding must not make an excess of that.
    if (excess < 1e-3) {
      return 0;
    }
    double variance = Math.max(1e-300, missedVariance());
    double nats = (variance + excess) * (Math.log(variance + excess) - Math.log(variance)) - excess;
    return -Math.max(0, nats) / Math.log(10);
  }

  /** Bounds the chance of so much {@link BucketLoads#crowding}. */
  double log10pOfCrowding(double observed) {
    return crowding.log10p(observed);
  }

  /** The mean number of reachable buckets that stay empty. */
  private double missedBuckets() {
    return shares.stream().mapToDouble(each -> each.buckets() * Math.exp(logMiss(each))).sum();
  }

  /** With few keys the terms nearly cancel, so each is kept to full precision by expm1. */
  private double missedVariance() {
    double variance = 0;
    for (int i = 0; i < shares.size(); i++) {
      Share one = shares.get(i);
      double missed = (double) one.buckets() * Math.exp(logMiss(one));
      variance -= missed * Math.expm1(logMiss(one));
      for (int j = 0; j < shares.size(); j++) {
        Share other = shares.get(j);
        double others = (double) (other.buckets() - (i == j ? 1 : 0)) * Math.exp(logMiss(other));
        double odds = one.chance() / (1 - one.chance()) * other.chance() / (1 - other.chance());
        variance += missed * others * Math.expm1(keys * Math.log1p(-Math.min(1, odds)));
      }
    }
    return variance;
  }

  private double logMiss(Share share) {
    return keys * Math.log1p(-share.chance());
  }

  private double atLeast(int load, double chance) {
    if (load == 0 || load > keys) {
      return load == 0 ? 1 : 0;
    }
    return Beta.regularizedBeta(chance, load, keys - load + 1.0);
  }
}
