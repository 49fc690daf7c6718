package dev.murmurlab.workbench.internal.report.chart;

import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.SpeedRun.HashSpeed;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of speed by the length of the key. */
public final class LengthCharts {
  private static final String RANGES = " An open mark is a range of lengths in shuffled order.";

  private LengthCharts() {}

  /** Okabe and Ito's colours, which the colour-blind can tell apart. Shapes differ as well. */
  private static final List<String> COLOURS =
      List.of(Colour.GOOD, Colour.BAD, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", Colour.INK);

  /** What is drawn of a time: its name with its unit, and a level to compare it with, if any. */
  private record Quantity(
      String name, ToDoubleBiFunction<Span, Timing> value, @Nullable Double level) {}

  /** Times over the reference's, which shows small gaps at every length alike. */
  public static Chart relative(SpeedRun run, Mode mode) {
    String reference =
        run.speeds().stream()
            .flatMap(hash -> hash.times().stream())
            .map(point -> requireNonNull(point.timing().ratio()).reference())
            .findFirst()
            .orElseThrow();
    return chart(
        run,
        mode,
        "relative",
        (mode == Mode.LATENCY ? "Latency" : "Throughput") + " by length, against " + reference,
        (mode == Mode.LATENCY
                ? "Each call waits for the one before."
                : "The calls are independent.")
            + " Lower is faster.",
        new Quantity(
            "time ÷ " + reference + "'s",
            (span, time) -> requireNonNull(time.ratio()).value(),
            1.0));
  }

  /** Latency in nanoseconds, or throughput in gigabytes a second. */
  public static Chart absolute(SpeedRun run, Mode mode) {
    return mode == Mode.LATENCY
        ? chart(
            run,
            mode,
            "absolute",
            "Latency in nanoseconds",
            "Lower is faster.",
            new Quantity("ns a key", (span, time) -> time.nanos(), null))
        : chart(
            run,
            mode,
            "absolute",
            "Throughput in gigabytes a second",
            "Higher is faster. The keys are in the cache.",
            new Quantity("GB/s", (span, time) -> span.mean() / time.nanos(), null));
  }

  private static Chart chart(
      SpeedRun run, Mode mode, String name, String title, String caption, Quantity quantity) {
    boolean ranges = run.lengths().spans().stream().anyMatch(Span::isRange);
    return new Chart(
        Format.word(mode) + "/" + name,
        title,
        caption + (ranges ? RANGES : ""),
        () -> draw(run, mode, quantity));
  }

  private static Drawing draw(SpeedRun run, Mode mode, Quantity quantity) {
    List<Span> spans = run.lengths().spans();
    // The ratios of both modes stand side by side, and so share a scale.
    List<Double> values =
        Stream.concat(
                Stream.ofNullable(quantity.level()),
                run.speeds().stream()
                    .flatMap(
                        hash ->
                            spans.stream()
                                .flatMap(
                                    span ->
                                        Stream.of(Mode.values())
                                            .filter(
                                                each -> each == mode || quantity.level() != null)
                                            .flatMap(each -> hash.at(span, each).stream())
                                            .map(
                                                time ->
                                                    quantity.value().applyAsDouble(span, time)))))
            .toList();
    Canvas canvas = new Canvas(Canvas.WIDTH);
    Plot plot =
        new Plot(
            canvas,
            260,
            Scale.bands("bytes a key", spans.stream().map(Span::label).toList()),
            Scale.fitted(quantity.name(), values, 4));
    Optional.ofNullable(quantity.level()).ifPresent(level -> plot.level(level, Colour.QUIET, true));
    Map<String, Mark> keys = new LinkedHashMap<>();
    for (HashSpeed hash : run.speeds()) {
      Mark mark = new Mark(Mark.form(keys.size()), 8, COLOURS.get(keys.size() % COLOURS.size()));
      keys.put(hash.name(), mark);
      List<Double> line = new ArrayList<>();
      for (Span span : spans) {
        hash.at(span, mode)
            .ifPresent(
                time -> {
                  double x = spans.indexOf(span);
                  double y = quantity.value().applyAsDouble(span, time);
                  plot.point(
                      span.isRange() ? mark.opened() : mark,
                      x,
                      y,
                      tip(hash.name(), span, time),
                      null);
                  line.addAll(span.isRange() ? List.of() : List.of(x, y));
                });
      }
      plot.line(line, mark.colour(), false);
    }
    canvas.legend(keys);
    return canvas.drawing();
  }

  private static String tip(String name, Span span, Timing time) {
    return "%s, %s\n%s ns a key (%s–%s)\n%s GB/s"
        .formatted(
            name,
            span.inWords(),
            Format.nanos(time.nanos()),
            Format.nanos(time.low()),
            Format.nanos(time.high()),
            Format.number(span.mean() / time.nanos()));
  }
}
