package dev.murmurlab.filter.engine;

import java.nio.LongBuffer;

/** The contents of a filter of any kind, which answer for hashes. */
public interface HashStore {
  /** The most hashes in one batch: their cache lines fit in the first-level cache together. */
  int BATCH = 256;

  /** The length of a batch's working space. The hashes come first, and the rest is the store's. */
  int SCRATCH_WORDS = 3 * BATCH + 1;

  /** Returns whether the hash is in the set, or is a false positive. */
  boolean contains(long hash);

  /**
   * Answers for the first {@code count} hashes in {@code scratch}, from {@code answers[offset]} on,
   * and returns how many are contained. It may overwrite all of {@code scratch}.
   */
  int containsEach(long[] scratch, int count, boolean[] answers, int offset);

  /** Returns the share of all hashes that are contained now. */
  double rate();

  /** Returns the size in memory. */
  long bits();

  /** Returns the words of the stored form in pieces, which are as many on every pass. */
  Iterable<LongBuffer> stored();
}
