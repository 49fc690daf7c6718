package dev.murmurlab.workbench.internal.report.chart;

import com.google.common.collect.ImmutableMap;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.FitTable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The picture of a hash in one kind of table, beside an ideal hash.
 *
 * @param setting the experiment in a sentence
 * @param all the fits of that kind in the run, whose pictures share one scale
 */
public record FitCharts(FitTable table, String setting, List<KindFit> all) {
  private static final int HEIGHT = 170;

  /** Where the bars of a histogram start, so that a lone bucket has a height. */
  private static final double FLOOR = 0.1;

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
  public Chart of(String hash, KindFit fit) {
    String bucket = bucket(fit.kind());
    String keys = fit.kind() == TableKind.PARTITIONS ? "rows" : "keys";
    if (!fit.loads().isEmpty()) {
      return chart(
          hash,
          fit,
          keys + " in each " + bucket,
          "An ideal hash's bars scatter around the mean, and its tallest is near the dashed line.",
          () -> bars(fit, bucket + (table.then() == null ? "" : " at level 1 / at level 2"), keys));
    }
    return switch (fit.kind()) {
      case LINEAR ->
          chart(
              hash,
              fit,
              "keys by the length of their run",
              "A lookup that starts in a long run reads much of it.",
              () -> histogram(fit, "slots in a run", keys));
      case HYPERLOGLOG ->
          chart(
              hash,
              fit,
              "registers with each value",
              "Fewer registers at the left than an ideal hash has make the count too high.",
              () -> histogram(fit, "a register's value (0 is empty)", "registers"));
      default ->
          chart(
              hash,
              fit,
              bucket + "s with each load",
              "Where the hash is uneven, it has more than an ideal one at the ends: empty, or very full.",
              () -> histogram(fit, keys + " in a " + bucket, bucket + "s"));
    };
  }

  private Chart chart(
      String hash, KindFit fit, String title, String caption, Supplier<Drawing> drawing) {
    return new Chart(
        hash + "/" + Format.word(fit.kind()),
        hash + ": " + title,
        setting + " " + caption,
        drawing);
  }

  private Drawing bars(KindFit fit, String across, String up) {
    double tallest =
        all.stream()
            .flatMapToDouble(
                each ->
                    DoubleStream.concat(
                        each.loads().stream().mapToDouble(load -> load),
                        DoubleStream.of(each.figures().get(0).ideal())))
            .max()
            .orElseThrow();
    List<String> labels =
        IntStream.range(0, fit.loads().size()).mapToObj(i -> label(i, table)).toList();
    Canvas canvas = new Canvas(Canvas.WIDTH);
    Plot plot = new Plot(canvas, HEIGHT, Scale.bands(across, labels), Scale.counts(up, tallest));
    for (int i = 0; i < labels.size(); i++) {
      plot.box(
          i - 0.39,
          0,
          i + 0.39,
          fit.loads().get(i),
          colour(fit),
          labels.get(i) + ": " + Format.count(fit.loads().get(i)) + " " + up,
          null);
    }
    plot.level(
        fit.loads().stream().mapToInt(load -> load).average().orElseThrow(), Colour.INK, false);
    plot.level(fit.figures().get(0).ideal(), Colour.INK, true);
    canvas.legend(
        ImmutableMap.of(
            "this hash",
            new Mark(Form.SQUARE, 11, colour(fit)),
            "mean",
            new Mark(Form.LINE, 14, Colour.INK),
            "an ideal hash's fullest",
            new Mark(Form.DASHES, 14, Colour.INK)));
    return canvas.drawing();
  }

  /** The scale is logarithmic, or the few buckets that make a hash uneven would not show. */
  private Drawing histogram(KindFit fit, String across, String up) {
    List<Fit.LoadRange> ranges =
        all.stream()
            .flatMap(each -> each.histogram().stream())
            .sorted(Comparator.comparingInt(Fit.LoadRange::least))
            .toList();
    List<String> labels = ranges.stream().map(FitCharts::label).distinct().toList();
    double most =
        ranges.stream()
            .mapToDouble(each -> Math.max((double) each.buckets(), each.idealBuckets()))
            .reduce(100, Math::max);
    Canvas canvas = new Canvas(Canvas.WIDTH);
    Plot plot =
        new Plot(
            canvas,
            HEIGHT,
            Scale.bands(across, labels),
            Scale.logarithmic(up, List.of(FLOOR, most)));
    for (Fit.LoadRange range : fit.histogram()) {
      int x = labels.indexOf(label(range));
      String tip =
          "%s: %s %s\nan ideal hash: %s"
              .formatted(
                  label(range),
                  Format.count(range.buckets()),
                  up,
                  Format.number(range.idealBuckets()));
      plot.box(x - 0.39, FLOOR, x, (double) range.buckets(), colour(fit), tip, null);
      plot.box(x, FLOOR, x + 0.39, range.idealBuckets(), Colour.GREY, tip, null);
    }
    canvas.legend(
        ImmutableMap.of(
            "this hash",
            new Mark(Form.SQUARE, 11, colour(fit)),
            "an ideal hash",
            new Mark(Form.SQUARE, 11, Colour.GREY)));
    return canvas.drawing();
  }

  private static String colour(KindFit fit) {
    return fit.verdict() == Verdict.FAIL ? Colour.BAD : Colour.GOOD;
  }

  private static String label(Fit.LoadRange range) {
    return Format.count(range.least())
        + (range.least() == range.most() ? "" : "–" + Format.count(range.most()));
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
