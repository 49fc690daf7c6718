package dev.murmurlab.workbench.internal.sweep;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** Says what a sweep showed, in a few sentences. */
public record SweepConclusion(SweepResults sweep) {
  /** Two battery seeds give one hash strengths that differ by up to this much. */
  private static final double NOISE = 1;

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
    text.add(
        "Strength runs from %s (%s) to %s (%s)."
            .formatted(
                strength(weakest).text(),
                sweep.label(weakest),
                strength(strongest).text(),
                sweep.label(strongest)));
    sweep
        .original()
        .filter(graded::contains)
        .ifPresent(
            point ->
                text.add(
                    "The original, %s, has %s."
                        .formatted(sweep.label(point), strength(point).text())));
    text.add("%,d of %,d points pass.".formatted(passed, sweep.points().size()));
    if (passed == 0 && strength(strongest).log2() - strength(weakest).log2() <= 2 * NOISE) {
      text.add(
          "The points hardly differ, as when all share one fault: read the curves of the other"
              + " checks, or narrow the sweep with --check and --key-set.");
    }
    return text.toString();
  }

  private static StoredStrength strength(Point point) {
    return requireNonNull(point.trial().strength());
  }
}
