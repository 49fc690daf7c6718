package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.BinExcerpt;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.Observation.Bins;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.stats.Tails;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.engine.ScatteredShape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chi-square over the prime grid's rows, columns, cells and bit positions, and over windows of the
 * hash's bits, from one bit wide to as wide as the keys can fill.
 */
final class DistributionCheck implements PoolCheck {
  private static final int FEWEST_IN_BIN = 8;
  private static final int WIDEST_WINDOW = 20;
  private static final int DRAWN_CELLS = 1000;
  private static final int MOST_CELLS = 1 << 18;

  private final int windowStep;
  private final WorstMeasurement worst;
  private final Map<PoolView, SummedWindows> summed = new HashMap<>();
  private @Nullable CountMatrix picture;
  private boolean pictureIsStale;

  DistributionCheck(int largest, int windowStep) {
    this.windowStep = windowStep;
    worst = new WorstMeasurement(Check.DISTRIBUTION, PoolSample.tooFew(largest));
  }

  /**
   * Whether the hash is wide enough for so many bins. Their number does not divide that of its
   * values, so some are likelier than others, and that must stay far below what the keys can show.
   */
  static boolean coversEvenly(PoolSample sample, long bins, int count) {
    double unevenness = Math.scalb((double) bins, -sample.width());
    return count * unevenness * unevenness < 0.1 * Math.sqrt((double) bins) && unevenness < 0.01;
  }

  /** Pearson's statistic for some bins, and the bin that is furthest from the mean. */
  private record BinCounts(
      Bins bins, double statistic, int oddest, int inOddest, @Nullable BinExcerpt excerpt) {
    static BinCounts of(Bins bins, int[] counts, int total) {
      long squares = 0;
      int emptiest = 0;
      int fullest = 0;
      int least = Integer.MAX_VALUE;
      int most = -1;
      for (int bin = 0; bin < bins.count(); bin++) {
        int inBin = counts[bin];
        squares += (long) inBin * inBin;
        if (inBin < least) {
          least = inBin;
          emptiest = bin;
        }
        if (inBin > most) {
          most = inBin;
          fullest = bin;
        }
      }
      double mean = (double) total / bins.count();
      int oddest = most - mean >= mean - least ? fullest : emptiest;
      double statistic = pearson(squares, bins.count(), total);
      // No statistic within five deviations fails, so a sound hash is spared the copy.
      boolean notable = statistic > bins.count() + 5 * Math.sqrt(2.0 * bins.count());
      return new BinCounts(
          bins,
          statistic,
          oddest,
          counts[oddest],
          notable ? new BinExcerpt(counts, bins.count(), oddest) : null);
    }

    static BinCounts ofGrid(Bins.Kind kind, int[] counts, int total) {
      return of(new Bins(kind, counts.length, 0, 0), counts, total);
    }
  }

  private static double pearson(long squares, int bins, int total) {
    return (double) squares * bins / total - total;
  }

  @Override
  public void measure(PoolSample sample, long[] values, int count) {
    if (count < PoolSample.FEWEST) {
      return;
    }
    pictureIsStale = false;
    int width = sample.width();
    int[] counts = new int[1 << widest(width, count)];
    measureWindows(
        sample,
        count,
        widest(width, count),
        skipped -> {
          Arrays.fill(counts, 0);
          return countWindow(values, count, skipped, width, counts);
        });
    measureGridAndDraw(sample, values, count);
  }

  /** The windows' counts add up over a pool's parts, so a faint bias gains from all of them. */
  @Override
  public void measurePart(PoolSample part, long[] values, int count) {
    int width = part.width();
    SummedWindows windows =
        summed.computeIfAbsent(
            part.view(), view -> new SummedWindows(width, widest(width, count), windowStep));
    windows.add(values, count);
    if (count >= PoolSample.FEWEST) {
      pictureIsStale = false;
      measureGridAndDraw(part, values, count);
    }
  }

  @Override
  public void measureParts(PoolSample whole) {
    SummedWindows windows = Objects.requireNonNull(summed.remove(whole.view()));
    measureWindows(whole, windows.total(), windows.bits(), windows::at);
  }

  private static int widest(int width, int count) {
    return Math.min(Math.min(width, WIDEST_WINDOW), Bits.log2(count / FEWEST_IN_BIN));
  }

  private void measureGridAndDraw(PoolSample sample, long[] values, int count) {
    int cells = Math.min(MOST_CELLS, count / (2 * FEWEST_IN_BIN));
    measureGrid(sample, values, count, PrimeGrid.atLeast(cells));
    if (pictureIsStale) {
      picture = draw(values, count);
    }
  }

  /**
   * Counts only the widest windows, {@code windowStep} bits apart. Every narrower window inside one
   * comes from adding up its counts, which costs nothing a key.
   */
  private void measureWindows(
      PoolSample sample, int count, int widest, IntFunction<int[]> windowAt) {
    int width = sample.width();
    int step = Math.min(windowStep, widest);
    int[] folded = new int[1 << (widest - 1)];
    int[] foldedAgain = new int[folded.length];
    BinCounts[] worstOfSize = new BinCounts[widest + 1];
    for (int skipped = 0; skipped < width; skipped += step) {
      int[] counts = windowAt.apply(skipped);
      for (int dropped = 0; dropped < step; dropped++) {
        int top = Math.floorMod(width - 1 - skipped - dropped, width);
        int[] wider = counts;
        int[] narrower = folded;
        for (int size = widest - dropped; size > 0; size--) {
          BinCounts known = worstOfSize[size];
          long squares = dropLowBit(wider, 1 << size, narrower);
          if (known == null || pearson(squares, 1 << size, count) > known.statistic()) {
            int bottom = Math.floorMod(top - size + 1, width);
            worstOfSize[size] =
                BinCounts.of(new Bins(Bins.Kind.WINDOW, 1 << size, bottom, top), wider, count);
          }
          wider = narrower;
          narrower = wider == folded ? foldedAgain : folded;
        }
        dropHighBit(counts, counts.length >> dropped);
      }
    }
    for (int size = 1; size <= widest; size++) {
      offer(sample, worstOfSize[size], count, width);
    }
  }

  /** Adds to a window's counts. Windows wrap around, from the hash's low bits to its high ones. */
  static int[] countWindow(long[] values, int count, int skipped, int width, int[] counts) {
    int size = Integer.numberOfTrailingZeros(counts.length);
    for (int i = 0; i < count; i++) {
      long rotated = (values[i] << skipped) | (values[i] >>> (width - skipped));
      counts[(int) (rotated >>> -size) & (counts.length - 1)]++;
    }
    return counts;
  }

  /** Adds up neighbouring bins, and returns the sum of their squares from the same pass. */
  private static long dropLowBit(int[] counts, int bins, int[] halved) {
    long squares = 0;
    for (int bin = 0; bin < bins / 2; bin++) {
      long even = counts[2 * bin];
      long odd = counts[2 * bin + 1];
      squares += even * even + odd * odd;
      halved[bin] = (int) (even + odd);
    }
    return squares;
  }

  private static void dropHighBit(int[] counts, int bins) {
    for (int bin = 0; bin < bins / 2; bin++) {
      counts[bin] += counts[bin + bins / 2];
    }
  }

  private void measureGrid(PoolSample sample, long[] values, int count, PrimeGrid grid) {
    if (!coversEvenly(sample, grid.cells(), count)) {
      return;
    }
    ScatteredShape shape = new ScatteredShape(grid, 1);
    int[] cells = new int[grid.cells()];
    int[] positions = new int[Long.SIZE];
    for (int i = 0; i < count; i++) {
      long bit = shape.bit(values[i], 0);
      cells[(int) (bit >>> 6)]++;
      positions[(int) bit & 63]++;
    }
    int[] rows = new int[grid.rows()];
    int[] columns = new int[grid.columns()];
    // A cell's index leaves the same remainders as the hashes in it.
    for (int cell = 0; cell < cells.length; cell++) {
      rows[grid.row(cell)] += cells[cell];
      columns[grid.column(cell)] += cells[cell];
    }
    offer(sample, BinCounts.ofGrid(Bins.Kind.ROWS, rows, count), count, 1);
    offer(sample, BinCounts.ofGrid(Bins.Kind.COLUMNS, columns, count), count, 1);
    offer(sample, BinCounts.ofGrid(Bins.Kind.CELLS, cells, count), count, 1);
    offer(sample, BinCounts.ofGrid(Bins.Kind.BIT_POSITIONS, positions, count), count, 1);
  }

  private void offer(PoolSample sample, BinCounts counts, int count, int pickedFrom) {
    double statistic = counts.statistic();
    double degrees = counts.bins().count() - 1.0;
    double log10p =
        Tails.worstOf(pickedFrom, Tails.pearson(statistic, counts.bins().count(), count));
    pictureIsStale |=
        worst.offer(
            new Measurement(
                Check.DISTRIBUTION,
                count,
                statistic,
                degrees,
                Math.min(1, Math.sqrt(Math.max(0, statistic - degrees) / count / degrees)),
                log10p,
                new Observation.Spread(
                    sample.pool(),
                    sample.view(),
                    counts.bins(),
                    counts.oddest(),
                    counts.inOddest(),
                    counts.excerpt())));
  }

  private static CountMatrix draw(long[] values, int count) {
    PrimeGrid grid = PrimeGrid.atLeast(DRAWN_CELLS);
    int[] cells = new int[grid.cells()];
    for (int i = 0; i < count; i++) {
      cells[grid.row(values[i]) * grid.columns() + grid.column(values[i])]++;
    }
    double mean = (double) count / cells.length;
    return new CountMatrix(
        grid.columns(),
        count,
        mean,
        Math.sqrt(mean * (1 - 1.0 / cells.length)),
        Arrays.stream(cells).boxed().toList(),
        List.of());
  }

  @Override
  public Measurement worst() {
    return worst.measurement().drawnAs(picture);
  }
}
