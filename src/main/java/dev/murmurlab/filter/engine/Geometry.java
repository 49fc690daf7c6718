package dev.murmurlab.filter.engine;

/** What a header says of a filter's words: how many there are, and how to read them. */
public interface Geometry {
  /** Returns the number of 64-bit words in the filter. */
  int words();

  /** Returns the number of bits in the filter. */
  default long bits() {
    return (long) words() * Long.SIZE;
  }

  /**
   * Returns the thread-safe store of that many words.
   *
   * @throws IllegalArgumentException if the words contradict the geometry
   */
  BitStore open(WordArray words);
}
