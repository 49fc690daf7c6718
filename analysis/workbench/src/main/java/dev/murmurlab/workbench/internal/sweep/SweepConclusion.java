package dev.murmurlab.workbench.internal.sweep;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.StringJoiner;

/** Says what a sweep showed, in a few sentences. */
public record SweepConclusion(SweepResults sweep) {
  /** The range of strengths, the original's place in it, and how to see more if it is flat. */
  public String text() {
    List<Point> graded =
        sweep.points().stream().filter(point -> point.trial().strength() != null).toList();
    if (graded.isEmpty()) {
      return "No point could be graded: " + sweep.points().get(0).trial().reason();
    }
    Point weakest = Collections.min(graded, comparing(SweepConclusion::strength));
    Point strongest = Collections.max(graded, comparing(SweepConclusion::strength));
    long passed = graded.stream().filter(point -> strength(point).atLeast()).count();
    StringJoiner text = new StringJoiner(" ");
    if (passed == graded.size()) {
      return "No point fails, so each has a strength of at least %.1f. A higher --depth may tell them apart."
          .formatted(strength(weakest).log2());
    }
    String low = strength(weakest).text();
    String high = strength(strongest).text();
    text.add(
        low.equals(high)
            ? "Every graded point has a strength of %s.".formatted(low)
            : "Strength runs from %s (%s) to %s (%s)."
                .formatted(low, holders(low, graded), high, holders(high, graded)));
    sweep
        .original()
        .filter(graded::contains)
        .ifPresent(
            point ->
                text.add(
                    "The original, %s, has %s."
                        .formatted(sweep.label(point), strength(point).text())));
    text.add("Of %,d points, %,d passed.".formatted(sweep.points().size(), passed));
    if (sweep.isFlat()) {
      List<Contrast> changes = sweep.changes();
      text.add("The strengths hardly differ, as when all points share one fault.");
      text.add(
          changes.isEmpty()
              ? "No single experiment tells them apart either."
              : "Experiment by experiment against %s, points that are worse in something: %,d; better: %,d."
                  .formatted(
                      changes.get(0).a(),
                      changes.stream().filter(each -> each.worse() > 0).count(),
                      changes.stream().filter(each -> each.better() > 0).count()));
    }
    return text.toString();
  }

  /** The points whose strength reads so: "r = 47", "r = 41 to 59", or else how many they are. */
  private String holders(String strength, List<Point> graded) {
    List<Point> points =
        graded.stream().filter(each -> strength(each).text().equals(strength)).toList();
    if (points.size() == 1) {
      return sweep.label(points.get(0));
    }
    if (sweep.axes().size() > 1) {
      return "%,d points".formatted(points.size());
    }
    LongSummaryStatistics numbers =
        points.stream()
            .map(point -> point.values().get(0))
            .filter(value -> value.matches("\\d{1,18}"))
            .mapToLong(Long::parseLong)
            .summaryStatistics();
    return numbers.getCount() == points.size()
            && numbers.getMax() - numbers.getMin() + 1 == points.size()
        ? "%s = %d to %d".formatted(sweep.axes().get(0).name(), numbers.getMin(), numbers.getMax())
        : "%,d values".formatted(points.size());
  }

  private static StoredStrength strength(Point point) {
    return requireNonNull(point.trial().strength());
  }
}
