package dev.murmurlab.workbench.internal.pair.scan;

/**
 * A hash's seeds in a random order, without repeats. A search draws on one half of that order and
 * the last measurement on the other, so no seed that chose a pair also counts for it. Where there
 * are few seeds, both use them all, and a share is exact.
 *
 * @param bits the width of a seed
 * @param key chooses the order
 * @param fresh whether this is the half for the last measurement
 */
public record SeedOrder(int bits, long key, boolean fresh) {
  private static final int MOST_BITS_TO_TRY_ALL = 16;

  /** Whether it holds every seed that the hash has. */
  public boolean isWhole() {
    return bits <= MOST_BITS_TO_TRY_ALL;
  }

  /** How many seeds it holds, or 2⁶² if there are more. */
  public long size() {
    return 1L << Math.min(isWhole() ? bits : bits - 1, Long.SIZE - 2);
  }

  /** The seed at a place in the order, which starts again after its end. */
  public long seed(long place) {
    long mask = bits == 0 ? 0 : -1L >>> -bits;
    int shift = (bits + 1) / 2;
    long x = (place & (size() - 1)) + (fresh && !isWhole() ? size() : 0);
    // Each step permutes the numbers of this many bits.
    x = (x * 0x9e3779b97f4a7c15L + key) & mask;
    x = ((x ^ x >>> shift) * 0xbf58476d1ce4e5b9L) & mask;
    x = ((x ^ x >>> shift) * 0x94d049bb133111ebL) & mask;
    return x ^ x >>> shift;
  }
}
