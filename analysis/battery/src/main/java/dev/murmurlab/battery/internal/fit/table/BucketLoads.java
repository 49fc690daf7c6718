package dev.murmurlab.battery.internal.fit.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.apache.commons.math3.special.Gamma;

/** How many keys lie in each bucket. It takes at most 8 bytes a key, however large the table. */
public final class BucketLoads {
  /** Loads below this are tallied in an array. Few buckets can have more. */
  private static final int COMMON_LOADS = 256;

  private final long buckets;

  /** Each bucket's load, unless that would take more room than {@link #sparse}. */
  private final int[] dense;

  /** Otherwise each key's bucket above its weight, in order. */
  private final long[] sparse;

  private final NavigableMap<Integer, Long> bucketsByLoad = new TreeMap<>();
  private int keys;
  private int maxLoad;
  private int fullest;

  /** Places the first {@code keys} hashes. */
  public BucketLoads(long[] hashes, int keys, Addressing table) {
    this(keys, i -> table.bucket(hashes[i]), i -> 1, table.buckets());
  }

  /** Places so many keys, by their indices. Each counts as often as its weight says. */
  public BucketLoads(int count, IntUnaryOperator bucketOf, IntUnaryOperator weight, long buckets) {
    this.buckets = buckets;
    dense = new int[buckets <= 2L * count ? (int) buckets : 0];
    sparse = new long[dense.length > 0 ? 0 : count];
    if (dense.length > 0) {
      for (int i = 0; i < count; i++) {
        dense[bucketOf.applyAsInt(i)] += weight.applyAsInt(i);
      }
    } else {
      Arrays.setAll(sparse, i -> (long) bucketOf.applyAsInt(i) << 32 | weight.applyAsInt(i));
      Arrays.sort(sparse);
    }
    long[] common = new long[COMMON_LOADS];
    common[0] = buckets;
    forEachOccupied(
        (bucket, load) -> {
          keys += load;
          if (load > maxLoad) {
            maxLoad = load;
            fullest = bucket;
          }
          common[0]--;
          if (load < common.length) {
            common[load]++;
          } else {
            bucketsByLoad.merge(load, 1L, Long::sum);
          }
        });
    for (int load = 0; load < common.length; load++) {
      if (common[load] > 0) {
        bucketsByLoad.put(load, common[load]);
      }
    }
  }

  /** Receives a bucket's number and its load. */
  @FunctionalInterface
  public interface Visitor {
    /** Takes one bucket. */
    void visit(int bucket, int load);
  }

  /** Visits the buckets that hold a key, in order. */
  public void forEachOccupied(Visitor visitor) {
    for (int bucket = 0; bucket < dense.length; bucket++) {
      if (dense[bucket] > 0) {
        visitor.visit(bucket, dense[bucket]);
      }
    }
    int load = 0;
    for (int at = 0; at < sparse.length; at++) {
      load += (int) sparse[at];
      if (at + 1 == sparse.length || sparse[at + 1] >>> 32 != sparse[at] >>> 32) {
        visitor.visit((int) (sparse[at] >>> 32), load);
        load = 0;
      }
    }
  }

  /** The number of buckets. */
  public long buckets() {
    return buckets;
  }

  /** The number of the first bucket with the most keys. */
  public int fullest() {
    return fullest;
  }

  /** The keys in the emptiest bucket. */
  public int minLoad() {
    return bucketsByLoad.firstKey();
  }

  /** The keys in the buckets whose numbers leave each remainder by {@code divisor}. */
  public int[] byResidue(int divisor) {
    int[] counts = new int[divisor];
    forEachOccupied((bucket, load) -> counts[bucket % divisor] += load);
    return counts;
  }

  /** For each load that occurs, how many buckets have it. */
  public NavigableMap<Integer, Long> bucketsByLoad() {
    return Collections.unmodifiableNavigableMap(bucketsByLoad);
  }

  /** The number of keys, each counted by its weight. */
  public int keys() {
    return keys;
  }

  /** The keys in the fullest bucket. */
  public int maxLoad() {
    return maxLoad;
  }

  /** The number of buckets with no key. */
  public long emptyBuckets() {
    return bucketsByLoad.getOrDefault(0, 0L);
  }

  /** The mean number of keys that a lookup compares, in its bucket's chain, to find a key. */
  public double meanProbeLength() {
    return bucketsByLoad.entrySet().stream()
            .mapToDouble(each -> each.getKey() * (each.getKey() + 1.0) / 2 * each.getValue())
            .sum()
        / keys;
  }

  /** The sum of ln(load!) over the buckets. It is least when the loads are equal. */
  public double crowding() {
    return bucketsByLoad.entrySet().stream()
        .mapToDouble(each -> Gamma.logGamma(each.getKey() + 1.0) * each.getValue())
        .sum();
  }
}
