package dev.murmurlab.filter.internal.ribbon;

import java.util.ArrayList;
import java.util.List;

/** A list of hashes that grows without copying, in chunks that a collector can move. */
public final class HashList {
  /** The most hashes: a layer's slots and hashes must fit in one array. */
  static final int MAX_SIZE = 1_000_000_000;

  private static final int FIRST_CHUNK = 64;

  /** With its header, such an array is 64 KiB, so that chunks fill a heap's regions exactly. */
  private static final int LARGEST_CHUNK = 8190;

  /** Takes the hashes from {@code from} up to {@code to}. */
  @FunctionalInterface
  interface RangeTaker {
    void take(long[] hashes, int from, int to);
  }

  private final List<long[]> full = new ArrayList<>();
  private long[] last = new long[FIRST_CHUNK];
  private int inFull;
  private int inLast;

  /** Makes an empty list. */
  public HashList() {}

  /** Returns the number of hashes. */
  public int size() {
    return inFull + inLast;
  }

  /** Adds a hash. */
  public void add(long hash) {
    if (inLast == last.length) {
      grow();
    }
    last[inLast++] = hash;
  }

  /** Adds the first {@code count} hashes of an array. */
  public void addAll(long[] hashes, int count) {
    addRange(hashes, 0, count);
  }

  void addRange(long[] hashes, int from, int to) {
    for (int at = from, count; at < to; at += count) {
      if (inLast == last.length) {
        grow();
      }
      count = Math.min(to - at, last.length - inLast);
      System.arraycopy(hashes, at, last, inLast, count);
      inLast += count;
    }
  }

  void forEach(RangeTaker taker) {
    full.forEach(chunk -> taker.take(chunk, 0, chunk.length));
    taker.take(last, 0, inLast);
  }

  private void grow() {
    if (size() == MAX_SIZE) {
      throw new IllegalStateException(
          "a static filter takes at most " + MAX_SIZE + " keys, duplicates included");
    }
    long[] next = new long[Math.min(MAX_SIZE - size(), Math.min(LARGEST_CHUNK, size()))];
    full.add(last);
    inFull += inLast;
    inLast = 0;
    last = next;
  }
}
