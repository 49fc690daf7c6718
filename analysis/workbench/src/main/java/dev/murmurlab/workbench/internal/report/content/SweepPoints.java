package dev.murmurlab.workbench.internal.report.content;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.murmurlab.workbench.internal.report.chart.SweepCharts;
import dev.murmurlab.workbench.internal.report.content.hash.ContrastBlocks;
import dev.murmurlab.workbench.internal.report.content.hash.TrialDetails;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Pane;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every point of a sweep: in a table, in points.csv, and one at a time. */
record SweepPoints(SweepResults sweep) {
  private static final int STRONGEST = 12;

  Table strongest() {
    return table(
        "strongest",
        "The strongest points; points.csv has them all",
        sweep.points().stream()
            .sorted(
                comparing(
                    point -> point.trial().strength(),
                    Comparator.nullsLast(Comparator.reverseOrder())))
            .limit(STRONGEST)
            .toList());
  }

  Table table(String name, String title, List<Point> points) {
    List<String> checks = sweep.checksGraded();
    List<Column> columns =
        new ArrayList<>(sweep.axes().stream().map(Axis::name).map(Column::text).toList());
    columns.addAll(List.of(Column.text("verdict").asDetail(), Column.number("strength")));
    checks.forEach(check -> columns.add(Column.number(check)));
    Point original = sweep.original().orElse(null);
    List<List<Cell>> rows = new ArrayList<>();
    for (Point point : points) {
      Trial trial = point.trial();
      List<Cell> row = new ArrayList<>();
      for (int i = 0; i < sweep.axes().size(); i++) {
        String value = point.values().get(i);
        Cell cell = Cell.of(value, sweep.axes().get(i).values().indexOf(value));
        row.add(i == 0 ? cell.opening(SweepCharts.paneKey(point)) : cell);
      }
      if (point.equals(original)) {
        row.set(0, row.get(0).withTone(Cell.Tone.STRONG).withAside("original"));
      }
      row.add(Cell.verdict(trial.verdict()));
      row.add(Cell.strength(trial.strength()));
      checks.forEach(check -> row.add(Cell.strength(trial.checkStrengths().get(check))));
      rows.add(row);
    }
    return new Table(name, title, false, columns, rows);
  }

  /** The points that differ from the original in any experiment. */
  List<Block> changes() {
    Map<String, Point> byName =
        sweep.points().stream().collect(toMap(Point::name, point -> point, (first, twin) -> first));
    List<Contrast> changes = sweep.changes();
    return List.of(
        new Paragraph(
            "Each point against %s, where they differ. %s"
                .formatted(changes.get(0).a(), ContrastBlocks.RULE)),
        ContrastBlocks.summary(
            List.of("point"),
            changes,
            change -> {
              Point point = requireNonNull(byName.get(change.b()));
              return List.of(
                  Cell.of(sweep.label(point), sweep.points().indexOf(point))
                      .opening(SweepCharts.paneKey(point)));
            }));
  }

  Sheet sheet() {
    List<String> checks = sweep.checksGraded();
    List<String> own =
        new ArrayList<>(List.of("verdict", "strength", "atLeast", "original", "name"));
    checks.forEach(check -> own.addAll(List.of(check, check + "AtLeast")));
    own.addAll(List.of("reason", "command", "worse", "better"));
    // A parameter may have the name of one of our columns.
    Stream<String> varied =
        sweep.axes().stream()
            .map(Axis::name)
            .map(name -> own.contains(name) ? "params." + name : name);
    Point original = sweep.original().orElse(null);
    List<List<Object>> rows = new ArrayList<>();
    for (Point point : sweep.points()) {
      Trial trial = point.trial();
      List<Object> row = new ArrayList<>(point.values().stream().map(SweepPoints::value).toList());
      row.add(Format.word(trial.verdict()));
      row.addAll(cells(trial.strength()));
      row.addAll(List.of(point.equals(original), point.name()));
      checks.forEach(check -> row.addAll(cells(trial.checkStrengths().get(check))));
      Contrast change = point.change();
      row.addAll(
          Sheet.row(
              trial.reason(),
              trial.command(),
              change == null ? null : change.worse(),
              change == null ? null : change.better()));
      rows.add(row);
    }
    return new Sheet(Stream.concat(varied, own.stream()).toList(), rows);
  }

  Block.Panes panes() {
    List<Pane> panes =
        sweep.points().stream()
            .map(point -> new Pane(SweepCharts.paneKey(point), sweep.label(point), parts(point)))
            .toList();
    Paragraph where =
        new Paragraph(
            "report.html has each point's findings and definition, and points.csv its figures.");
    return new Block.Panes(
        panes,
        SweepCharts.paneKey(
            new SweepCharts(sweep).best().or(sweep::original).orElse(sweep.points().get(0))),
        "",
        List.of(new Section("", "Each point", where)));
  }

  private List<Section> parts(Point point) {
    Trial trial = point.trial();
    List<Fact> facts = new ArrayList<>();
    String tally =
        point.failures()
            + " of "
            + Format.count(point.findings(), "finding", "findings")
            + " failed";
    facts.add(
        new Fact(
            "Verdict",
            Format.word(trial.verdict()),
            Objects.requireNonNullElse(trial.error(), tally)));
    facts.addAll(TrialDetails.strengths(trial));
    String definition = point.definition();
    return List.of(
        new Section("identity", sweep.label(point), new Facts(facts)),
        new Section(
            "definition",
            definition == null ? "Mixer" : "Variant file",
            new Code(definition == null ? point.name() : definition.strip())),
        new Section(
            "witnesses",
            "Witnesses",
            TrialDetails.witnesses(trial, "the trial, with every finding")),
        new Section(
            "findings",
            "",
            TrialDetails.findings("The most telling findings of " + sweep.label(point), trial)));
  }

  /** Small whole numbers are numbers to a spreadsheet, and all else stays text. */
  private static Object value(String text) {
    return text.matches("-?\\d{1,15}") ? Long.valueOf(text) : text;
  }

  private static List<Object> cells(@Nullable StoredStrength strength) {
    return strength == null ? List.of("", "") : List.of(strength.log2(), strength.atLeast());
  }
}
