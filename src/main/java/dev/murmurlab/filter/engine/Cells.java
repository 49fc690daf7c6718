package dev.murmurlab.filter.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.LongBuffer;

/**
 * The bits of a filter, addressed by hash. Bits only ever go from 0 to 1, so readers need no lock,
 * and a writer may skip a word that already has its bits.
 */
public abstract sealed class Cells permits BlockedCells, ScatteredCells {
  /**
   * Unused words before the first cell. G1 starts a large array on a region boundary and never
   * moves it, so these and the 16-byte header put every blocked cell on one cache line. Any other
   * placement is as correct, but costs most keys a second line.
   */
  static final int PADDING = 6;

  /** The most hashes in one batch: their cache lines fit in the first-level cache together. */
  public static final int BATCH = 256;

  /**
   * The length of a batch's working space. The hashes come first, and the rest is for the cells.
   */
  public static final int SCRATCH_WORDS = 3 * BATCH + 1;

  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

  final long[] words;
  final PrimeGrid grid;
  final boolean singleWriter;

  Cells(Shape shape, boolean singleWriter) {
    this.words = new long[PADDING + shape.words()];
    this.grid = shape.grid();
    this.singleWriter = singleWriter;
  }

  /** Allocates the empty cells of a shape. */
  public static Cells allocate(Shape shape, boolean singleWriter) {
    return shape instanceof BlockedShape blocked
        ? new BlockedCells(blocked, singleWriter)
        : new ScatteredCells((ScatteredShape) shape, singleWriter);
  }

  /** Sets a hash's bits, and returns whether any was clear. */
  public final boolean add(long hash) {
    return fenced(setAll(hash));
  }

  /** Returns whether all of a hash's bits are set. */
  public final boolean contains(long hash) {
    return fenced(allSet(hash));
  }

  /**
   * Reads are plain, so the JIT could reuse them for ever in a loop that waits for a key. A fence
   * stops that, but makes the loop load every field again. Only "false" pays for one: a query's
   * "true" cannot go stale, and an add's comes after an atomic write.
   */
  private boolean fenced(boolean result) {
    if (!result && !singleWriter) {
      VarHandle.acquireFence();
    }
    return result;
  }

  abstract boolean setAll(long hash);

  abstract boolean allSet(long hash);

  /** Adds the first {@code count} hashes in {@code scratch}, and may overwrite all of it. */
  public abstract void addAll(long[] scratch, int count);

  /**
   * Answers for the first {@code count} hashes in {@code scratch}, from {@code answers[offset]} on,
   * and returns how many are contained. It may overwrite all of {@code scratch}.
   */
  public abstract int containsEach(long[] scratch, int count, boolean[] answers, int offset);

  /** Returns whether writes are plain and not atomic. */
  public final boolean singleWriter() {
    return singleWriter;
  }

  /** Returns the share of all hashes that the cells contain now. */
  public abstract double rate();

  /** Counts the bits that are set. */
  public final long bitsSet() {
    long count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /**
   * Returns a view of the words, without the padding. Write to it only before sharing the cells.
   */
  public final LongBuffer words() {
    return LongBuffer.wrap(words, PADDING, words.length - PADDING).slice();
  }

  /** Sets every bit that is set in {@code other}, which has the same shape. */
  public final void addAll(Cells other) {
    for (int i = PADDING; i < words.length; i++) {
      long missing = other.words[i] & ~words[i];
      if (missing != 0) {
        set(i, missing);
      }
    }
  }

  /** Returns the index in {@link #words} at which a hash's cell starts. */
  abstract int start(long hash);

  /** Puts the start of each hash's cell at {@code scratch[BATCH + i]}, and loads the cells. */
  final void fetch(long[] scratch, int count) {
    for (int i = 0; i < count; i++) {
      scratch[BATCH + i] = start(scratch[i]);
    }
    load(scratch, count);
  }

  /**
   * Brings the words that {@code scratch[BATCH + i]} index into the cache. Java has no prefetch, so
   * this loads them in a loop that does nothing else: the fewer instructions between two loads, the
   * more misses the processor keeps in flight.
   */
  final void load(long[] scratch, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += words[(int) scratch[BATCH + i]];
    }
    // Stored only so that the JIT keeps the loads.
    scratch[SCRATCH_WORDS - 1] = sum;
  }

  /** Sets bits of one word, and returns those that were clear. */
  final long set(int index, long mask) {
    return singleWriter ? setPlainly(words, index, mask) : setAtomically(words, index, mask);
  }

  static long setPlainly(long[] words, int index, long mask) {
    long word = words[index];
    words[index] = word | mask;
    return mask & ~word;
  }

  static long setAtomically(long[] words, int index, long mask) {
    long word;
    do {
      word = words[index];
    } while (!WORDS.compareAndSet(words, index, word, word | mask));
    return mask & ~word;
  }
}
