package dev.murmurlab.workbench.internal.report.render;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Strings;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table in aligned text. Its widest columns wrap until it fits, and notes go under their rows.
 */
final class TerminalTable {
  private static final String GAP = "  ";

  /** A longer word widens no column, and pushes the rest of its own line aside. */
  private static final int LONGEST_WORD = 34;

  private final Table table;
  private final int[] shown;
  private final int[] widths;

  TerminalTable(Table table) {
    this.table = table;
    shown =
        IntStream.range(0, table.columns().size())
            .filter(i -> !table.columns().get(i).detail())
            .toArray();
    widths = Arrays.stream(shown).map(column -> longest(column, TerminalText.COLUMNS)).toArray();
    int[] least =
        Arrays.stream(shown).map(column -> Math.min(LONGEST_WORD, longest(column, 1))).toArray();
    int over =
        Arrays.stream(widths).sum() + GAP.length() * (shown.length - 1) - TerminalText.COLUMNS;
    for (; over > 0; over--) {
      IntStream.range(0, shown.length)
          .filter(i -> widths[i] > least[i])
          .boxed()
          .max(comparingInt(i -> widths[i] - least[i]))
          .ifPresent(i -> widths[i]--);
    }
  }

  String text() {
    StringBuilder text = new StringBuilder(lines(column -> table.columns().get(column).heading()));
    for (List<Cell> row : table.rows()) {
      text.append(lines(column -> words(row.get(column))));
      Arrays.stream(shown)
          .filter(this::isText)
          .forEach(
              column ->
                  text.append(TerminalText.prose(row.get(column).note(), "        ", "        ")));
    }
    return text.toString();
  }

  private String lines(IntFunction<String> cell) {
    List<List<String>> cells =
        IntStream.range(0, shown.length)
            .mapToObj(i -> TerminalText.lines(cell.apply(shown[i]), widths[i]))
            .toList();
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < cells.stream().mapToInt(List::size).max().orElse(0); line++) {
      StringJoiner parts = new StringJoiner(GAP);
      for (int i = 0; i < shown.length; i++) {
        String part = line < cells.get(i).size() ? cells.get(i).get(line) : "";
        parts.add(
            isText(shown[i])
                ? Strings.padEnd(part, widths[i], ' ')
                : Strings.padStart(part, widths[i], ' '));
      }
      text.append(parts.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** The longest line of a column, if it is wrapped at that width. */
  private int longest(int column, int width) {
    return Stream.concat(
            Stream.of(table.columns().get(column).heading()),
            table.rows().stream().map(row -> words(row.get(column))))
        .flatMap(text -> TerminalText.lines(text, width).stream())
        .mapToInt(String::length)
        .max()
        .orElse(1);
  }

  private boolean isText(int column) {
    return table.columns().get(column).align() == Block.Align.LEFT;
  }

  private static String words(Cell cell) {
    return TerminalText.withRemark(cell.text(), cell.aside());
  }
}
