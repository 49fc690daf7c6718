package dev.murmurlab.filter.engine;

import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** A store whose words are its stored form. */
public abstract class BitStore implements HashStore {
  /** The words, as they are stored. */
  public final WordArray words;

  /** Their array, one load nearer. It is null for a view. */
  private final long @Nullable [] array;

  /** Takes the words. */
  protected BitStore(WordArray words) {
    this.words = words;
    this.array = words.array;
  }

  @Override
  public final long bits() {
    return (long) words.count() * Long.SIZE;
  }

  @Override
  public final Iterable<LongBuffer> stored() {
    return () -> words.pieces().iterator();
  }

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
