package dev.murmurlab.workbench.internal.report.content;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.chart.SweepCharts;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The report of {@code sweep}. */
record SweepContent(SweepRun run) implements RunContent {
  private static final int MOST_IN_A_TERMINAL = 64;

  @Override
  public Outline outline() {
    SweepResults sweep = run.sweep();
    SweepCharts charts = new SweepCharts(sweep);
    List<Section> sections = new ArrayList<>();
    if (sweep.checksGraded().size() > 1) {
      sections.add(
          new Section(
              "checks",
              "Each check",
              sweep.checksGraded().stream().<Block>map(charts::of).toList()));
    }
    SweepPoints points = new SweepPoints(sweep);
    boolean many = sweep.points().size() > MOST_IN_A_TERMINAL;
    if (many) {
      sections.add(new Section("strongest", "The strongest", points.strongest()).alsoInTerminal());
    }
    sections.add(
        new Section(
            "matrix", "Every point", List.of(points.table("points", "", sweep.points())), !many));
    if (!sweep.changes().isEmpty()) {
      sections.add(
          new Section("changes", "Better or worse", points.changes(), sweep.isFlat() && !many));
    }
    sections.add(new Section("details", "In detail", points.panes()));
    sections.add(AboutSection.of(run.provenance(), true));
    String varied = sweep.axes().stream().map(Axis::name).collect(joining(" and "));
    String headline =
        "What %s %s to %s"
            .formatted(varied, sweep.axes().size() == 1 ? "does" : "do", sweep.subject());
    return new Outline(
        "sweep",
        headline,
        run.conclusion(),
        List.of(facts(), charts.overall(), new Paragraph(Glossary.STRENGTH)),
        sections);
  }

  @Override
  public Sheet findings() {
    List<List<Object>> rows = new ArrayList<>();
    for (Point point : run.sweep().points()) {
      rows.addAll(HashSheet.rows(point.name(), Role.CANDIDATE, "screening", point.trial()));
    }
    return new Sheet(HashSheet.COLUMNS, rows);
  }

  @Override
  public Map<String, Sheet> otherSheets() {
    return Map.of(SweepResults.SHEET, new SweepPoints(run.sweep()).sheet());
  }

  @Override
  public List<Suite> suites() {
    Suite.Case graded =
        Suite.Case.of("grades every point", run.outcome() == Outcome.PASS, run.conclusion());
    return List.of(new Suite("murmurlab sweep", List.of(graded)));
  }

  private Facts facts() {
    SweepResults sweep = run.sweep();
    String grid =
        sweep.axes().stream()
            .map(
                axis -> Format.count(axis.values().size(), "value of ", "values of ") + axis.name())
            .collect(joining(" × "));
    String sizes =
        (sweep.depth() < 0 ? "1/" : "")
            + Format.count(1L << Math.abs(sweep.depth()))
            + " × the profile's samples";
    return new Facts(
        List.of(
            new Fact("Points", Format.count(sweep.points().size()), grid),
            new Fact(
                "Tested with",
                Trial.setting(sweep.profile(), sweep.depth()),
                sweep.depth() == 0 ? "" : sizes),
            new Fact("Checks", listOrAll(sweep.checks())),
            new Fact("Key sets", listOrAll(sweep.keySets()))));
  }

  private static String listOrAll(List<String> names) {
    return names.isEmpty() ? "all" : String.join(", ", names);
  }
}
