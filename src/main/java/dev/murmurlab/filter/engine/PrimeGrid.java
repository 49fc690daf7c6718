package dev.murmurlab.filter.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The shape and addressing of a grid with a prime number of rows and of columns. It holds no cells.
 *
 * <p>A hash, read as unsigned, falls in row {@code hash mod rows} and column {@code hash mod
 * columns}. The sides are coprime, so by the Chinese remainder theorem {@code hash mod (rows ×
 * columns)} names that pair. Cells are stored in the order of this one remainder, which makes an
 * address cost one reduction and not two.
 */
public final class PrimeGrid {
  /** The cells of the smallest grid that {@link #atLeast} gives, 17 × 2. */
  static final int MIN_CELLS = 34;

  /** The cells of the largest grid that {@link #atLeast} gives. */
  static final int MAX_CELLS = 46_351 * 46_301;

  /** The sides are P(i + 3) and P(i − 3), so they are this many primes apart. */
  private static final int PRIMES_APART = 6;

  private final int rows;
  private final int columns;
  private final int cells;

  /** ⌈2⁶³ / side⌉, which divides a cell's index exactly. */
  private final long rowReciprocal;

  private final long columnReciprocal;

  /** ⌊2^(65 + shift) / cells⌋, with the shift that gives it 63 significant bits. */
  private final long cellReciprocal;

  private final int shift;

  private PrimeGrid(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    this.cells = rows * columns;
    this.rowReciprocal = Long.MAX_VALUE / rows + 1;
    this.columnReciprocal = Long.MAX_VALUE / columns + 1;
    this.shift = 29 - Integer.numberOfLeadingZeros(cells);
    this.cellReciprocal =
        BigInteger.ONE.shiftLeft(65 + shift).divide(BigInteger.valueOf(cells)).longValueExact();
  }

  /** Returns the smallest grid of P(i + 3) × P(i − 3) with that many cells; P lists the primes. */
  public static PrimeGrid atLeast(long cells) {
    if (cells < 1 || cells > MAX_CELLS) {
      throw new IllegalArgumentException("a grid has 1 to " + MAX_CELLS + " cells, not " + cells);
    }
    // Start where both sides are at most the square root, so that no grid is passed over.
    int rows = nearestPrime(Math.max(17, (int) Math.sqrt((double) cells)), -1);
    int columns = rows;
    for (int i = 0; i < PRIMES_APART; i++) {
      columns = nearestPrime(columns - 1, -1);
    }
    while ((long) rows * columns < cells) {
      rows = nearestPrime(rows + 1, 1);
      columns = nearestPrime(columns + 1, 1);
    }
    return new PrimeGrid(rows, columns);
  }

  /** Returns the grid with these sides, which must be two different primes. */
  public static PrimeGrid of(int rows, int columns) {
    if (rows == columns || !isPrime(rows) || !isPrime(columns)) {
      throw new IllegalArgumentException(
          "a grid's sides are two different primes, not " + rows + " and " + columns);
    }
    if ((long) rows * columns > MAX_CELLS) {
      throw new IllegalArgumentException(
          "a grid has at most " + MAX_CELLS + " cells, not " + rows + " x " + columns);
    }
    return new PrimeGrid(rows, columns);
  }

  /** Returns X, the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns Y, the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns X × Y. */
  public int cells() {
    return cells;
  }

  /** Returns the unsigned {@code hash} modulo X. */
  public int row(long hash) {
    return remainder(cell(hash), rows, rowReciprocal);
  }

  /** Returns the unsigned {@code hash} modulo Y. */
  public int column(long hash) {
    return remainder(cell(hash), columns, columnReciprocal);
  }

  /** Returns the unsigned {@code hash} modulo X × Y: the flat index of its row and column. */
  public int cell(long hash) {
    // Halving the hash keeps the signed product positive. With the rounding of the reciprocal, that
    // leaves the quotient one too small for at most six remainders, so the branch is predictable.
    long quotient = Math.multiplyHigh(hash >>> 1, cellReciprocal) >>> shift;
    int remainder = (int) hash - (int) quotient * cells;
    return remainder < cells ? remainder : remainder - cells;
  }

  private static int remainder(int cell, int side, long reciprocal) {
    return cell - side * (int) Math.multiplyHigh(2L * cell, reciprocal);
  }

  private static int nearestPrime(int from, int step) {
    int candidate = from;
    while (!isPrime(candidate)) {
      candidate += step;
    }
    return candidate;
  }

  private static boolean isPrime(int number) {
    for (int divisor = 2; (long) divisor * divisor <= number; divisor++) {
      if (number % divisor == 0) {
        return false;
      }
    }
    return number >= 2;
  }

  @Override
  @SuppressWarnings("exports") // Requiring JSpecify transitively would force it on users.
  public boolean equals(@Nullable Object other) {
    return other instanceof PrimeGrid grid && rows == grid.rows && columns == grid.columns;
  }

  @Override
  public int hashCode() {
    return 31 * rows + columns;
  }

  @Override
  public String toString() {
    return rows + " x " + columns;
  }
}
