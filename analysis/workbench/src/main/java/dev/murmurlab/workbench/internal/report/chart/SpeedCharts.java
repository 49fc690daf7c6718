package dev.murmurlab.workbench.internal.report.chart;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.Role;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The figures that show how fast the hashes are. */
public final class SpeedCharts {
  private static final int LEADERS = 12;

  private SpeedCharts() {}

  /** A timed hash. Its {@code effect} is that of its worst failure, and 0 if it has none. */
  record Point(
      String name,
      String opens,
      Role role,
      boolean winner,
      boolean passed,
      Timing timing,
      double effect) {}

  /** The figures that the run has timings for: none after {@code test}. */
  public static List<Chart> of(List<VariantResult> variants, @Nullable String winner) {
    List<Point> points = points(variants, winner);
    List<Chart> charts = new ArrayList<>();
    List<Point> leaders = leaders(points);
    if (!leaders.isEmpty()) {
      String band = winner == null ? "" : " Overlap with the winner's band is a tie.";
      boolean peers = leaders.stream().anyMatch(point -> point.role() == Role.PEER);
      charts.add(
          new Chart(
              "leaders",
              "The fastest hashes that pass",
              "Median time with its 99% interval." + band + (peers ? " Peers cannot win." : ""),
              leaders));
    }
    if (points.size() > 1) {
      charts.add(
          new Chart(
              "tradeOff",
              "Speed against the worst effect size",
              "The largest effect among each hash's failed findings. Lower left is better.",
              points));
    }
    return charts;
  }

  private static List<Point> points(List<VariantResult> variants, @Nullable String winner) {
    List<Point> points = new ArrayList<>();
    for (VariantResult variant : variants) {
      Timing timing = variant.timing();
      if (timing != null && variant.verdict() != Outcome.ERROR) {
        points.add(
            new Point(
                variant.name(),
                Evidence.mostTelling(variant),
                variant.role(),
                variant.name().equals(winner),
                variant.verdict() == Outcome.PASS,
                timing,
                Evidence.of(variant).largest(Verdict.FAIL).map(Finding::effect).orElse(0.0)));
      }
    }
    points.sort(comparingDouble(point -> point.timing().nanos()));
    return points;
  }

  private static List<Point> leaders(List<Point> fastestFirst) {
    List<Point> leaders = new ArrayList<>();
    for (Point point : fastestFirst) {
      boolean contends = point.passed() && point.role() != Role.CONTROL;
      if (contends && (leaders.size() < LEADERS || point.winner() || point.role() == Role.PEER)) {
        leaders.add(point);
      }
    }
    return leaders;
  }
}
