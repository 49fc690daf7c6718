package dev.murmurlab.workbench.internal.report.chart;

import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** The figures of speed by the length of the key. */
public final class LengthCharts {
  private static final String RANGES = " An open mark is a range of lengths in shuffled order.";

  private LengthCharts() {}

  /** A line for each hash, over the lengths' {@code labels}. */
  record ByLength(
      String axis,
      boolean logarithmic,
      boolean relative,
      List<String> labels,
      List<Curve> curves) {}

  record Curve(String name, List<Mark> marks) {}

  /** {@code at} is the place of its length among the labels. */
  record Mark(int at, double value, boolean range, String tip) {}

  /** Times over the reference's, which shows small gaps at every length alike. */
  public static Chart relative(SpeedRun run, Mode mode) {
    String reference =
        run.speeds().stream()
            .flatMap(hash -> hash.times().stream())
            .map(point -> requireNonNull(point.timing().ratio()).reference())
            .findFirst()
            .orElseThrow();
    List<Curve> curves = curves(run, mode, (span, time) -> requireNonNull(time.ratio()).value());
    return chart(
        run,
        (mode == Mode.LATENCY ? "Latency" : "Throughput") + " by length, against " + reference,
        (mode == Mode.LATENCY
                ? "Each call waits for the one before."
                : "The calls are independent.")
            + " Lower is faster.",
        new ByLength("time ÷ " + reference + "'s", true, true, labels(run), curves));
  }

  /** Latency in nanoseconds, or throughput in gigabytes a second. */
  public static Chart absolute(SpeedRun run, Mode mode) {
    return mode == Mode.LATENCY
        ? chart(
            run,
            "Latency in nanoseconds",
            "Lower is faster.",
            new ByLength(
                "ns a key",
                true,
                false,
                labels(run),
                curves(run, mode, (span, time) -> time.nanos())))
        : chart(
            run,
            "Throughput in gigabytes a second",
            "Higher is faster. The keys are in the cache.",
            new ByLength(
                "GB/s",
                false,
                false,
                labels(run),
                curves(run, mode, (span, time) -> span.mean() / time.nanos())));
  }

  private static Chart chart(SpeedRun run, String title, String caption, ByLength data) {
    boolean ranges = run.lengths().spans().stream().anyMatch(Span::isRange);
    return new Chart("byLength", title, caption + (ranges ? RANGES : ""), data);
  }

  private static List<String> labels(SpeedRun run) {
    return run.lengths().spans().stream().map(Span::label).toList();
  }

  private static List<Curve> curves(
      SpeedRun run, Mode mode, ToDoubleBiFunction<Span, Timing> value) {
    List<Span> spans = run.lengths().spans();
    return run.speeds().stream()
        .map(
            hash ->
                new Curve(
                    hash.name(),
                    spans.stream()
                        .flatMap(
                            span ->
                                hash.at(span, mode).stream()
                                    .map(
                                        time ->
                                            new Mark(
                                                spans.indexOf(span),
                                                value.applyAsDouble(span, time),
                                                span.isRange(),
                                                tip(hash.name(), span, time))))
                        .toList()))
        .toList();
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
