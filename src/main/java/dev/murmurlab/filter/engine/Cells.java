package dev.murmurlab.filter.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The bits of a grid filter. Short of {@link #clear}, bits only ever go from 0 to 1, so readers
 * need no lock, and a writer may skip a word that already has its bits.
 */
public abstract sealed class Cells extends BitStore permits BlockedCells, ScatteredCells {
  static final int PADDING = WordArray.PADDING;

  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

  final PrimeGrid grid;
  final boolean singleWriter;

  Cells(Shape shape, WordArray words, boolean singleWriter) {
    super(words);
    this.grid = shape.grid();
    this.singleWriter = singleWriter;
  }

  /** Allocates the empty cells of a shape. */
  public static Cells allocate(Shape shape, boolean singleWriter) {
    return of(shape, WordArray.allocate(shape.words()), singleWriter);
  }

  static Cells of(Shape shape, WordArray words, boolean singleWriter) {
    return shape instanceof BlockedShape blocked
        ? new BlockedCells(blocked, words, singleWriter)
        : new ScatteredCells((ScatteredShape) shape, words, singleWriter);
  }

  /** Sets a hash's bits, and returns whether any was clear. */
  public final boolean add(long hash) {
    return fenced(setAll(hash));
  }

  /** Returns whether all of a hash's bits are set. */
  @Override
  public final boolean contains(long hash) {
    return fenced(allSet(hash));
  }

  /**
   * Reads are plain, so the JIT could reuse them for ever in a loop that waits for a key. A fence
   * stops that, but makes the loop load every field again. Only "false" pays for one: a query's
   * "true" cannot go stale, and an add's comes after an atomic write. A batch or a union always
   * pays: where it skips bits that another thread set, the fence puts that write before its return.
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
  public final void addAll(long[] scratch, int count) {
    setEach(scratch, count);
    fenced(false);
  }

  @Override
  public final int containsEach(long[] scratch, int count, boolean[] answers, int offset) {
    int found = askEach(scratch, count, answers, offset);
    fenced(false);
    return found;
  }

  abstract void setEach(long[] scratch, int count);

  abstract int askEach(long[] scratch, int count, boolean[] answers, int offset);

  /** Returns whether writes are plain and not atomic. */
  public final boolean singleWriter() {
    return singleWriter;
  }

  /** Counts the bits that are set. */
  public final long bitsSet() {
    long count = 0;
    for (int i = 0; i < words.count(); i++) {
      count += Long.bitCount(word(PADDING + i));
    }
    return count;
  }

  /** Sets every bit that is set in {@code other}, which has the same shape. */
  public final void addAll(Cells other) {
    long[] array = writable();
    for (int i = PADDING; i < array.length; i++) {
      long missing = other.word(i) & ~array[i];
      if (missing != 0) {
        set(i, missing);
      }
    }
    VarHandle.acquireFence();
  }

  /** Clears every bit. */
  public final void clear() {
    Arrays.fill(writable(), 0);
  }

  /** Returns cells on the heap with the same bits. They have this shape. */
  public final Cells copy(Shape shape) {
    Cells copy = allocate(shape, singleWriter);
    long[] array = copy.writable();
    for (int i = PADDING; i < array.length; i++) {
      array[i] = word(i);
    }
    return copy;
  }

  /** Returns the index of the word at which a hash's cell starts. */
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
      sum += word((int) scratch[BATCH + i]);
    }
    // Stored only so that the JIT keeps the loads.
    scratch[SCRATCH_WORDS - 1] = sum;
  }

  /** Sets bits of one word, and returns those that were clear. */
  final long set(int index, long mask) {
    long[] array = writable();
    return singleWriter ? setPlainly(array, index, mask) : setAtomically(array, index, mask);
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
