package dev.murmurlab.battery.internal.keys;

import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.filter.Hash64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Distinct keys in the order given, as internal code reads a user's keys. Immutable. */
public final class StoredKeys {
  // Keys lie end to end across small pages, so growing never copies them or needs one huge array.
  private static final int PAGE = 1 << 16;

  private final List<byte[]> pages;
  private final int[] starts;
  private final int[] repeats;
  private final long duplicates;

  private StoredKeys(Builder builder) {
    pages = List.copyOf(builder.pages);
    starts = Arrays.copyOf(builder.starts, builder.size + 1);
    repeats = Arrays.copyOf(builder.repeats, Math.min(builder.repeats.length, builder.size));
    duplicates = builder.duplicates;
  }

  /** The number of distinct keys. */
  public int size() {
    return starts.length - 1;
  }

  /** The number of keys that were dropped because they had been added before. */
  public long duplicates() {
    return duplicates;
  }

  /** How often one of the distinct keys was added. */
  public int count(int index) {
    Objects.checkIndex(index, size());
    return index < repeats.length ? repeats[index] + 1 : 1;
  }

  /** The number of keys that were added, with their repeats. */
  public long rows() {
    return size() + duplicates;
  }

  /** The length in bytes of one of the distinct keys. */
  public int length(int index) {
    Objects.checkIndex(index, size());
    return starts[index + 1] - starts[index];
  }

  /** The length of the longest key. */
  public int longest() {
    return IntStream.range(0, size()).map(this::length).max().orElse(0);
  }

  /** Copies a key into a {@link KeyBuffer}, so that a hash that writes cannot damage the set. */
  public void copy(int index, byte[] buffer) {
    int done = 0;
    for (int at = starts[index]; at < starts[index + 1]; ) {
      int piece = piece(at, starts[index + 1] - at);
      System.arraycopy(pages.get(at / PAGE), at % PAGE, buffer, KeyBuffer.MARGIN + done, piece);
      at += piece;
      done += piece;
    }
  }

  /** How many of {@code length} bytes from {@code at} on lie in one page. */
  private static int piece(int at, int length) {
    return Math.min(length, PAGE - at % PAGE);
  }

  /** Collects keys. Not thread-safe. */
  public static final class Builder {
    private final Hash64 hash;
    private final int mostKeys;
    private final int mostBytes;
    private final List<byte[]> pages = new ArrayList<>();
    private int[] starts = new int[16];
    // How often each key came again, as far as the last that did.
    private int[] repeats = new int[0];
    // Open addressing. A slot holds 32 bits of a key's hash above the key's index plus one.
    private long[] slots = new long[16];
    private int size;
    private long duplicates;

    /** Starts an empty set with these limits, which finds duplicates by {@code hash}. */
    public Builder(Hash64 hash, int mostKeys, int mostBytes) {
      this.hash = hash;
      this.mostKeys = mostKeys;
      this.mostBytes = mostBytes;
    }

    /**
     * Adds a copy of a key, if it is new, and counts it so many times.
     *
     * @throws IllegalArgumentException past a limit
     */
    public void add(byte[] key, int offset, int length, int times) {
      Objects.checkFromIndexSize(offset, length, key.length);
      if (times < 1) {
        throw new IllegalArgumentException("a key is added at least once, not " + times + " times");
      }
      int tag = (int) hash.hash(key, offset, length, 0);
      int slot = tag & (slots.length - 1);
      for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
        if (tagOf(slots[slot]) == tag && holds((int) slots[slot] - 1, key, offset, length)) {
          repeat((int) slots[slot] - 1, times);
          return;
        }
      }
      append(key, offset, length);
      slots[slot] = ((long) tag << 32) | size;
      if (times > 1) {
        repeat(size - 1, times - 1);
      }
      if (size > slots.length / 4 * 3) {
        growSlots();
      }
    }

    /** The keys added so far. */
    public StoredKeys build() {
      return new StoredKeys(this);
    }

    private void repeat(int index, int times) {
      if (index >= repeats.length) {
        repeats = Arrays.copyOf(repeats, Math.max(index + 1, 2 * repeats.length));
      }
      // The count stops at the largest int, which is far past the rows that a fit takes.
      repeats[index] = (int) Math.min(Integer.MAX_VALUE - 1, (long) repeats[index] + times);
      duplicates += times;
    }

    private static int tagOf(long entry) {
      return (int) (entry >>> 32);
    }

    private boolean holds(int index, byte[] key, int offset, int length) {
      boolean same = starts[index + 1] - starts[index] == length;
      for (int done = 0; same && done < length; ) {
        int at = starts[index] + done;
        int piece = piece(at, length - done);
        int from = offset + done;
        same =
            Arrays.equals(
                pages.get(at / PAGE), at % PAGE, at % PAGE + piece, key, from, from + piece);
        done += piece;
      }
      return same;
    }

    private void append(byte[] key, int offset, int length) {
      if (size == mostKeys || length > mostBytes - starts[size]) {
        throw new RefusedRunException(
            String.format(
                Locale.ROOT,
                "the battery takes at most %,d distinct keys of %,d bytes in all, and key %,d is"
                    + " past that; give it a sample",
                mostKeys,
                mostBytes,
                size + duplicates + 1));
      }
      for (int done = 0; done < length; ) {
        int at = starts[size] + done;
        if (at / PAGE == pages.size()) {
          pages.add(new byte[PAGE]);
        }
        int piece = piece(at, length - done);
        System.arraycopy(key, offset + done, pages.get(at / PAGE), at % PAGE, piece);
        done += piece;
      }
      if (size + 1 == starts.length) {
        starts = Arrays.copyOf(starts, 2 * starts.length);
      }
      starts[size + 1] = starts[size] + length;
      size++;
    }

    private void growSlots() {
      long[] grown = new long[2 * slots.length];
      for (long entry : slots) {
        if (entry != 0) {
          int slot = tagOf(entry) & (grown.length - 1);
          while (grown[slot] != 0) {
            slot = (slot + 1) & (grown.length - 1);
          }
          grown[slot] = entry;
        }
      }
      slots = grown;
    }
  }
}
