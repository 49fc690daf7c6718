package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.BucketLoads;

/**
 * How unlikely some loads are for an ideal hash, in three ways. Each is the base-10 logarithm of a
 * bound on the chance of doing as badly, so loads that are more even than chance count for nothing.
 *
 * @param maxLoad for one bucket that is too full
 * @param emptyBuckets for buckets that are never hit, or keys that meet in a large table
 * @param crowding for a slight unevenness in many buckets
 */
public record Unevenness(double maxLoad, double emptyBuckets, double crowding) {
  /** An ideal hash is called uneven at most once in 10,000 times. */
  private static final double FAILING_LOG10P = -4;

  private static final double THREE_TRIES = Math.log10(3);

  /** Compares loads with the ideal for as many keys in the same table. */
  public static Unevenness of(BucketLoads loads, IdealLoads ideal) {
    return new Unevenness(
        ideal.log10pOfMaxLoad(loads.maxLoad()),
        ideal.log10pOfEmptyBuckets(loads.emptyBuckets()),
        ideal.log10pOfCrowding(loads.crowding()));
  }

  /** The least {@link #log10p} that so many keys can give: that of all in one bucket. */
  public static double leastLog10p(int keys, IdealLoads ideal) {
    return ideal.log10pOfMaxLoad(keys) + THREE_TRIES;
  }

  /** Whether a chance, once corrected for the number tried, is small enough to fail a hash. */
  public static boolean fails(double log10p) {
    return log10p <= FAILING_LOG10P;
  }

  /** Whether one of the three is enough to fail a hash. */
  public static boolean failsAlone(double log10p) {
    return fails(log10p + THREE_TRIES);
  }

  /** Whether the loads are uneven. */
  public boolean fails() {
    return fails(log10p());
  }

  /** The least of the three, corrected for there being three. */
  public double log10p() {
    return Math.min(0, Math.min(maxLoad, Math.min(emptyBuckets, crowding)) + THREE_TRIES);
  }
}
