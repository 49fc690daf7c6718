package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.workbench.internal.results.subject.Trial;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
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

  void print(SweepResults sweep) {
    List<Point> shown = sweep.points();
    out.printf(
        "%,d points on the %s.%n",
        shown.size(), Trial.setting(sweep.profile() + " profile", sweep.depth()));
    if (!sweep.keySets().isEmpty()) {
      WrappedText.print(out, "Strength on these key sets alone: " + String.join(", ", sweep.keySets()) + ".");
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
    TextTable table =
        new TextTable(
                Stream.concat(Stream.of(names, "strength"), checks.stream()).toArray(String[]::new))
            .alignRight(IntStream.rangeClosed(1, checks.size() + 1).toArray());
    Point original = sweep.original().orElse(null);
    for (Point point : shown) {
      String values =
          Ascii.truncate(MessageText.oneLine(String.join(", ", point.values())), 19, "…");
      List<String> row =
          new ArrayList<>(
              List.of(
                  values + (point.equals(original) ? " *" : ""), text(point.trial().strength())));
      checks.forEach(check -> row.add(text(point.trial().checkStrengths().get(check))));
      table.add(row.toArray(String[]::new));
    }
    table.print(out);
    out.println();
    WrappedText.print(
        out,
        (original != null && shown.contains(original) ? "* marks the original. " : "")
            + Glossary.STRENGTH);
  }

  private static String text(@Nullable StoredStrength strength) {
    return strength == null ? "" : strength.text();
  }
}
