package dev.murmurlab.workbench.internal.report.content.hash;

import dev.murmurlab.battery.Comparison;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Contrast.Difference;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** How a report shows that one hash is better or worse than another. */
public final class ContrastBlocks {
  /** What worse and better mean. */
  public static final String RULE =
      ("An experiment is one check on one key set. A hash is worse in it if it fails where the other passes, or with a clearly larger fault, so"
              + " a fault that both share hides no other. Two runs of one hash differ in any experiment at most %s%% of the time.")
          .formatted(Format.number(100 * Comparison.FALSE_ALARM_RATE));

  private static final int NAMED = 2;

  private ContrastBlocks() {}

  /** A row for each contrast, after the cells that {@code name} gives it under those headings. */
  public static Table summary(
      List<String> headings, List<Contrast> contrasts, Function<Contrast, List<Cell>> name) {
    List<Column> columns = new ArrayList<>(headings.stream().map(Column::text).toList());
    columns.addAll(
        List.of(
            Column.text("worse in"), Column.text("better in"), Column.number("same").asDetail()));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contrast contrast : contrasts) {
      List<Cell> row = new ArrayList<>(name.apply(contrast));
      row.addAll(
          List.of(names(contrast, true), names(contrast, false), Cell.count(contrast.same())));
      rows.add(row);
    }
    return new Table("changes", "", false, columns, rows);
  }

  private static Cell names(Contrast contrast, boolean worse) {
    int count = worse ? contrast.worse() : contrast.better();
    if (contrast.error() != null) {
      return worse ? Cell.verdict(Outcome.ERROR).withNote(contrast.error()) : Cell.BLANK;
    }
    return count == 0
        ? Cell.BLANK
        : Cell.of(contrast.names(worse, NAMED), count)
            .withTone(worse ? Cell.Tone.FAIL : Cell.Tone.PASS);
  }

  /** Differences with both results, under the hashes' names. */
  public static Table differences(
      String name, String title, Contrast contrast, List<Difference> shown) {
    boolean alike = contrast.a().equals(contrast.b());
    List<Column> columns =
        List.of(
            Column.text("experiment"),
            Column.text(alike ? "in A" : contrast.a()),
            Column.text(alike ? "in B" : contrast.b()));
    return new Table(
        contrast.b() + "/" + name,
        title,
        false,
        columns,
        shown.stream()
            .map(
                each ->
                    List.of(
                        Cell.of(each.name())
                            .withTone(each.worse() ? Cell.Tone.FAIL : Cell.Tone.PASS),
                        Cell.of(each.a()),
                        Cell.of(each.b())))
            .toList());
  }
}
