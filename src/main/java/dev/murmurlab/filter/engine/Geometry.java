package dev.murmurlab.filter.engine;

import java.nio.ByteBuffer;

/** What a header says of a filter's words: how many there are, and how to read them. */
public interface Geometry {
  /** The bytes of a header that are the geometry's. */
  int BYTES = 10;

  /** Returns the letter of the magic number that stands for this kind of filter. */
  byte letter();

  /** Puts {@link #BYTES} bytes, which the kind's {@code decode} reads. */
  void encode(ByteBuffer out);

  /** Returns the number of 64-bit words in the filter. */
  int words();

  /** Returns the geometry of the same filter, if it can change its size, at that many words. */
  default Geometry withWords(int count) {
    return this;
  }

  /** Returns the number of bits in the filter. */
  default long bits() {
    return (long) words() * Long.SIZE;
  }

  /**
   * Returns the thread-safe store of that many words.
   *
   * @throws IllegalArgumentException if the words contradict the geometry
   */
  HashStore open(WordArray words);
}
