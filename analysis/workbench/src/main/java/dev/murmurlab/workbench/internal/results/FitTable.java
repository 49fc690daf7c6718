package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Reduction;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * The user's table in a run of {@code fit}.
 *
 * @param buckets how many buckets it has
 * @param grid the rows and the columns of a prime grid; empty for any other table
 * @param reduce the reduction, as {@code --reduce} names it
 */
public record FitTable(long buckets, List<Integer> grid, String reduce) implements Serializable {
  /** A reduction's name on the command line and in results. */
  public static String nameOf(Reduction reduction) {
    return reduction.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The table, for the library. */
  public BucketTable shape() {
    return grid.isEmpty()
        ? BucketTable.of(
            buckets, Reduction.valueOf(reduce.toUpperCase(Locale.ROOT).replace('-', '_')))
        : BucketTable.grid(grid.get(0), grid.get(1));
  }

  /** The size, as {@code --buckets} takes it. */
  public String size() {
    return grid.isEmpty() ? Long.toString(buckets) : grid.get(0) + "x" + grid.get(1);
  }

  /** The size in a sentence, such as "12 buckets". */
  public String inWords() {
    return grid.isEmpty()
        ? String.format(Locale.ROOT, "%,d buckets", buckets)
        : "a " + size() + " grid";
  }
}
