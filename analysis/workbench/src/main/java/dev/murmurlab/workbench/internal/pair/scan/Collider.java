package dev.murmurlab.workbench.internal.pair.scan;

import dev.murmurlab.workbench.internal.isolation.BatchHash;
import java.util.Arrays;

/** Finds the collisions within groups of keys. It has scratch space, so it serves one thread. */
public final class Collider {
  /** Enough to hide the cost of a call into C, and few enough to stay in the nearest cache. */
  private static final int HASHES_A_BATCH = 2048;

  /** Up to here, comparing all pairs is faster than a table. */
  private static final int SMALL_GROUP = 6;

  private static final long SPREAD = 0x9e3779b97f4a7c15L;

  /** Hears of a key that has the hash of an earlier key of its group. */
  @FunctionalInterface
  public interface Listener {
    /** Takes the two keys' numbers. Of several earlier keys, the first is given. */
    void collided(int earlier, int later, long seed);
  }

  private final BatchHash hash;
  private final int width;
  private final KeyGroups keys;
  private final int[] table;
  private long[] seeds = {};
  private long[] hashes = {};

  /** A slot of the table is empty if it is below this, so the table needs no clearing. */
  private int stamp = 1;

  Collider(BatchHash hash, int width, KeyGroups keys) {
    this.hash = hash;
    this.width = width;
    this.keys = keys;
    this.table = new int[1 << tableBits(keys.largestGroup)];
  }

  /** A sparse table keeps the branch on an empty slot predictable, while it fits the cache. */
  private static int tableBits(int group) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(group);
    return Math.max(bits + 1, Math.min(bits + 5, 13));
  }

  /** Tries the seeds at {@code count} places of an order. */
  public void scan(SeedOrder order, long from, long count, Listener listener) {
    int batch = Math.max(1, HASHES_A_BATCH / keys.size());
    for (long done = 0; done < count; done += batch) {
      resize((int) Math.min(batch, count - done));
      for (int i = 0; i < seeds.length; i++) {
        seeds[i] = order.seed(from + done + i);
      }
      scanSeeds(listener);
    }
  }

  /** Tries one seed. */
  public void scan(long seed, Listener listener) {
    resize(1);
    seeds[0] = seed;
    scanSeeds(listener);
  }

  private void resize(int count) {
    if (seeds.length != count) {
      seeds = new long[count];
      hashes = new long[count * keys.size() * (width > Long.SIZE ? 2 : 1)];
    }
  }

  private void scanSeeds(Listener listener) {
    hash.hashAll(keys.bytes, keys.starts, seeds, hashes);
    toOneWordEach();
    for (int i = 0; i < seeds.length; i++) {
      int row = i * keys.size();
      int from = 0;
      for (int to : keys.groupEnds) {
        if (to - from == 2) {
          if (hashes[row + from] == hashes[row + from + 1]) {
            listener.collided(from, from + 1, seeds[i]);
          }
        } else if (to - from <= SMALL_GROUP) {
          compareAll(row, from, to, seeds[i], listener);
        } else {
          lookUpAll(row, from, to, seeds[i], listener);
        }
        from = to;
      }
    }
  }

  /** Two words become one by a step that is one-to-one in each, so only chance can join them. */
  private void toOneWordEach() {
    if (width > Long.SIZE) {
      for (int i = 0; i < hashes.length / 2; i++) {
        long high = hashes[2 * i + 1] * SPREAD;
        hashes[i] = hashes[2 * i] + (high ^ high >>> 29) * SPREAD;
      }
    } else if (width < Long.SIZE) {
      long mask = -1L >>> -width;
      for (int i = 0; i < hashes.length; i++) {
        hashes[i] &= mask;
      }
    }
  }

  private void compareAll(int row, int from, int to, long seed, Listener listener) {
    for (int later = from + 1; later < to; later++) {
      long value = hashes[row + later];
      for (int earlier = from; earlier < later; earlier++) {
        if (hashes[row + earlier] == value) {
          listener.collided(earlier, later, seed);
          break;
        }
      }
    }
  }

  private void lookUpAll(int row, int from, int to, long seed, Listener listener) {
    if (stamp > Integer.MAX_VALUE - keys.size()) {
      Arrays.fill(table, 0);
      stamp = 1;
    }
    int bits = tableBits(to - from);
    int first = stamp;
    for (int key = from; key < to; key++) {
      long value = hashes[row + key];
      int slot = (int) ((value * SPREAD) >>> -bits);
      while (table[slot] >= first && hashes[row + from + table[slot] - first] != value) {
        slot = (slot + 1) & ((1 << bits) - 1);
      }
      if (table[slot] < first) {
        table[slot] = first + key - from;
      } else {
        listener.collided(from + table[slot] - first, key, seed);
      }
    }
    stamp += to - from;
  }
}
