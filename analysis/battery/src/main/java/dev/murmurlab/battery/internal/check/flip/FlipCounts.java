package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.flip.FlipCheck.Screen;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The first stage's counts for one screen: a row for each input bit. */
final class FlipCounts {
  private static final int MOST_ROWS_DRAWN = 64;

  private final Screen screen;
  private final FlipCounter counter;
  private final int width;
  private final int[][] rows;

  FlipCounts(Screen screen, Set<Check> checks, FlipSampler sampler, FlipCounter counter) {
    this.screen = screen;
    this.counter = counter;
    width = counter.width();
    int[][] counts = new int[screen.bits().size()][counter.cells()];
    FlipSampler.Sink sink =
        (row, differences, count) -> {
          if (checks.contains(Check.INDEPENDENCE)) {
            counter.addPairs(differences, count, counts[row]);
          } else {
            counter.addSingles(differences, count, counts[row]);
          }
        };
    if (screen.byBytes()) {
      sampler.sampleBytes(screen.bases(), screen.bits(), screen.samples(), sink);
    } else {
      sampler.sample(screen.bases(), screen.bits(), 0, screen.samples(), sink);
    }
    rows = counts;
  }

  /** An input bit with one output bit, {@code low == high}, or with a pair. */
  record Cell(FlipCounts counts, int row, int low, int high, double deviations) {
    Screen screen() {
      return counts.screen;
    }

    int inputBit() {
      return screen().bits().get(row);
    }

    int odd() {
      return counts.rows[row][counts.counter.cell(low, high)];
    }

    /** The bits that are all but certain in the row of which this cell is the worst. */
    double certainBits() {
      int samples = screen().samples();
      if (deviations <= CertainBits.LEAST_BIAS * Math.sqrt(samples)) {
        return 0;
      }
      return low == high
          ? CertainBits.ofSingles(counts.counter, counts.rows[row], samples)
          : CertainBits.ofPairs(counts.counter, counts.rows[row], samples);
    }

    CountMatrix picture() {
      return low == high ? counts.avalancheAround(row) : counts.independenceOf(row);
    }
  }

  /** Each row's cell that is furthest from half. */
  List<Cell> worstCells(Check check) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      cells.add(worstCell(row, check == Check.INDEPENDENCE));
    }
    return cells;
  }

  private Cell worstCell(int row, boolean pairs) {
    int[] counts = rows[row];
    int samples = screen.samples();
    int furthest = -1;
    int worstLow = 0;
    int worstHigh = 0;
    for (int low = 0; low < width; low++) {
      int start = counter.cell(low, 0);
      int end = pairs ? width : low + 1;
      for (int high = pairs ? low + 1 : low; high < end; high++) {
        int distance = Math.abs(2 * counts[start + high] - samples);
        if (distance > furthest) {
          furthest = distance;
          worstLow = low;
          worstHigh = high;
        }
      }
    }
    return new Cell(this, row, worstLow, worstHigh, furthest / Math.sqrt(samples));
  }

  CountMatrix avalancheAround(int row) {
    int drawn = Math.min(MOST_ROWS_DRAWN, rows.length);
    int first = Math.min(row - row % MOST_ROWS_DRAWN, rows.length - drawn);
    List<Integer> counts = new ArrayList<>();
    for (int i = first; i < first + drawn; i++) {
      for (int bit = 0; bit < width; bit++) {
        counts.add(rows[i][counter.cell(bit, bit)]);
      }
    }
    return matrix(counts, screen.bits().subList(first, first + drawn));
  }

  /** A bit is not paired with itself, so the diagonal is drawn as neutral. */
  CountMatrix independenceOf(int row) {
    List<Integer> counts = new ArrayList<>();
    for (int a = 0; a < width; a++) {
      for (int b = 0; b < width; b++) {
        int apart = rows[row][counter.cell(Math.min(a, b), Math.max(a, b))];
        counts.add(a == b ? screen.samples() / 2 : screen.samples() - apart);
      }
    }
    return matrix(counts, List.of());
  }

  private CountMatrix matrix(List<Integer> counts, List<Integer> inputBits) {
    int samples = screen.samples();
    return new CountMatrix(
        width, samples, samples / 2.0, Math.sqrt(samples) / 2, List.copyOf(counts), inputBits);
  }
}
