package dev.murmurlab.battery;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one hash spreads a user's keys over a {@link BucketTable}. Each ideal figure is the mean for
 * a random function of the same width, with as many keys, through the same reduction.
 *
 * @param verdict {@code FAIL} if the loads are uneven, which those of an ideal hash are at most
 *     once in 10,000 times; {@code UNJUDGED} if the keys are so few that no hash could fail
 * @param summary the verdict in one sentence, with the cause of a failure where one is found
 * @param caveat a sentence on a table that is uneven for any hash of this width; otherwise null
 * @param remedy after a failure, a sentence on a table in which the hash proved even; or null
 * @param log10p the base-10 logarithm of a bound on the chance that an ideal hash does as badly
 * @param maxLoad the keys in the fullest bucket
 * @param idealMaxLoad the same for an ideal hash
 * @param emptyBuckets the buckets with no key
 * @param idealEmptyBuckets the same for an ideal hash
 * @param meanProbeLength the mean number of keys that a lookup compares to find a key, where each
 *     bucket is a chain
 * @param idealMeanProbeLength the same for an ideal hash
 * @param loads the keys in each bucket, for a table of up to 128; empty for a larger one
 * @param histogram how many buckets have each load, from the least load to the greatest
 */
public record Fit(
    Verdict verdict,
    String summary,
    @Nullable String caveat,
    @Nullable String remedy,
    double log10p,
    int maxLoad,
    double idealMaxLoad,
    long emptyBuckets,
    double idealEmptyBuckets,
    double meanProbeLength,
    double idealMeanProbeLength,
    List<Integer> loads,
    List<LoadRange> histogram) {
  /** Copies the lists. */
  public Fit {

    loads = List.copyOf(loads);
    histogram = List.copyOf(histogram);
  }

  /**
   * The buckets that hold from {@code least} to {@code most} keys.
   *
   * @param least the least load of the range
   * @param most the greatest load of the range
   * @param buckets how many there are
   * @param idealBuckets the same for an ideal hash
   */
  public record LoadRange(int least, int most, long buckets, double idealBuckets) {}
}
