package dev.murmurlab.workbench.internal.report.chart;

import static java.util.stream.Collectors.toSet;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Figures.HeatMap;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The figures of one trial. */
public final class TrialCharts {
  private TrialCharts() {}

  /** A heat map with the names of its axes, and its rows' numbers unless they count from 0. */
  record Labelled(HeatMap map, String rows, String columns, List<Integer> rowNumbers) {}

  /** A count of collisions, and whether the battery failed it. */
  record Count(Figures.Collisions count, boolean failed) {}

  /**
   * The same sections for every trial. A trial on its own shows the flips that did worst, which are
   * in those marked "alone". Beside another it shows one fixed experiment, in those marked
   * "paired".
   */
  public static List<Section> of(String hash, Trial trial) {
    Figures figures = Objects.requireNonNullElse(trial.figures(), Figures.NONE);

    List<Integer> bits = Objects.requireNonNullElse(figures.avalancheInputBits(), List.of());
    String rows =
        bits.isEmpty() ? "place among the input bits that the caption names" : "input bit";
    Section avalanche =
        heatMap("Avalanche of " + hash, figures.avalanche(), rows, "output bit", bits);
    Section independence = pairs(hash, figures.independence());
    // Runs of the first release kept only the worst flips.
    boolean hasFixed = figures.fixedAvalanche() != null;
    return List.of(
        marked("alone", avalanche),
        marked("alone", independence),
        marked(
            "paired",
            hasFixed
                ? heatMap(
                    "Avalanche of " + hash,
                    figures.fixedAvalanche(),
                    "input bit",
                    "output bit",
                    List.of())
                : avalanche),
        marked("paired", hasFixed ? pairs(hash, figures.fixedIndependence()) : independence),
        figures.failedBins() != null
            ? heatMap(
                "Where " + hash + " is uneven",
                figures.failedBins(),
                "row of bins",
                "bin in the row",
                List.of())
            : heatMap("Grid occupancy of " + hash, figures.occupancy(), "row", "column", List.of()),
        collisions("Collisions of " + hash, figures.collisions(), trial));
  }

  private static Section pairs(String hash, @Nullable HeatMap map) {
    return heatMap("Independence of " + hash, map, "output bit", "output bit", List.of());
  }

  private static Section marked(String mark, Section section) {
    return new Section(section.id() + " " + mark, section.title(), section.blocks());
  }

  private static Section heatMap(
      String title, @Nullable HeatMap map, String rows, String columns, List<Integer> rowNumbers) {
    if (map == null) {
      return missing(title);
    }
    double farthest =
        map.counts().stream().mapToDouble(n -> Math.abs(n - map.expected())).max().orElse(0);
    // The largest of n standard normal deviates seldom passes the root of 2 ln n by much.
    double noise = Math.sqrt(2 * Math.log(map.counts().size()));
    String caption =
        "%s. The farthest cell is %sσ from ideal; noise reaches about %sσ."
            .formatted(
                map.title(), Format.number(farthest / map.deviation()), Format.fixed(noise, 0));
    return figure(
        new Chart("heatMap", title, caption, new Labelled(map, rows, columns, rowNumbers)));
  }

  private static Section collisions(String title, List<Figures.Collisions> counts, Trial trial) {
    if (counts.isEmpty()) {
      return missing(title);
    }
    Set<List<String>> failed =
        Evidence.of(trial).with(Verdict.FAIL).stream()
            .filter(finding -> finding.check().equals("collisions"))
            .map(finding -> List.of(finding.keys(), finding.measure()))
            .collect(toSet());
    List<Count> data =
        counts.stream()
            .map(count -> new Count(count, failed.contains(List.of(count.keys(), count.measure()))))
            .toList();
    String caption = "Each key set's worst count of many, so noise lies a little above the line.";
    return figure(new Chart("collisions", title, caption, data));
  }

  private static Section figure(Chart chart) {
    return new Section("figure", "", chart);
  }

  private static Section missing(String title) {
    return new Section("missing", title, new Paragraph("This trial did not measure it."));
  }
}
