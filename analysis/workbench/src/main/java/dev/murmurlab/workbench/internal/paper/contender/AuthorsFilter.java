package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * robustBF as its authors' program (patgiri/robustBF at 3063979) has it: three probes, each a
 * 32-bit hash under its own seed, which picks row, column and bit by three remainders.
 */
public final class AuthorsFilter implements ComparedFilter {
  private static final int BITS_PER_CELL = 61;
  private static final long[] SEEDS = {7_689_571, 15_485_863, 98_899};

  private final PrimeGrid grid;
  private final Hash64 hash;
  private final long[] cells;

  public AuthorsFilter(PrimeGrid grid, Hash64 hash) {
    this.grid = grid;
    this.hash = hash;
    this.cells = new long[grid.cells()];
  }

  /**
   * The authors' grid for a standard filter's number of bits. They take the first prime above the
   * side of a square of half those bits, and then halve its index among the primes: that step is
   * what makes the filter a tenth of the size.
   */
  public static PrimeGrid gridFor(long standardBits) {
    int side = (int) Math.sqrt(standardBits / (2.0 * Long.SIZE));
    int middle = (int) IntStream.rangeClosed(2, side).filter(Primes::isPrime).count() / 2;
    int[] primes = IntStream.iterate(2, p -> Primes.nextPrime(p + 1)).limit(middle + 4L).toArray();
    return PrimeGrid.of(primes[middle + 3], primes[middle - 3]);
  }

  /** A key's hash under the first probe's seed. */
  public int firstHash(byte[] key, int offset, int length) {
    return (int) hash.hash(key, offset, length, SEEDS[0]);
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    for (long seed : SEEDS) {
      long value = Integer.toUnsignedLong((int) hash.hash(key, offset, length, seed));
      cells[grid.cell(value)] |= 1L << (value % BITS_PER_CELL);
    }
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    for (long seed : SEEDS) {
      long value = Integer.toUnsignedLong((int) hash.hash(key, offset, length, seed));
      if ((cells[grid.cell(value)] & (1L << (value % BITS_PER_CELL))) == 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String description() {
    return "%s cells of %d bits, %d probes, the authors' hash"
        .formatted(grid, BITS_PER_CELL, SEEDS.length);
  }

  @Override
  public long memoryBytes() {
    return (long) cells.length * Long.BYTES;
  }

  @Override
  public long bitsSet() {
    return Arrays.stream(cells).map(Long::bitCount).sum();
  }

  @Override
  public Theory theory() {
    // Where a side is 61 too, its remainder repeats the bit's, and one bit of each cell is in use.
    return Theory.textbook(ArithmeticUtils.lcm((long) grid.cells(), BITS_PER_CELL), SEEDS.length);
  }
}
