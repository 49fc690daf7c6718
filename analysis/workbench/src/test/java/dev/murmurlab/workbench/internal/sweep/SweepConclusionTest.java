package dev.murmurlab.workbench.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.Trials;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepConclusionTest {
  private static final double BOUND = 16.3;

  @Test
  void aStrengthThatPointsShareIsCreditedToThemAll() {
    assertThat(conclusion(5, BOUND, BOUND, BOUND))
        .isEqualTo(
            "Strength runs from 5.0 (r = 1) to ≥ 16.3 (r = 2 to 4). The original, r = 2, has ≥ 16.3. Of 4 points, 3 passed.");
    assertThat(conclusion(5, BOUND, 5, 9))
        .startsWith("Strength runs from 5.0 (2 values) to ≥ 16.3 (r = 2).");
    assertThat(conclusion(5, 5)).startsWith("Every graded point has a strength of 5.0.");
  }

  private static String conclusion(double... strengths) {
    List<Point> points = new ArrayList<>();
    for (double log2 : strengths) {
      StoredStrength strength = new StoredStrength(log2, log2 == BOUND);
      Outcome verdict = strength.atLeast() ? Outcome.PASS : Outcome.FAIL;
      Trial trial = Trials.bare("quick", 1, verdict, strength);
      points.add(
          new Point(List.of(Integer.toString(points.size() + 1)), "", null, 0, 0, trial, null));
    }
    Axis axis = new Axis("r", points.stream().map(each -> each.values().get(0)).toList(), "2");
    return new SweepConclusion(
            new SweepResults("mine", List.of(axis), "quick", 0, List.of(), List.of(), points))
        .text();
  }
}
