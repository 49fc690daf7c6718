package dev.murmurlab.benchmarks.filter;

import java.util.SplittableRandom;

/** The kinds of key that the filters are timed on. */
public enum KeyKind {
  /** Random 64-bit numbers. */
  LONG,
  /** Strings of about 50 characters that look like URLs. */
  URL;

  /** Draws keys. Two seeds give keys of one population that, for all purposes, never meet. */
  Keys draw(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    if (this == LONG) {
      return new Longs(random.longs(count).toArray());
    }
    String[] urls = new String[count];
    for (int i = 0; i < count; i++) {
      urls[i] =
          "https://shop"
              + random.nextInt(1000)
              + ".example.com/item/"
              + Long.toHexString(random.nextLong());
    }
    return new Strings(urls);
  }

  /** An array of keys of either kind. */
  interface Keys {
    void add(Subject filter, int from, int to);

    int query(Subject filter, int from, int to, boolean[] answers);
  }

  private static final class Longs implements Keys {
    private final long[] keys;

    Longs(long[] keys) {
      this.keys = keys;
    }

    @Override
    public void add(Subject filter, int from, int to) {
      filter.addAll(keys, from, to);
    }

    @Override
    public int query(Subject filter, int from, int to, boolean[] answers) {
      return filter.query(keys, from, to, answers);
    }
  }

  private static final class Strings implements Keys {
    private final String[] keys;

    Strings(String[] keys) {
      this.keys = keys;
    }

    @Override
    public void add(Subject filter, int from, int to) {
      filter.addAll(keys, from, to);
    }

    @Override
    public int query(Subject filter, int from, int to, boolean[] answers) {
      return filter.query(keys, from, to, answers);
    }
  }
}
