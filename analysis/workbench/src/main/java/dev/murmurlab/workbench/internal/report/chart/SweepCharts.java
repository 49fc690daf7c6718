package dev.murmurlab.workbench.internal.report.chart;

import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Lettering;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of a sweep: a curve where one thing varies, and a heat map where two do. */
public record SweepCharts(SweepResults sweep) {
  /** A failure is warm, and darker the weaker it is. Blue is kept for lower bounds. */
  private static final List<String> FAILURES =
      List.of("#7f2704", "#a63603", "#d55e00", "#ef8632", "#f8ab5e", "#fbcd9f", "#f9e6d2");

  private static final String BOUND = "#3787c0";
  private static final int LONGEST_NUMBER = 4;
  private static final Mark BEST = new Mark(Form.STAR, 17, Colour.INK);

  /** {@code places} has its place on each axis. */
  private record Graded(Point point, StoredStrength strength, List<Integer> places) {}

  /** The key of a point's pane. */
  public static String paneKey(Point point) {
    return point.name();
  }

  /** The strongest point. There is none if all fail alike, or if several never fail. */
  public Optional<Point> best() {
    List<Graded> all = graded(Trial::strength);
    boolean level =
        all.size() < 2
            || sweep.isFlat()
            || all.stream().filter(each -> each.strength().atLeast()).count() > 1;
    return level
        ? Optional.empty()
        : all.stream().max(Comparator.comparing(Graded::strength)).map(Graded::point);
  }

  /** The strength under all checks together, which is the lowest of them, on a scale of its own. */
  public Chart overall() {
    List<Graded> points = graded(Trial::strength);
    return chart("strength", "", points, points, best().orElse(null));
  }

  /** The strength under one check. All checks share one scale. */
  public Chart of(String check) {
    List<Graded> all = sweep.checksGraded().stream().flatMap(each -> under(each).stream()).toList();
    return chart("strength/" + check, " under " + check, under(check), all, null);
  }

  private List<Graded> under(String check) {
    return graded(trial -> trial.checkStrengths().get(check));
  }

  private List<Graded> graded(Function<Trial, @Nullable StoredStrength> strength) {
    List<List<String>> axes = sweep.axes().stream().map(SweepCharts::ordered).toList();
    return sweep.points().stream()
        .flatMap(
            point ->
                Stream.ofNullable(strength.apply(point.trial()))
                    .map(
                        each ->
                            new Graded(
                                point,
                                each,
                                Streams.zip(axes.stream(), point.values().stream(), List::indexOf)
                                    .toList())))
        .toList();
  }

  private Chart chart(
      String name, String under, List<Graded> points, List<Graded> scaled, @Nullable Point best) {
    boolean curve = sweep.axes().size() == 1;
    String bounds =
        points.stream().noneMatch(each -> each.strength().atLeast())
            ? ""
            : (curve ? " Triangles" : " Blue cells") + " are lower bounds: nothing failed there.";
    String caption =
        "Tested with "
            + Trial.setting(sweep.profile(), sweep.depth())
            + (sweep.keySets().isEmpty() ? "" : " on " + Format.list(sweep.keySets()))
            + ". Higher is better."
            + bounds;
    return new Chart(
        name,
        "Strength of " + sweep.subject() + under,
        caption,
        () -> {
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Map<String, Mark> keys = new LinkedHashMap<>();
          Plot plot =
              curve ? curve(canvas, points, scaled, keys) : map(canvas, points, scaled, keys);
          for (Graded each : points) {
            if (each.point().equals(sweep.original().orElse(null))) {
              keys.put(
                  "original: " + sweep.label(each.point()),
                  marked(plot, each, new Mark(Form.RING, 20, Colour.INK)));
            }
            if (each.point().equals(best)) {
              keys.put("strongest: " + sweep.label(each.point()), marked(plot, each, BEST));
            }
          }
          canvas.legend(keys);
          return canvas.drawing();
        });
  }

  private Mark marked(Plot plot, Graded each, Mark mark) {
    plot.point(mark, x(each), y(each), tip(each), paneKey(each.point()));
    return mark;
  }

  private Plot curve(
      Canvas canvas, List<Graded> points, List<Graded> scaled, Map<String, Mark> keys) {
    Axis axis = sweep.axes().get(0);
    Scale strength =
        Scale.linear(
            SpeedCharts.STRENGTH,
            scaled.isEmpty()
                ? List.of(0.0)
                : scaled.stream().map(each -> each.strength().log2()).toList());
    Scale values = Scale.bands(axis.name(), ordered(axis));
    int count = axis.values().size();
    Plot plot =
        runsAlong()
            ? new Plot(canvas, 220, values, strength)
            : new Plot(
                canvas,
                Math.max(60, Math.min(24 * count, Math.max(480, Lettering.LINE * count))),
                strength,
                values);
    if (runsAlong() && isEvenlySpaced(ordered(axis))) {
      plot.line(
          points.stream()
              .sorted(Comparator.comparingInt(each -> place(each, 0)))
              .flatMap(each -> Stream.of(x(each), y(each)))
              .toList(),
          Colour.GREY,
          false);
    }
    int size = count > 40 ? 6 : 9;
    for (Graded each : points) {
      boolean bound = each.strength().atLeast();
      keys.put(
          bound ? "at least" : "measured",
          marked(
              plot,
              each,
              bound
                  ? new Mark(Form.TRIANGLE, size, Colour.GOOD)
                  : new Mark(Form.CIRCLE, size, Colour.BAD)));
    }
    return plot;
  }

  private Plot map(
      Canvas canvas, List<Graded> points, List<Graded> scaled, Map<String, Mark> keys) {
    Axis down = sweep.axes().get(0);
    Axis across = sweep.axes().get(1);
    Plot plot =
        new Plot(
            canvas,
            Math.min(400, 40 * down.values().size()),
            Scale.bands(across.name(), ordered(across)),
            Scale.bands(down.name(), ordered(down)));
    DoubleSummaryStatistics failures =
        scaled.stream()
            .map(Graded::strength)
            .filter(each -> !each.atLeast())
            .mapToDouble(StoredStrength::log2)
            .summaryStatistics();
    double least = Math.floor(failures.getMin());
    double step = Math.floor(2 * (failures.getMax() - least) / FAILURES.size() + 1) / 2;
    for (Graded each : points) {
      boolean bound = each.strength().atLeast();
      plot.box(
          x(each) - 0.5,
          y(each) - 0.5,
          x(each) + 0.5,
          y(each) + 0.5,
          bound ? BOUND : FAILURES.get((int) ((each.strength().log2() - least) / step)),
          tip(each),
          paneKey(each.point()));
      if (bound) {
        keys.put("nothing failed", new Mark(Form.SQUARE, 12, BOUND));
      }
    }
    if (failures.getCount() > 0) {
      plot.colourKey(
          FAILURES,
          IntStream.range(1, FAILURES.size())
              .mapToObj(i -> Format.number(least + i * step))
              .toList(),
          "fails at this " + SpeedCharts.STRENGTH);
    }
    return plot;
  }

  /** Numbers run along the foot. Names and long constants need a row each. */
  private boolean runsAlong() {
    return sweep.axes().size() == 1
        && sweep.axes().get(0).values().stream()
            .allMatch(value -> value.length() <= LONGEST_NUMBER);
  }

  private double x(Graded each) {
    return sweep.axes().size() == 1 && !runsAlong()
        ? each.strength().log2()
        : place(each, sweep.axes().size() - 1);
  }

  private double y(Graded each) {
    return runsAlong() ? each.strength().log2() : place(each, 0);
  }

  private static int place(Graded each, int axis) {
    return each.places().get(axis);
  }

  /** Only then does a line's slope mean anything. */
  private static boolean isEvenlySpaced(List<String> values) {
    return values.stream().allMatch(value -> Longs.tryParse(value) != null)
        && IntStream.range(1, values.size())
                .mapToLong(i -> Long.parseLong(values.get(i)) - Long.parseLong(values.get(i - 1)))
                .distinct()
                .count()
            == 1;
  }

  /** The values in rising order if all are numbers, and otherwise as they were given. */
  private static List<String> ordered(Axis axis) {
    return axis.values().stream().allMatch(value -> Longs.tryParse(value) != null)
        ? axis.values().stream().sorted(Comparator.comparingLong(Long::parseLong)).toList()
        : axis.values();
  }

  private String tip(Graded each) {
    return sweep.label(each.point()) + "\n" + each.strength().text();
  }
}
