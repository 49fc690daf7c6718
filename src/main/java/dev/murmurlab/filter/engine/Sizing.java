package dev.murmurlab.filter.engine;

import java.util.function.LongToDoubleFunction;

/**
 * Finds the smallest shape whose exact false-positive rate, at {@code keys} keys, is at most {@code
 * rate}. With {@code halfProbes} it has half the best number of probes, and the cells to make up
 * for that.
 */
public record Sizing(long keys, double rate, boolean halfProbes) {
  /** The most memory that the blocked layout may need, over the scattered, to be preferred. */
  private static final double BLOCKED_ALLOWANCE = 1.15;

  /** The most memory that a scattered filter spends, over the least, to have fewer probes. */
  private static final double PROBE_ALLOWANCE = 1.005;

  /** Stands for more cells than any grid has. */
  private static final long TOO_MANY = 1L << 40;

  /** Checks that a 64-bit hash can deliver the rate. */
  public Sizing {
    requireDeliverable(keys, rate);
  }

  /** Refuses a number of keys and a rate that no filter can be sized for. */
  public static void requireDeliverable(long keys, double rate) {
    if (keys < 1) {
      throw new IllegalArgumentException("the capacity must be at least 1, not " + keys);
    }
    if (!(rate > 0 && rate < 1)) {
      throw new IllegalArgumentException(
          "the false-positive rate must be above 0 and below 1, not " + rate);
    }
    if (rate < 4 * Rates.floor(keys)) {
      throw new IllegalArgumentException(
          "with a 64-bit hash, the false-positive rate for %s keys must be at least %s, not %s"
              .formatted(keys, 4 * Rates.floor(keys), rate));
    }
  }

  /**
   * Returns the blocked shape if it costs little more memory, and else the scattered. The needs are
   * compared before rounding up to a grid, so that the layout does not flip with each step in size.
   */
  public Shape preferred() {
    Need blocked = blockedNeed();
    Need scattered = scatteredNeed();
    boolean affordable =
        blocked.cells <= BlockedShape.MAX_CELLS
            && blocked.cells * BlockedShape.CELL_WORDS <= BLOCKED_ALLOWANCE * scattered.cells;
    return affordable
        ? new BlockedShape(grid(blocked), blocked.probes)
        : new ScatteredShape(grid(scattered), scattered.probes);
  }

  /** Returns the smallest blocked shape. */
  public BlockedShape blocked() {
    Need need = blockedNeed();
    return new BlockedShape(grid(need), need.probes);
  }

  /** Returns the smallest scattered shape. */
  public ScatteredShape scattered() {
    Need need = scatteredNeed();
    return new ScatteredShape(grid(need), need.probes);
  }

  private record Need(long cells, int probes) {}

  private Need scatteredNeed() {
    int best = (int) Math.max(1, Math.round(-Math.log(rate) / Math.log(2)));
    int probes = halfProbes ? halved(best) : fewestProbesLike(best);
    long cells =
        fewestCells(
            probes, Long.SIZE, PrimeGrid.MAX_CELLS, n -> ScatteredShape.rate(n, probes, keys));
    return new Need(cells, probes);
  }

  /** Memory is nearly flat around the best number of probes, and each probe is a cache miss. */
  private int fewestProbesLike(int best) {
    double allowed = PROBE_ALLOWANCE * textbookBits(best);
    int probes = best;
    while (probes > 1 && textbookBits(probes - 1) <= allowed) {
      probes--;
    }
    return probes;
  }

  private double textbookBits(int probes) {
    return (double) keys * probes / -Math.log1p(-Math.pow(rate, 1.0 / probes));
  }

  private Need blockedNeed() {
    Need best = blockedNeed(1);
    for (int lanes = 2;
        lanes <= BlockedShape.MAX_LANES && best.cells > PrimeGrid.MIN_CELLS;
        lanes++) {
      Need need = blockedNeed(lanes);
      if (need.cells > best.cells) {
        break; // Past the best number of lanes, the need only grows.
      }
      if (need.cells < best.cells) {
        best = need;
      }
    }
    return halfProbes ? blockedNeed(halved(best.probes / BlockedShape.PAIRS)) : best;
  }

  private Need blockedNeed(int lanes) {
    int probes = lanes * BlockedShape.PAIRS;
    long cells =
        fewestCells(
            probes,
            BlockedShape.CELL_BITS,
            BlockedShape.MAX_CELLS,
            n -> BlockedShape.rate(n, probes, keys));
    return new Need(cells, probes);
  }

  private static int halved(int count) {
    return (count + 1) / 2;
  }

  /** Gallops up from the textbook size, which is never too large, and then bisects. */
  private long fewestCells(int probes, int cellBits, int maxCells, LongToDoubleFunction rateOf) {
    double textbookBits = textbookBits(probes);
    long enough = (long) Math.max(PrimeGrid.MIN_CELLS, Math.min(maxCells, textbookBits / cellBits));
    long tooFew = enough - 1;
    for (long step = 1; rateOf.applyAsDouble(enough) > rate; step *= 4) {
      if (enough == maxCells) {
        return TOO_MANY;
      }
      tooFew = enough;
      enough = Math.min(maxCells, enough + step);
    }
    while (enough - tooFew > 1) {
      long middle = (tooFew + enough) / 2;
      if (rateOf.applyAsDouble(middle) > rate) {
        tooFew = middle;
      } else {
        enough = middle;
      }
    }
    return enough;
  }

  private PrimeGrid grid(Need need) {
    if (need.cells == TOO_MANY) {
      throw new IllegalArgumentException(
          "a filter takes at most 16 GiB, too little for %s keys at a false-positive rate of %s"
              .formatted(keys, rate));
    }
    return PrimeGrid.atLeast(need.cells);
  }
}
