package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.results.FitTable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The picture of a hash in one kind of table, beside an ideal hash. fit-charts.js draws it, and
 * gives all the pictures of a kind one scale.
 */
public final class FitCharts {
  private FitCharts() {}

  private record BucketBars(
      TableKind kind,
      String across,
      String up,
      List<String> labels,
      List<Integer> loads,
      double idealMaxLoad,
      boolean failed) {}

  private record LoadHistogram(
      TableKind kind, String across, String up, List<Fit.LoadRange> ranges, boolean failed) {}

  /** A kind's own word for a bucket. */
  public static String bucket(TableKind kind) {
    return switch (kind) {
      case CHAINED -> "bucket";
      case LINEAR -> "slot";
      case RING -> "node";
      case PARTITIONS -> "partition";
      case HYPERLOGLOG -> "register";
    };
  }

  /** Each bucket of a small table, or a histogram of a large one. */
  public static Chart of(String name, KindFit fit, FitTable table) {
    String bucket = bucket(fit.kind());
    String keys = fit.kind() == TableKind.PARTITIONS ? "rows" : "keys";
    if (!fit.loads().isEmpty()) {
      return new Chart(
          "bucketBars",
          name + ": " + keys + " in each " + bucket,
          "An ideal hash's bars scatter around the mean, and its tallest is near the dashed line.",
          new BucketBars(
              fit.kind(),
              bucket + (table.then() == null ? "" : " at level 1 / at level 2"),
              keys,
              IntStream.range(0, fit.loads().size()).mapToObj(i -> label(i, table)).toList(),
              fit.loads(),
              fit.figures().get(0).ideal(),
              fit.verdict() == Verdict.FAIL));
    }
    return switch (fit.kind()) {
      case LINEAR ->
          histogram(
              name + ": keys by the length of their run",
              "A lookup that starts in a long run reads much of it.",
              "slots in a run",
              keys,
              fit);
      case HYPERLOGLOG ->
          histogram(
              name + ": registers with each value",
              "Fewer registers at the left than an ideal hash has make the count too high.",
              "a register's value (0 is empty)",
              "registers",
              fit);
      default ->
          histogram(
              name + ": " + bucket + "s with each load",
              "Where the hash is uneven, it has more than an ideal one at the ends: empty, or very"
                  + " full.",
              keys + " in a " + bucket,
              bucket + "s",
              fit);
    };
  }

  private static Chart histogram(
      String title, String caption, String across, String up, KindFit fit) {
    return new Chart(
        "loadHistogram",
        title,
        caption,
        new LoadHistogram(fit.kind(), across, up, fit.histogram(), fit.verdict() == Verdict.FAIL));
  }

  private static String label(int bucket, FitTable table) {
    if (table.ring() != null) {
      return table.ring().nodes().get(bucket);
    }
    FitTable.SecondLevel then = table.then();
    return then == null
        ? Integer.toString(bucket)
        : bucket / then.buckets() + "/" + bucket % then.buckets();
  }
}
