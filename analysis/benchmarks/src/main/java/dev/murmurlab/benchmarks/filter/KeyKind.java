package dev.murmurlab.benchmarks.filter;

import java.util.SplittableRandom;

/** The kinds of key that the filters are timed on. */
public enum KeyKind {
  /** Random 64-bit numbers. */
  LONG,
  /** Strings of about 50 characters that look like URLs. */
  URL;

  /**
   * Draws an array of keys. Two seeds give keys of one population that, for all purposes, never
   * meet.
   */
  Object draw(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    if (this == LONG) {
      return random.longs(count).toArray();
    }
    String[] urls = new String[count];
    for (int i = 0; i < count; i++) {
      urls[i] =
          "https://shop"
              + random.nextInt(1000)
              + ".example.com/item/"
              + Long.toHexString(random.nextLong());
    }
    return urls;
  }
}
