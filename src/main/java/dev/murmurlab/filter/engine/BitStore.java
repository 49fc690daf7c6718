package dev.murmurlab.filter.engine;

import org.jspecify.annotations.Nullable;

/** The bits of a filter of either kind, which answer for hashes. */
public abstract class BitStore {
  /** The most hashes in one batch: their cache lines fit in the first-level cache together. */
  public static final int BATCH = 256;

  /** The length of a batch's working space. The hashes come first, and the rest is the store's. */
  public static final int SCRATCH_WORDS = 3 * BATCH + 1;

  /** The words, as they are stored. */
  public final WordArray words;

  /** Their array, one load nearer. It is null for a view. */
  private final long @Nullable [] array;

  /** Takes the words. */
  protected BitStore(WordArray words) {
    this.words = words;
    this.array = words.array;
  }

  /** Returns whether the hash is in the set, or is a false positive. */
  public abstract boolean contains(long hash);

  /**
   * Answers for the first {@code count} hashes in {@code scratch}, from {@code answers[offset]} on,
   * and returns how many are contained. It may overwrite all of {@code scratch}.
   */
  public abstract int containsEach(long[] scratch, int count, boolean[] answers, int offset);

  /** Returns the share of all hashes that are contained now. */
  public abstract double rate();

  /**
   * Returns a word, by an index that counts the padding. The JIT has to test an array for null
   * anyway, so a program that opens no view pays nothing for them.
   */
  protected final long word(int index) {
    long[] array = this.array;
    return array != null ? array[index] : words.viewed(index);
  }

  /** Returns the array to write to, or refuses if the words are a view. */
  final long[] writable() {
    return WordArray.writable(array);
  }
}
