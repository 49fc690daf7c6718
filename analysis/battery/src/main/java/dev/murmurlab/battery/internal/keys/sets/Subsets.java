package dev.murmurlab.battery.internal.keys.sets;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * All the ways to set at most {@code most} of {@code places} bits. They come in depth-first order,
 * so that neighbours differ in few bits.
 */
record Subsets(int places, int most) {
  /** The subsets of as many bits as keep their number within {@code budget}. */
  static Subsets within(int places, long budget) {
    int most = 0;
    while (most < places && new Subsets(places, most + 1).count() <= budget) {
      most++;
    }
    return new Subsets(places, most);
  }

  long count() {
    long count = 1;
    long ways = 1;
    for (int set = 1; set <= most; set++) {
      ways = ways * (places - set + 1) / set;
      count += ways;
    }
    return count;
  }

  /** Visits each subset, toggling the bits in between. */
  void forEach(IntConsumer toggle, Runnable visit) {
    visit.run();
    extend(0, most, toggle, visit);
  }

  private void extend(int from, int left, IntConsumer toggle, Runnable visit) {
    for (int place = from; left > 0 && place < places; place++) {
      toggle.accept(place);
      visit.run();
      if (left > 1) {
        extend(place + 1, left - 1, toggle, visit);
      }
      toggle.accept(place);
    }
  }

  /** Visits each subset of at most 64 places as a word. */
  void forEachWord(LongConsumer visit) {
    long[] word = {0};
    forEach(place -> word[0] ^= 1L << place, () -> visit.accept(word[0]));
  }

  long[] words() {
    LongStream.Builder words = LongStream.builder();
    forEachWord(words);
    return words.build().toArray();
  }
}
