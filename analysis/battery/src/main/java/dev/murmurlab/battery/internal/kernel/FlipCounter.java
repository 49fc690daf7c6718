package dev.murmurlab.battery.internal.kernel;

import java.util.Arrays;

/**
 * Counts, over many differences between two hashes, how often each output bit flips and how often
 * exactly one of each pair of output bits flips.
 *
 * <p>For pairs, a block of 512 differences is transposed so that eight words hold one output bit of
 * them all. A pair then costs one XOR and one population count for 64 samples. Not thread-safe.
 */
public final class FlipCounter {
  /** The samples counted at once. A shorter run costs as much as a whole block. */
  public static final int BLOCK = 512;

  private static final int WORDS = BLOCK / Long.SIZE;

  private final int width;
  private final long[] planes;

  /** Makes a counter for the low {@code width} bits, up to 128. */
  public FlipCounter(int width) {
    this.width = width;
    planes = new long[words() * BLOCK];
  }

  /** How many words a difference has. They are passed in an array for each word. */
  public int words() {
    return (width + Long.SIZE - 1) / Long.SIZE;
  }

  /** How many low bits are counted. */
  public int width() {
    return width;
  }

  /** The length of an array of counts. */
  public int cells() {
    return width * (width + 1) / 2;
  }

  /** Where the pair {@code low < high} is counted, or the single bit {@code low == high}. */
  public int cell(int low, int high) {
    return low * width - low * (low + 1) / 2 + high;
  }

  /** Adds the single bits of the first {@code count} differences to {@code counts}. */
  public void addSingles(long[][] differences, int count, int[] counts) {
    for (int word = 0; word < words(); word++) {
      int[] flips = BitCounter.count(differences[word], count);
      for (int bit = word * Long.SIZE; bit < Math.min(width, (word + 1) * Long.SIZE); bit++) {
        counts[cell(bit, bit)] += flips[bit % Long.SIZE];
      }
    }
  }

  /** Adds their single bits and their pairs of bits. */
  public void addPairs(long[][] differences, int count, int[] counts) {
    for (int from = 0; from < count; from += BLOCK) {
      int size = Math.min(BLOCK, count - from);
      for (int word = 0; word < words(); word++) {
        System.arraycopy(differences[word], from, planes, word * BLOCK, size);
        Arrays.fill(planes, word * BLOCK + size, (word + 1) * BLOCK, 0);
      }
      swapTwice(16, 0x00000000ffffffffL, 0x0000ffff0000ffffL);
      swapTwice(4, 0x00ff00ff00ff00ffL, 0x0f0f0f0f0f0f0f0fL);
      swapTwice(1, 0x3333333333333333L, 0x5555555555555555L);
      for (int low = 0; low < width; low++) {
        countAgainst(low, counts);
      }
    }
  }

  /** Two of the six rounds of a bit transposition, fused to halve the loads and stores. */
  private void swapTwice(int shift, long wideMask, long narrowMask) {
    long[] p = planes;
    int gap = shift * WORDS;
    for (int start = 0; start < p.length; start += 4 * gap) {
      for (int i = start; i < start + gap; i++) {
        long a = p[i];
        long b = p[i + gap];
        long c = p[i + 2 * gap];
        long d = p[i + 3 * gap];
        long ac = ((a >>> (2 * shift)) ^ c) & wideMask;
        long bd = ((b >>> (2 * shift)) ^ d) & wideMask;
        a ^= ac << (2 * shift);
        b ^= bd << (2 * shift);
        c ^= ac;
        d ^= bd;
        long ab = ((a >>> shift) ^ b) & narrowMask;
        long cd = ((c >>> shift) ^ d) & narrowMask;
        p[i] = a ^ (ab << shift);
        p[i + gap] = b ^ ab;
        p[i + 2 * gap] = c ^ (cd << shift);
        p[i + 3 * gap] = d ^ cd;
      }
    }
  }

  /** Written out by hand so that the JIT keeps one bit's eight words in registers. */
  private void countAgainst(int low, int[] counts) {
    long[] p = planes;
    int own = low * WORDS;
    int row = cell(low, 0);
    long w0 = p[own];
    long w1 = p[own + 1];
    long w2 = p[own + 2];
    long w3 = p[own + 3];
    long w4 = p[own + 4];
    long w5 = p[own + 5];
    long w6 = p[own + 6];
    long w7 = p[own + 7];
    counts[row + low] +=
        Long.bitCount(w0)
            + Long.bitCount(w1)
            + Long.bitCount(w2)
            + Long.bitCount(w3)
            + Long.bitCount(w4)
            + Long.bitCount(w5)
            + Long.bitCount(w6)
            + Long.bitCount(w7);
    for (int high = low + 1; high < width; high++) {
      int other = high * WORDS;
      counts[row + high] +=
          Long.bitCount(w0 ^ p[other])
              + Long.bitCount(w1 ^ p[other + 1])
              + Long.bitCount(w2 ^ p[other + 2])
              + Long.bitCount(w3 ^ p[other + 3])
              + Long.bitCount(w4 ^ p[other + 4])
              + Long.bitCount(w5 ^ p[other + 5])
              + Long.bitCount(w6 ^ p[other + 6])
              + Long.bitCount(w7 ^ p[other + 7]);
    }
  }
}
