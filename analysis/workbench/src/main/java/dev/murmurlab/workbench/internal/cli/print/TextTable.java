package dev.murmurlab.workbench.internal.cli.print;

import com.google.common.base.Strings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;

/** Columns of text, each as wide as its widest cell. */
public final class TextTable {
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
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElseThrow());
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int i = 0; i < widths.length; i++) {
        line.add(
            rightAligned.get(i)
                ? Strings.padStart(row.get(i), widths[i], ' ')
                : Strings.padEnd(row.get(i), widths[i], ' '));
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
