package dev.murmurlab.benchmarks.filter;

/**
 * One filter under measurement. Each class loader of a benchmark loads one kind only, so every call
 * here is inlined, as it would be in a user's loop.
 */
interface TimedFilter {
  long bits();

  void add(long key);

  void add(String key);

  boolean mightContain(long key);

  boolean mightContain(String key);

  default void addAll(long[] keys, int from, int to) {
    for (int i = from; i < to; i++) {
      add(keys[i]);
    }
  }

  default void addAll(String[] keys, int from, int to) {
    for (int i = from; i < to; i++) {
      add(keys[i]);
    }
  }

  /** Only a filter that {@linkplain Contender#removes can} is asked to. */
  default void remove(long key) {
    throw new UnsupportedOperationException();
  }

  default void remove(String key) {
    throw new UnsupportedOperationException();
  }

  default void removeAll(long[] keys, int from, int to) {
    for (int i = from; i < to; i++) {
      remove(keys[i]);
    }
  }

  default void removeAll(String[] keys, int from, int to) {
    for (int i = from; i < to; i++) {
      remove(keys[i]);
    }
  }

  /** Stores each key's answer at its index, and counts those that are true. */
  default int query(long[] keys, int from, int to, boolean[] answers) {
    int found = 0;
    for (int i = from; i < to; i++) {
      answers[i] = mightContain(keys[i]);
      found += answers[i] ? 1 : 0;
    }
    return found;
  }

  default int query(String[] keys, int from, int to, boolean[] answers) {
    int found = 0;
    for (int i = from; i < to; i++) {
      answers[i] = mightContain(keys[i]);
      found += answers[i] ? 1 : 0;
    }
    return found;
  }
}
