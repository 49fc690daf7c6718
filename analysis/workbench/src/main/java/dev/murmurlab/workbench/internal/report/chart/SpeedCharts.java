package dev.murmurlab.workbench.internal.report.chart;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The figures that show how fast the hashes are. */
public final class SpeedCharts {
  private static final int LEADERS = 12;

  private SpeedCharts() {}

  /** A timed hash. Its {@code strength} is its screening's, so that all were tested as far. */
  record Point(
      String name,
      String opens,
      Role role,
      boolean winner,
      boolean passed,
      Timing timing,
      @Nullable StoredStrength strength) {}

  /** The points, and those of them that no other beats in both speed and strength. */
  record TradeOff(List<Point> points, List<Point> frontier) {}

  /** The figures that the run has timings for: none after {@code test}. */
  public static List<Chart> of(List<VariantResult> variants, @Nullable String winner) {
    // A mixer's time is for a word, so it shares no axis with a hash's.
    List<VariantResult> hashes = variants.stream().filter(each -> !each.isTimedMixer()).toList();
    List<Point> points = points(hashes.isEmpty() ? variants : hashes, winner);
    List<Chart> charts = new ArrayList<>();
    String lengths = Timing.lengthsOf(points.stream().map(Point::timing)).orElse("");
    List<Point> leaders = leaders(points);
    if (!leaders.isEmpty()) {
      String band = winner == null ? "" : " Overlap with the winner's band is a tie.";
      boolean peers = leaders.stream().anyMatch(point -> point.role() == Role.PEER);
      charts.add(
          new Chart(
              "leaders",
              "The fastest hashes that pass",
              "Latency on "
                  + lengths
                  + ", with its 99% interval."
                  + band
                  + (peers ? " Peers cannot win." : ""),
              leaders));
    }
    List<Point> graded = points.stream().filter(point -> point.strength() != null).toList();
    if (graded.size() > 1) {
      String caption =
          "Strength in the screening, and latency on "
              + lengths
              + ". No hash is both faster and stronger than one on the line. An arrow marks a lower bound.";
      charts.add(
          new Chart(
              "tradeOff",
              "Speed against strength",
              caption,
              new TradeOff(graded, frontier(graded))));
    }
    return charts;
  }

  private static List<Point> points(List<VariantResult> variants, @Nullable String winner) {
    List<Point> points = new ArrayList<>();
    for (VariantResult variant : variants) {
      Timing timing = variant.timing();
      if (timing != null && !timing.includesNativeCall() && variant.verdict() != Outcome.ERROR) {
        points.add(
            new Point(
                variant.name(),
                Evidence.mostTelling(variant),
                variant.role(),
                variant.name().equals(winner),
                variant.verdict() == Outcome.PASS,
                timing,
                variant.screening().strength()));
      }
    }
    points.sort(comparingDouble(point -> point.timing().nanos()));
    return points;
  }

  private static List<Point> frontier(List<Point> fastestFirst) {
    List<Point> frontier = new ArrayList<>();
    StoredStrength best = new StoredStrength(-1, false);
    for (Point point : fastestFirst) {
      StoredStrength strength = requireNonNull(point.strength());
      if (strength.atLeast() && !point.passed()) {
        continue; // It failed a later trial, so its bound flatters it.
      }
      // Nothing is known to be stronger than a hash that passed as far as the others were tested.
      if (!best.atLeast() && (strength.atLeast() || strength.compareTo(best) > 0)) {
        frontier.add(point);
        best = strength;
      }
    }
    return frontier;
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
