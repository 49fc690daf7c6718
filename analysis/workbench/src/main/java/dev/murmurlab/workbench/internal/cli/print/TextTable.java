package dev.murmurlab.workbench.internal.cli.print;

import com.google.common.base.Strings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Columns of text, each as wide as its widest cell. */
public final class TextTable {
  /** Beside very long names, a wrapped column still gets this much. */
  private static final int NARROWEST = 20;

  private final List<List<String>> rows = new ArrayList<>();
  private final BitSet rightAligned = new BitSet();

  public TextTable(String... headings) {
    add(headings);
  }

  public TextTable alignRight(int... columns) {
    Arrays.stream(columns).forEach(rightAligned::set);
    return this;
  }

  public void add(String... cells) {
    rows.add(List.of(cells));
  }

  public void print(PrintWriter out) {
    print(out, false);
  }

  /** Prints with the last column's text wrapped, to fit the terminal. */
  public void printWrapped(PrintWriter out) {
    print(out, true);
  }

  private void print(PrintWriter out, boolean wraps) {
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElseThrow());
    int padded = wraps ? widths.length - 1 : widths.length;
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < padded; i++) {
        line.append(
                rightAligned.get(i)
                    ? Strings.padStart(row.get(i), widths[i], ' ')
                    : Strings.padEnd(row.get(i), widths[i], ' '))
            .append("  ");
      }
      String indent = System.lineSeparator() + " ".repeat(line.length());
      if (wraps) {
        int room = Math.max(NARROWEST, WrappedText.COLUMNS - line.length());
        line.append(String.join(indent, WrappedText.lines(row.get(padded), room)));
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
