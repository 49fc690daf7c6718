package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The figures of a sweep: a curve where one thing varies, and a heat map where two do. */
public record SweepCharts(SweepResults sweep) {
  /** A strength for each point, in the sweep's order, and the key of the pane that each opens. */
  record Surface(List<Axis> axes, List<@Nullable StoredStrength> strengths, List<String> opens) {}

  /** The key of a point's pane. */
  public static String paneKey(Point point) {
    return point.name();
  }

  /** The strength under all checks together, which is the lowest of them. */
  public Chart overall() {
    String bounds = isCurve() ? "Open marks are" : "Blue, dotted cells are";
    String caption =
        "Higher is better. "
            + bounds
            + " lower bounds: nothing failed there. Click a point for its findings.";
    return chart("Strength of " + sweep.subject(), caption, Trial::strength);
  }

  /** The strength under one check. */
  public Chart of(String check) {
    return chart("Strength under " + check, "", trial -> trial.checkStrengths().get(check));
  }

  private Chart chart(
      String title, String caption, Function<Trial, @Nullable StoredStrength> strength) {
    List<@Nullable StoredStrength> strengths = new ArrayList<>();
    sweep.points().forEach(point -> strengths.add(strength.apply(point.trial())));
    Surface surface =
        new Surface(
            sweep.axes(), strengths, sweep.points().stream().map(SweepCharts::paneKey).toList());
    return new Chart(isCurve() ? "sweepCurve" : "sweepMap", title, caption, surface);
  }

  private boolean isCurve() {
    return sweep.axes().size() == 1;
  }
}
