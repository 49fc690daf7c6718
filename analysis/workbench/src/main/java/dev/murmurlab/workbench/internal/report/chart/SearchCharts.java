package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Lettering;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The figures of a search. */
public record SearchCharts(SearchResults search) {
  /** Three of these fit a wide page. */
  private static final int NARROW = 370;

  /** The best score over time. */
  public Chart progress() {
    return new Chart(
        "progress",
        "Progress of the search of " + search.space(),
        "The best score so far. Scores only guide the search: its leaders are measured afresh afterwards, and another of them may win.",
        () -> {
          List<Progress> steps =
              search.progress().stream().filter(step -> step.best() != null).toList();
          Canvas canvas = new Canvas(Canvas.WIDTH);
          Plot plot =
              new Plot(
                  canvas,
                  240,
                  Scale.linear("seconds", List.of(0.0, search.seconds())),
                  Scale.fitted(
                      search.score(), steps.stream().map(SearchCharts::best).toList(), 20));
          plot.stairs(steps, Progress::seconds, SearchCharts::best, search.seconds(), Colour.GOOD);
          steps.forEach(
              step ->
                  plot.point(
                      new Mark(Form.CIRCLE, 6, Colour.GOOD),
                      step.seconds(),
                      best(step),
                      "%s after %s candidates and %s"
                          .formatted(
                              Format.number(best(step), 4),
                              Format.count(step.candidates()),
                              Format.duration(step.seconds())),
                      null));
          return canvas.drawing();
        });
  }

  private static double best(Progress step) {
    return Objects.requireNonNull(step.best());
  }

  /**
   * How many were tried with each value of a parameter, under a panel of their best scores.
   *
   * @param names the values, with the finalist's as the chosen one
   * @param scores all that the scale of that panel must hold; none if it is left out
   * @param finalist what to call that finalist
   */
  public Drawing effect(List<Value> values, Scale names, List<Double> scores, String finalist) {
    Canvas canvas = new Canvas(NARROW);
    Map<String, Mark> keys = new LinkedHashMap<>();
    if (!scores.isEmpty()) {
      Plot best =
          new Plot(canvas, 100, names.labelled("", List.of()), Scale.linear("best score", scores));
      for (int i = 0; i < values.size(); i++) {
        Double score = values.get(i).best();
        if (score != null) {
          best.point(new Mark(Form.CIRCLE, 7, Colour.GOOD), i, score, tip(values.get(i)), null);
        }
      }
      keys.put(search.score(), new Mark(Form.CIRCLE, 7, Colour.GOOD));
      canvas.strip(Lettering.LINE);
    }
    Plot counts =
        new Plot(
            canvas,
            80,
            names,
            Scale.counts(
                "candidates",
                (double)
                    search.parameters().stream()
                        .flatMap(each -> each.values().stream())
                        .mapToLong(Value::tried)
                        .max()
                        .orElse(0)));
    double half = Math.min(0.4, 0.05 * values.size());
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      counts.box(i - half, 0, i + half, (double) value.tried(), Colour.RULE, tip(value), null);
      counts.box(i - half, 0, i + half, (double) value.survived(), Colour.GREY, tip(value), null);
    }
    keys.put("survived the first round", new Mark(Form.SQUARE, 11, Colour.GREY));
    keys.put("dropped", new Mark(Form.SQUARE, 11, Colour.RULE));
    if (names.chosen() >= 0) {
      Mark chosen = new Mark(Form.TRIANGLE, 10, Colour.INK);
      counts.mark(chosen, names.chosen(), 0);
      keys.put("in " + finalist, chosen);
    }
    canvas.legend(keys);
    return canvas.drawing();
  }

  private String tip(Value value) {
    Double best = value.best();
    return "%s\n%s of %s survived the first round\n%s"
        .formatted(
            value.label(),
            Format.count(value.survived()),
            Format.count(value.tried()),
            best == null
                ? "none was scored"
                : "best " + search.score() + ": " + Format.number(best, 4));
  }
}
