package dev.murmurlab.battery.internal.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.math3.special.Gamma;

/** How many keys lie in each bucket. It takes at most 8 bytes a key, however large the table. */
public final class BucketLoads {
  /** Loads below this are tallied in an array. Few buckets can have more. */
  private static final int COMMON_LOADS = 256;

  private final int keys;

  /** Whether {@link #entries} is each bucket's load. If not, it is the keys' buckets, in order. */
  private final boolean dense;

  private final int[] entries;
  private final NavigableMap<Integer, Long> bucketsByLoad = new TreeMap<>();

  /** Places the first {@code keys} hashes. */
  public BucketLoads(long[] hashes, int keys, Addressing table) {
    this.keys = keys;
    dense = table.buckets() <= 2L * keys;
    entries = new int[dense ? (int) table.buckets() : keys];
    if (dense) {
      for (int i = 0; i < keys; i++) {
        entries[table.bucket(hashes[i])]++;
      }
    } else {
      Arrays.setAll(entries, i -> table.bucket(hashes[i]));
      Arrays.sort(entries);
    }
    long[] common = new long[Math.min(COMMON_LOADS, keys + 1)];
    common[0] = table.buckets();
    forEachOccupied(
        (bucket, load) -> {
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
  interface Visitor {
    void visit(int bucket, int load);
  }

  void forEachOccupied(Visitor visitor) {
    for (int at = 0, next; at < entries.length; at = next) {
      next = at + 1;
      if (!dense) {
        while (next < entries.length && entries[next] == entries[at]) {
          next++;
        }
        visitor.visit(entries[at], next - at);
      } else if (entries[at] > 0) {
        visitor.visit(at, entries[at]);
      }
    }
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

  /** The number of keys. */
  public int keys() {
    return keys;
  }

  /** The keys in the fullest bucket. */
  public int maxLoad() {
    return bucketsByLoad.lastKey();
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
  double crowding() {
    return bucketsByLoad.entrySet().stream()
        .mapToDouble(each -> Gamma.logGamma(each.getKey() + 1.0) * each.getValue())
        .sum();
  }
}
