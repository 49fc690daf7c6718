package dev.murmurlab.workbench.internal.cli.print;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a sweep: every point of a short one, and the strongest of a long one. */
record SweepPrinter(PrintWriter out) {
  private static final int MOST_ROWS = 64;
  private static final int STRONGEST = 12;
  private static final String ORIGINAL = " *";

  void print(SweepResults sweep) {
    List<Point> shown = sweep.points();
    out.printf(
        "%,d points on the %s.%n",
        shown.size(), Trial.setting(sweep.profile() + " profile", sweep.depth()));
    if (!sweep.keySets().isEmpty()) {
      WrappedText.print(
          out, "Strength on these key sets alone: " + String.join(", ", sweep.keySets()) + ".");
    }
    if (shown.size() > MOST_ROWS) {
      out.println("These are the strongest; points.csv has them all.");
      shown =
          shown.stream()
              .sorted(
                  comparing(
                      point -> point.trial().strength(),
                      Comparator.nullsLast(Comparator.reverseOrder())))
              .limit(STRONGEST)
              .toList();
    }
    out.println();
    List<String> checks = sweep.checksGraded();
    String names = sweep.axes().stream().map(SweepResults.Axis::name).collect(joining(", "));
    List<String> figures = Stream.concat(Stream.of("strength"), checks.stream()).toList();
    int room = WrappedText.COLUMNS - figures.stream().mapToInt(SweepPrinter::width).sum();
    SweepLabels labels = new SweepLabels(sweep.axes(), shown, room - ORIGINAL.length());
    TextTable table =
        new TextTable(
                Stream.concat(Stream.of(Ascii.truncate(names, room, "…")), figures.stream())
                    .toArray(String[]::new))
            .alignRight(IntStream.rangeClosed(1, figures.size()).toArray());
    Point original = sweep.original().orElse(null);
    for (Point point : shown) {
      List<String> row =
          new ArrayList<>(
              List.of(
                  labels.of(point) + (point.equals(original) ? ORIGINAL : ""),
                  text(point.trial().strength())));
      checks.forEach(check -> row.add(text(point.trial().checkStrengths().get(check))));
      table.add(row.toArray(String[]::new));
    }
    table.print(out);
    out.println();
    if (!labels.key().isEmpty()) {
      labels.key().forEach(line -> WrappedText.print(out, line));
      out.println();
    }
    WrappedText.print(
        out,
        (original != null && shown.contains(original) ? "* marks the original. " : "")
            + Glossary.STRENGTH);
  }

  /** The most that a column of strengths takes, with the gap before it. */
  private static int width(String heading) {
    return 2 + Math.max(heading.length(), "≥ 20.0".length());
  }

  private static String text(@Nullable StoredStrength strength) {
    return strength == null ? "" : strength.text();
  }
}
