package dev.murmurlab.workbench.internal.report.chart;

import com.google.common.collect.ImmutableMap;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.QuerySet;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The figures of the robustBF experiment. */
public record PaperCharts(PaperResults paper) {
  private static final String OPEN = "An open mark had no hits in N queries, and stands at 3/N.";
  private static final String RATE = "false-positive rate";

  private static final Mark RULE = new Mark(Form.DASHES, 14, Colour.QUIET);
  private static final Mark THEORY = new Mark(Form.TICK, 9, Colour.INK);

  public Chart falsePositives() {
    return new Chart(
        "false-positives",
        "False positives on each query set",
        sized() + " Lines are 95% intervals. " + OPEN,
        () -> {
          List<QuerySet> sets = paper.querySets().stream().filter(set -> set.absent() > 0).toList();
          List<Double> rates = new ArrayList<>(List.of(1.0, paper.targetRate()));
          paper.filters().stream()
              .flatMap(filter -> filter.answers().stream())
              .forEach(
                  each ->
                      Optional.ofNullable(each.rate())
                          .ifPresent(
                              rate -> rates.addAll(List.of(drawn(rate), each.expectedRate()))));
          rates.removeIf(rate -> rate <= 0);
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot = byFilter(canvas, Scale.logarithmic(RATE, rates));
          IntStream.range(1, paper.filters().size())
              .forEach(row -> plot.level(row - 0.5, Colour.RULE, false));
          plot.rule(paper.targetRate());
          Map<String, Mark> keys = new LinkedHashMap<>();
          for (int i = 0; i < sets.size(); i++) {
            QuerySet set = sets.get(i);
            Mark mark = new Mark(Mark.form(i), 7, set.fair() ? Colour.BAD : Colour.GOOD);
            keys.put(set.name() + (set.fair() ? " (fair)" : ""), mark);
            for (int row = 0; row < paper.filters().size(); row++) {
              Filter filter = paper.filters().get(row);
              Answers answers = filter.answers().get(paper.querySets().indexOf(set));
              Rate rate = Objects.requireNonNull(answers.rate());
              double y = row + 0.8 * ((i + 0.5) / sets.size() - 0.5);
              if (rate.hits() > 0) {
                plot.line(List.of(rate.low(), y, rate.high(), y), mark.colour(), false);
              }
              point(plot, mark, drawn(rate), y, rate, filter.name() + ", " + set.name());
              plot.point(
                  THEORY,
                  answers.expectedRate(),
                  y,
                  "theory for " + set.name() + ": " + Format.number(answers.expectedRate()),
                  null);
            }
          }
          keys.put("theory", THEORY);
          keys.put("target", RULE);
          canvas.legend(keys);
          return canvas.drawing();
        });
  }

  public Chart memory() {
    double bound = -Math.log(paper.targetRate()) / Math.log(2);
    return new Chart(
        "memory",
        "Memory of each filter",
        sized() + " No filter for arbitrary keys reaches a rate p in under log₂(1/p) bits a key.",
        () -> {
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot =
              byFilter(
                  canvas,
                  lengths(
                      "bits a key",
                      Stream.concat(
                          Stream.of(bound), paper.filters().stream().map(Filter::bitsPerKey))));
          bars(plot, Filter::bitsPerKey, 0, Colour.GOOD, bound);
          plot.rule(bound);
          canvas.legend(Map.of("least possible: " + Format.number(bound), RULE));
          return canvas.drawing();
        });
  }

  public Chart times() {
    return new Chart(
        "filter-times",
        "Time to insert and to look up",
        sized() + " The keys are the paper's.",
        () -> {
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot =
              byFilter(
                  canvas,
                  lengths(
                      "ns a key",
                      paper.filters().stream()
                          .flatMap(each -> Stream.of(each.insertNanos(), each.lookupNanos()))));
          bars(plot, Filter::insertNanos, -0.18, Colour.GOOD, 0);
          bars(plot, Filter::lookupNanos, 0.18, Colour.GREY, 0);
          canvas.legend(
              ImmutableMap.of(
                  "insert",
                  new Mark(Form.SQUARE, 11, Colour.GOOD),
                  "look up",
                  new Mark(Form.SQUARE, 11, Colour.GREY)));
          return canvas.drawing();
        });
  }

  public Chart strideRates() {
    return new Chart(
        "stride-rates",
        "False positives of robustBF by block stride",
        sized() + " " + OPEN,
        () -> {
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot =
              byStride(
                  canvas,
                  Scale.logarithmic(
                      RATE,
                      paper.strides().stream()
                          .flatMap(
                              each ->
                                  Stream.of(1.0, drawn(each.paperSets()), drawn(each.evenOdd())))
                          .toList()));
          Map<String, Mark> keys = new LinkedHashMap<>();
          for (boolean fair : List.of(false, true)) {
            String name = fair ? "even-odd (fair)" : "the paper's sets";
            Mark mark =
                new Mark(fair ? Form.TRIANGLE : Form.CIRCLE, 9, fair ? Colour.BAD : Colour.GOOD);
            Function<Stride, Rate> rate = fair ? Stride::evenOdd : Stride::paperSets;
            curve(plot, each -> drawn(rate.apply(each)), mark.colour());
            paper
                .strides()
                .forEach(
                    each ->
                        point(
                            plot,
                            mark,
                            paper.strides().indexOf(each),
                            drawn(rate.apply(each)),
                            rate.apply(each),
                            each.variant() + ", " + name));
            keys.put(name, mark);
          }
          canvas.legend(keys);
          return canvas.drawing();
        });
  }

  public Chart strideHashes() {
    return new Chart(
        "stride-hashes",
        "Distinct hashes of robustBF by block stride",
        "Of "
            + Format.count(paper.count())
            + " keys. Those with the same hash set the same bits, which leaves the filter empty.",
        () -> {
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot =
              byStride(
                  canvas,
                  Scale.logarithmic(
                      "distinct hashes",
                      paper.strides().stream()
                          .flatMap(
                              each ->
                                  Stream.of((double) each.distinctHashes(), (double) paper.count()))
                          .toList()));
          curve(plot, each -> (double) each.distinctHashes(), Colour.INK);
          paper
              .strides()
              .forEach(
                  each ->
                      plot.point(
                          new Mark(Form.CIRCLE, 8, Colour.INK),
                          paper.strides().indexOf(each),
                          (double) each.distinctHashes(),
                          each.variant() + "\n" + Format.count(each.distinctHashes()),
                          null));
          return canvas.drawing();
        });
  }

  private String sized() {
    return "Sized for %s keys at a rate of %s."
        .formatted(Format.count(paper.count()), Format.number(paper.targetRate()));
  }

  private static double drawn(Rate rate) {
    return rate.hits() == 0 ? rate.high() : rate.value();
  }

  private static void point(Plot plot, Mark mark, double x, double y, Rate rate, String subject) {
    plot.point(
        rate.hits() == 0 ? mark.opened() : mark,
        x,
        y,
        "%s\n%s of %s".formatted(subject, Format.count(rate.hits()), Format.count(rate.queries())),
        null);
  }

  private Plot byFilter(Canvas canvas, Scale across) {
    return new Plot(
        canvas,
        46 * paper.filters().size(),
        across,
        Scale.bands("", paper.filters().stream().map(Filter::name).toList()));
  }

  /** From 0, with room for the longest bar's figure. */
  private static Scale lengths(String name, Stream<Double> values) {
    return Scale.linear(name, List.of(0.0, 1.1 * values.max(Double::compare).orElse(1.0)));
  }

  /** Each has its figure after it, and after {@code clear}. */
  private void bars(
      Plot plot, ToDoubleFunction<Filter> length, double shift, String colour, double clear) {
    for (int row = 0; row < paper.filters().size(); row++) {
      Filter filter = paper.filters().get(row);
      double value = length.applyAsDouble(filter);
      plot.box(
          0,
          row + shift - 0.15,
          value,
          row + shift + 0.15,
          colour,
          filter.name() + "\n" + filter.description(),
          null);
      plot.beside(Math.max(value, clear), row + shift, Format.number(value));
    }
  }

  private Plot byStride(Canvas canvas, Scale up) {
    return new Plot(
        canvas,
        240,
        Scale.bands(
            "bytes from one block to the next",
            paper.strides().stream().map(each -> Integer.toString(each.stride())).toList()),
        up);
  }

  private void curve(Plot plot, ToDoubleFunction<Stride> height, String colour) {
    plot.line(
        paper.strides().stream()
            .flatMap(
                each ->
                    Stream.of((double) paper.strides().indexOf(each), height.applyAsDouble(each)))
            .toList(),
        colour,
        false);
  }
}
