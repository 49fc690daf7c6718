package dev.murmurlab.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The ways in which the chunk law cuts a key, each given as the lengths of its chunks. */
final class Chunkings {
  private static final int MOST_CUTS_IN_TWO = 1025;
  private static final int LARGEST_EQUAL_CHUNK = 33;
  private static final int RANDOM_CHUNKINGS = 32;

  private Chunkings() {}

  /**
   * The simplest come first. They depend on the length alone, so a failure shrinks with its key.
   */
  static List<int[]> of(int length) {
    List<int[]> chunkings = new ArrayList<>();
    chunkings.add(new int[] {length});
    for (int first = 0; first <= Math.min(length, MOST_CUTS_IN_TWO); first++) {
      chunkings.add(new int[] {first, length - first});
    }
    SplittableRandom random = new SplittableRandom(length);
    for (int i = 0; i < RANDOM_CHUNKINGS; i++) {
      chunkings.add(endingAt(random.ints(2 + i / 8, 0, length + 1).sorted(), length));
    }
    for (int size = LARGEST_EQUAL_CHUNK; size >= 1; size--) {
      int step = size;
      chunkings.add(endingAt(IntStream.iterate(step, at -> at < length, at -> at + step), length));
    }
    if (length == 0) {
      chunkings.add(new int[0]);
    }
    return chunkings;
  }

  static List<byte[]> cut(byte[] key, int[] lengths) {
    List<byte[]> chunks = new ArrayList<>();
    int from = 0;
    for (int length : lengths) {
      chunks.add(Arrays.copyOfRange(key, from, from + length));
      from += length;
    }
    return chunks;
  }

  private static int[] endingAt(IntStream cuts, int length) {
    int[] ends = IntStream.concat(cuts, IntStream.of(length)).toArray();
    return IntStream.range(0, ends.length).map(i -> ends[i] - (i == 0 ? 0 : ends[i - 1])).toArray();
  }
}
