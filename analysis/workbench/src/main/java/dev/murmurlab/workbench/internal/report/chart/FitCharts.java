package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import java.util.List;

/** The picture of a hash's loads beside an ideal hash's. fit-charts.js draws it. */
public final class FitCharts {
  private FitCharts() {}

  private record BucketBars(List<Integer> loads, double idealMaxLoad, boolean failed) {}

  private record LoadHistogram(List<Fit.LoadRange> ranges, boolean failed) {}

  /** Each bucket of a small table, or how many buckets of a large one have each load. */
  public static Chart loads(String name, Fit fit) {
    boolean failed = fit.verdict() == Verdict.FAIL;
    if (!fit.loads().isEmpty()) {
      return new Chart(
          "bucketBars",
          name + ": keys in each bucket",
          "An ideal hash's bars scatter around the mean, and its tallest is near the dashed line.",
          new BucketBars(fit.loads(), fit.idealMaxLoad(), failed));
    }
    return new Chart(
        "loadHistogram",
        name + ": buckets with each load",
        "An uneven hash has more buckets than an ideal one at the ends: empty, or very full.",
        new LoadHistogram(fit.histogram(), failed));
  }
}
