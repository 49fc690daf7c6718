package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Figures.HeatMap;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.View;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one trial.
 *
 * @param mostCollisions the largest count in the run, so that all its hashes have one scale
 */
public record TrialCharts(String hash, Trial trial, double mostCollisions) {
  /** The experiment that every hash has a map of, as panes.js calls it. */
  private static final String FIXED = "fixed";

  private static final double FEWEST_COLLISIONS = 0.1;

  /** The largest count of collisions, observed or expected, that the figures of these have. */
  public static double mostCollisions(List<VariantResult> variants) {
    return variants.stream()
        .flatMap(each -> each.trials().stream())
        .flatMap(each -> figures(each).collisions().stream())
        .mapToDouble(count -> Math.max((double) count.observed(), count.expected()))
        .max()
        .orElse(0);
  }

  private static Figures figures(Trial trial) {
    return Objects.requireNonNullElse(trial.figures(), Figures.NONE);
  }

  /** The same sections for every trial. */
  public List<Section> sections() {
    Figures figures = figures(trial);
    HeatMap bins = figures.failedBins();
    String spread = bins == null ? "Grid occupancy of " + hash : "Where " + hash + " is uneven";
    return List.of(
        flips("avalanche", figures.fixedAvalanche()),
        flips("independence", figures.fixedIndependence()),
        section(
            spread,
            Optional.ofNullable(bins == null ? figures.occupancy() : bins)
                .map(
                    map ->
                        HeatMaps.of(
                            "distribution",
                            spread,
                            trial.setting(),
                            map,
                            bins == null ? "row" : "row of bins",
                            bins == null ? "column" : "bin in the row",
                            List.of()))),
        section(
            "Collisions of " + hash,
            figures.collisions().isEmpty()
                ? Optional.empty()
                : Optional.of(
                    new Chart(
                        "collisions",
                        "Collisions of " + hash,
                        "Each key set's worst count of many in "
                            + trial.setting()
                            + ", so noise lies a little above the line. Counts below 0.1 are drawn at 0.1.",
                        this::collisions))));
  }

  private static Section section(String title, Optional<? extends Block> figure) {
    return figure
        .map(each -> new Section("figure", "", each))
        .orElse(new Section("missing", title, new Paragraph("This trial did not measure it.")));
  }

  /** The trial's own worst map, and then those that it shows beside another hash. */
  private Section flips(String check, @Nullable HeatMap fixed) {
    List<View> views = new ArrayList<>();
    String failed = trial.witnessOf(check).map(Finding::keys).orElse("");
    flipMap(check, check, figures(trial)).ifPresent(chart -> views.add(new View(failed, chart)));
    if (!views.isEmpty() && failed.isEmpty() && fixed != null) {
      views.add(
          new View(FIXED, flipMap(check, check + "/" + FIXED, fixed, "input bit", List.of())));
    }
    trial
        .counterpartsByKeySet()
        .forEach(
            (keys, maps) ->
                flipMap(check, check + "/" + keys, maps)
                    .ifPresent(chart -> views.add(new View(keys, chart))));
    return section(
        title(check), views.isEmpty() ? Optional.empty() : Optional.of(new Block.Views(views)));
  }

  private Optional<Chart> flipMap(String check, String name, Figures figures) {
    List<Integer> bits = Objects.requireNonNullElse(figures.avalancheInputBits(), List.of());
    String rows =
        bits.isEmpty() ? "place among the input bits that the caption names" : "input bit";
    return Optional.ofNullable(
            check.equals("avalanche") ? figures.avalanche() : figures.independence())
        .map(map -> flipMap(check, name, map, rows, bits));
  }

  private Chart flipMap(String check, String name, HeatMap map, String rows, List<Integer> bits) {
    boolean ofInputs = check.equals("avalanche");
    return HeatMaps.of(
        name,
        title(check),
        trial.setting(),
        map,
        ofInputs ? rows : "output bit",
        "output bit",
        ofInputs ? bits : List.of());
  }

  private String title(String check) {
    return Character.toUpperCase(check.charAt(0)) + check.substring(1) + " of " + hash;
  }

  private Drawing collisions() {
    Set<List<String>> failed =
        Evidence.of(trial).with(Verdict.FAIL).stream()
            .filter(finding -> finding.check().equals("collisions"))
            .map(finding -> List.of(finding.keys(), finding.measure()))
            .collect(Collectors.toSet());
    List<Double> span = List.of(FEWEST_COLLISIONS, Math.max(100, mostCollisions));
    Scale expected = Scale.logarithmic("expected collisions", span);
    Canvas canvas = new Canvas(HeatMaps.SIDE + Plot.MARGINS);
    Plot plot =
        new Plot(canvas, HeatMaps.SIDE, expected, Scale.logarithmic("observed collisions", span));
    plot.line(
        List.of(expected.first(), expected.first(), expected.last(), expected.last()),
        Colour.GREY,
        false);
    Map<String, Mark> keys = new TreeMap<>();
    for (Figures.Collisions count : figures(trial).collisions()) {
      boolean fails = failed.contains(List.of(count.keys(), count.measure()));
      Mark mark =
          fails ? new Mark(Form.TRIANGLE, 9, Colour.BAD) : new Mark(Form.CIRCLE, 8, Colour.GOOD);
      keys.put(fails ? "failed" : "did not fail", mark);
      plot.point(
          mark,
          count.expected(),
          (double) count.observed(),
          "%s, %s\n%s observed, %s expected"
              .formatted(
                  count.keys(),
                  count.measure(),
                  Format.count(count.observed()),
                  Format.number(count.expected())),
          null);
    }
    canvas.legend(keys);
    return canvas.drawing();
  }
}
