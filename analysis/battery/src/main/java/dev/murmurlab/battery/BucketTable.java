package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.fit.Addressing;
import dev.murmurlab.battery.internal.fit.Addressing.TopBit;
import dev.murmurlab.battery.internal.fit.BucketLoads;
import dev.murmurlab.battery.internal.fit.FitWording;
import dev.murmurlab.battery.internal.fit.IdealLoads;
import dev.murmurlab.battery.internal.fit.LoadRanges;
import dev.murmurlab.battery.internal.fit.UnevenCause;
import dev.murmurlab.battery.internal.fit.Unevenness;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * The shape of a user's hash table or set of partitions, in which to try a hash on the user's keys.
 * Immutable and thread-safe.
 *
 * <pre>{@code
 * Fit fit = BucketTable.of(12, Reduction.POSITIVE_MOD).fit(hash, keys, 0);
 * System.out.println(fit.summary());
 * }</pre>
 */
public final class BucketTable {
  private static final long MAX_BUCKETS = 1L << 31;
  private static final int MOST_LISTED_LOADS = 128;

  private final IntFunction<Addressing> addressingByWidth;

  private BucketTable(IntFunction<Addressing> addressingByWidth) {
    this.addressingByWidth = addressingByWidth;
  }

  /**
   * A table of any number of buckets.
   *
   * @throws IllegalArgumentException unless there are 2 to 2³¹
   */
  public static BucketTable of(long buckets, Reduction reduction) {
    Objects.requireNonNull(reduction, "reduction");
    if (buckets < 2 || buckets > MAX_BUCKETS) {
      throw new IllegalArgumentException(
          "a table has 2 to " + MAX_BUCKETS + " buckets, not " + buckets);
    }
    return new BucketTable(
        width ->
            switch (reduction) {
              case MOD -> new Addressing.Remainder(buckets, width, TopBit.UNSIGNED);
              case MASK -> new Addressing.Mask(buckets, width);
              case RANGE -> new Addressing.Scaled(buckets, width);
              case FLOOR_MOD -> new Addressing.Remainder(buckets, width, TopBit.SIGN);
              case POSITIVE_MOD -> new Addressing.Remainder(buckets, width, TopBit.CLEARED);
            });
  }

  /**
   * A prime grid, addressed as the filter's is: a key's row and column are the remainders of its
   * unsigned hash by the two sides. Each cell is a bucket.
   *
   * @throws IllegalArgumentException unless the sides are two different primes that a filter takes
   */
  public static BucketTable grid(int rows, int columns) {
    PrimeGrid grid = PrimeGrid.of(rows, columns);
    return new BucketTable(width -> new Addressing.Grid(grid, width));
  }

  /** The number of buckets. */
  public long buckets() {
    return addressingByWidth.apply(Long.SIZE).buckets();
  }

  /**
   * Places the keys, and compares the loads with an ideal hash's. It calls the hash once for each
   * key, on this thread, and takes up to 24 bytes a key whatever the number of buckets.
   *
   * @param seed the hash's seed, which is cut to its seed width
   * @throws IllegalArgumentException if there are no keys
   * @throws IllegalStateException if the hash throws, with that as its cause
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Fit fit(TestedHash hash, UserKeys keys, long seed) {
    if (keys.size() == 0) {
      throw new IllegalArgumentException("there are no keys to place");
    }
    Addressing table = addressingByWidth.apply(Math.min(Long.SIZE, hash.width()));
    long[] hashes = hashAll(hash, keys.stored(), seed);
    BucketLoads loads = new BucketLoads(hashes, hashes.length, table);
    IdealLoads ideal = new IdealLoads(table, hashes.length);
    Unevenness found = Unevenness.of(loads, ideal);
    FitWording wording = new FitWording(table, loads, ideal);
    String remedy = null;
    Verdict verdict = Verdict.PASS;
    String summary = wording.even();
    if (!Unevenness.canShow(hashes.length, ideal)) {
      verdict = Verdict.UNJUDGED;
      summary = wording.tooFew();
    } else if (found.fails()) {
      UnevenCause cause = new UnevenCause(hashes, table, loads);
      verdict = Verdict.FAIL;
      summary = wording.uneven(found, cause.reason());
      remedy = cause.remedy().orElse(null);
    }
    return new Fit(
        verdict,
        summary,
        wording.tableFault().orElse(null),
        remedy,
        found.log10p(),
        loads.maxLoad(),
        ideal.maxLoad(),
        loads.emptyBuckets(),
        ideal.emptyBuckets(),
        loads.meanProbeLength(),
        ideal.meanProbeLength(),
        table.buckets() > MOST_LISTED_LOADS
            ? List.of()
            : Arrays.stream(loads.byResidue((int) table.buckets())).boxed().toList(),
        histogram(loads, ideal));
  }

  private static long[] hashAll(TestedHash hash, StoredKeys keys, long seed) {
    GuardedHash guarded = new GuardedHash(hash);
    long cut = seed & Bits.mask(hash.seedWidth());
    byte[] buffer = KeyBuffer.allocate(keys.longest());
    long[] hashes = new long[keys.size()];
    for (int i = 0; i < hashes.length; i++) {
      KeySetTrial.checkpoint();
      keys.copy(i, buffer);
      hashes[i] = guarded.value(buffer, KeyBuffer.MARGIN, keys.length(i), cut);
    }
    return hashes;
  }

  private static List<Fit.LoadRange> histogram(BucketLoads loads, IdealLoads ideal) {
    int[] edges = LoadRanges.edges(loads, ideal);
    List<Fit.LoadRange> ranges = new ArrayList<>();
    for (int i = 1; i < edges.length; i++) {
      int least = edges[i - 1];
      int most = edges[i] - 1;
      long buckets =
          loads.bucketsByLoad().subMap(least, edges[i]).values().stream().reduce(0L, Long::sum);
      ranges.add(new Fit.LoadRange(least, most, buckets, ideal.bucketsHolding(least, most)));
    }
    return ranges;
  }
}
