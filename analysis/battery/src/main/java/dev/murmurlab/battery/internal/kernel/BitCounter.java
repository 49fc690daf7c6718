package dev.murmurlab.battery.internal.kernel;

/**
 * Counts how often each of the 64 bits of a word is set.
 *
 * <p>Carry-save adders reduce eight words to one word of eights, in all 64 positions at once. Those
 * are summed in byte lanes, eight positions to an addition, and emptied before a lane overflows.
 */
final class BitCounter {
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final int GROUP = 8;
  private static final int GROUPS_A_LANE = 255;

  private BitCounter() {}

  /** Returns the counts for the first {@code count} words, by bit. */
  static int[] count(long[] words, int count) {
    int[] counts = new int[Long.SIZE];
    int whole = count - count % GROUP;
    for (int from = 0; from < whole; from += GROUP * GROUPS_A_LANE) {
      addGroups(words, from, Math.min(whole, from + GROUP * GROUPS_A_LANE), counts);
    }
    for (int i = whole; i < count; i++) {
      addWord(words[i], 1, counts);
    }
    return counts;
  }

  private static void addGroups(long[] words, int from, int to, int[] counts) {
    long[] lanes = new long[Byte.SIZE];
    long ones = 0;
    long twos = 0;
    long fours = 0;
    for (int i = from; i < to; i += GROUP) {
      long twosA = carry(ones, words[i], words[i + 1]);
      ones ^= words[i] ^ words[i + 1];
      long twosB = carry(ones, words[i + 2], words[i + 3]);
      ones ^= words[i + 2] ^ words[i + 3];
      long foursA = carry(twos, twosA, twosB);
      twos ^= twosA ^ twosB;
      twosA = carry(ones, words[i + 4], words[i + 5]);
      ones ^= words[i + 4] ^ words[i + 5];
      twosB = carry(ones, words[i + 6], words[i + 7]);
      ones ^= words[i + 6] ^ words[i + 7];
      long foursB = carry(twos, twosA, twosB);
      twos ^= twosA ^ twosB;
      long eights = carry(fours, foursA, foursB);
      fours ^= foursA ^ foursB;
      for (int shift = 0; shift < Byte.SIZE; shift++) {
        lanes[shift] += (eights >>> shift) & LOW_BITS;
      }
    }
    for (int bit = 0; bit < Long.SIZE; bit++) {
      counts[bit] += GROUP * (int) ((lanes[bit & 7] >>> (bit & -8)) & 0xff);
    }
    addWord(ones, 1, counts);
    addWord(twos, 2, counts);
    addWord(fours, 4, counts);
  }

  private static long carry(long sum, long a, long b) {
    return (a & b) | (sum & (a ^ b));
  }

  private static void addWord(long word, int weight, int[] counts) {
    for (int bit = 0; bit < Long.SIZE; bit++) {
      counts[bit] += weight * (int) ((word >>> bit) & 1);
    }
  }
}
