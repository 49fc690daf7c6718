package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.battery.Reduction;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import dev.murmurlab.workbench.internal.results.FitTable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code --buckets} and {@code --reduce}, and lists the reductions for completion. */
public final class TableArgument implements Iterable<String> {
  /** No side starts with 0, so {@code 0x400} is a number. */
  private static final Pattern GRID = Pattern.compile("([1-9]\\d{0,8}) *[xX×] *(\\d{1,9})");

  private static final List<String> REDUCTIONS =
      Arrays.stream(Reduction.values()).map(FitTable::nameOf).toList();

  /** The table that the two options name. */
  public static FitTable parse(String buckets, String reduce) {
    String reduction = reduce.toLowerCase(Locale.ROOT).replace('_', '-');
    if (!REDUCTIONS.contains(reduction)) {
      throw new InputException(
          "--reduce is one of %s, not %s"
              .formatted(String.join(", ", REDUCTIONS), MessageText.quote(reduce)));
    }
    Matcher grid = GRID.matcher(buckets.strip());
    FitTable table;
    if (!grid.matches()) {
      table = new FitTable(count(buckets), List.of(), reduction);
    } else if (reduction.equals(FitTable.nameOf(Reduction.MOD))) {
      int rows = Integer.parseInt(grid.group(1));
      int columns = Integer.parseInt(grid.group(2));
      table = new FitTable((long) rows * columns, List.of(rows, columns), reduction);
    } else {
      throw new InputException(
          "a grid is addressed by mod, as the filter's is; for %s give --buckets as one number"
              .formatted(reduction));
    }
    // The library knows which sizes and sides are allowed.
    return new FitTable(InputException.ifRefused(table::shape).buckets(), table.grid(), reduction);
  }

  private static long count(String buckets) {
    try {
      return WholeNumbers.parseSigned(buckets);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "--buckets is a number from 2 to 2147483648, or a prime grid such as 479x443, not "
              + MessageText.quote(buckets),
          e);
    }
  }

  @Override
  public Iterator<String> iterator() {
    return REDUCTIONS.iterator();
  }
}
