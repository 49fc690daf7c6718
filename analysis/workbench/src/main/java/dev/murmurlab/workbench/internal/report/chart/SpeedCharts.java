package dev.murmurlab.workbench.internal.report.chart;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Colour;
import dev.murmurlab.workbench.internal.report.plot.Lettering;
import dev.murmurlab.workbench.internal.report.plot.Mark;
import dev.murmurlab.workbench.internal.report.plot.Mark.Form;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.PointLabels;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures that show how fast the hashes are. */
public final class SpeedCharts {
  static final String STRENGTH = "strength (log₂ samples)";

  private static final int LEADERS = 12;
  private static final int HEIGHT = 226;

  /** How far a name may be from its mark: that of the winner or of a user's hash, and any other. */
  private static final int FAR = 240;

  private static final int NEAR = 40;

  /** The kinds of point, in the legend's order. */
  private enum Group {
    WINNER(new Mark(Form.STAR, 17, Colour.GOOD)),
    PASSES(new Mark(Form.CIRCLE, 8, Colour.GOOD)),
    FAILS(new Mark(Form.TRIANGLE, 8, Colour.BAD)),
    PASSING_PEER(new Mark(Form.DIAMOND, 13, Colour.INK)),
    FAILING_PEER(new Mark(Form.DIAMOND, 10, Colour.BAD, true)),
    CONTROL(new Mark(Form.SQUARE, 8, Colour.GREY));

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
    final Mark mark;

    Group(Mark mark) {
      this.mark = mark;
    }
  }

  /** The name of the figure of speed against strength. */
  public static final String TRADE_OFF = "speed-against-strength";

  private SpeedCharts() {}

  /** A timed hash. Its {@code strength} is its screening's, so that all were tested as far. */
  private record Point(
      String name,
      String opens,
      Role role,
      boolean winner,
      boolean passed,
      Timing timing,
      @Nullable StoredStrength strength) {
    Group group() {
      if (winner || role == Role.CONTROL) {
        return winner ? Group.WINNER : Group.CONTROL;
      }
      return role == Role.PEER
          ? (passed ? Group.PASSING_PEER : Group.FAILING_PEER)
          : passed ? Group.PASSES : Group.FAILS;
    }

    double log2() {
      return requireNonNull(strength).log2();
    }

    boolean isBound() {
      return requireNonNull(strength).atLeast();
    }

    boolean isUsers() {
      return role == Role.CANDIDATE && !Catalogue.names().contains(name);
    }
  }

  /** The figures that the run has timings for: none after {@code test}. */
  public static List<Chart> of(List<VariantResult> variants, @Nullable String winner) {
    // A mixer's time is for a word, so it shares no axis with a hash's.
    List<VariantResult> hashes = variants.stream().filter(each -> !each.isTimedMixer()).toList();
    List<Point> points = points(hashes.isEmpty() ? variants : hashes, winner);
    List<Chart> charts = new ArrayList<>();
    String lengths = Timing.lengthsOf(points.stream().map(Point::timing)).orElse("");
    List<Point> leaders = leaders(points);
    if (!leaders.isEmpty()) {
      String band = winner == null ? "" : " Overlap with the winner's band is a tie.";
      boolean peers = leaders.stream().anyMatch(point -> point.role() == Role.PEER);
      charts.add(
          new Chart(
              "fastest",
              "The fastest hashes that pass",
              "Latency on "
                  + lengths
                  + ", with its 99% interval."
                  + band
                  + (peers ? " Peers cannot win." : ""),
              () -> drawLeaders(leaders)));
    }
    List<Point> graded = points.stream().filter(point -> point.strength() != null).toList();
    if (graded.size() > 1) {
      String caption =
          "Strength in the screening, and latency on "
              + lengths
              + ". No hash is both faster and stronger than one on the line. ";
      charts.add(
          new Chart(TRADE_OFF, "Speed against strength", caption, () -> drawTradeOff(graded)));
    }
    return charts;
  }

  private static String timeAxis(List<Point> points) {
    return Timing.unitOf(points.stream().map(Point::timing));
  }

  private static Drawing drawLeaders(List<Point> points) {
    Canvas canvas = new Canvas(Canvas.WIDTH);
    Scale times =
        Scale.linear(
            timeAxis(points),
            points.stream()
                .flatMap(each -> Stream.of(each.timing().low(), each.timing().high()))
                .toList());
    Plot plot =
        new Plot(
            canvas,
            Math.max(Lettering.LINE * points.size(), Math.min(HEIGHT, 40 * points.size())),
            times,
            Scale.bands("", points.stream().map(Point::name).toList()));
    points.stream()
        .filter(Point::winner)
        .forEach(each -> plot.band(each.timing().low(), each.timing().high(), "#0072b21a"));
    points.forEach(
        each ->
            plot.line(
                List.of(
                    each.timing().low(),
                    (double) points.indexOf(each),
                    each.timing().high(),
                    (double) points.indexOf(each)),
                Colour.QUIET,
                false));
    canvas.legend(marks(plot, points, points::indexOf));
    return canvas.drawing();
  }

  private static Drawing drawTradeOff(List<Point> points) {
    List<Point> frontier = frontier(points);
    Canvas canvas = new Canvas(Canvas.WIDTH);
    Scale times =
        Scale.fitted(
            timeAxis(points), points.stream().map(each -> each.timing().nanos()).toList(), 8);
    // The room above is for the names of those that pass, which all have one bound.
    Plot plot =
        new Plot(
            canvas,
            HEIGHT,
            times,
            Scale.linear(
                STRENGTH,
                points.stream().flatMap(each -> Stream.of(each.log2(), each.log2() + 4)).toList()));
    plot.stairs(frontier, each -> each.timing().nanos(), Point::log2, times.last(), Colour.GREY);
    PointLabels labels = new PointLabels(plot);
    points.forEach(
        each ->
            labels.reserve(each.group().mark, each.timing().nanos(), each.log2(), each.isBound()));
    Stream.<Predicate<Point>>of(
            Point::winner,
            Point::isUsers,
            frontier::contains,
            each -> each.role() != Role.CANDIDATE && each.role() != Role.CONTROL,
            each -> points.size() <= LEADERS)
        .flatMap(named -> points.stream().filter(named))
        .distinct()
        .forEach(
            each ->
                labels.name(
                    each.name(),
                    each.timing().nanos(),
                    each.log2(),
                    each.winner() || each.isUsers() ? FAR : NEAR));
    Map<String, Mark> keys = marks(plot, points, Point::log2);
    keys.put("frontier", new Mark(Form.LINE, 14, Colour.GREY));
    if (points.stream().anyMatch(Point::isBound)) {
      keys.put("at least", new Mark(Form.ARROW, 9, Colour.QUIET));
    }
    canvas.legend(keys);
    return canvas.drawing();
  }

  /** Draws the points, the winner on top, and returns the legend of their kinds. */
  private static Map<String, Mark> marks(
      Plot plot, List<Point> points, ToDoubleFunction<Point> height) {
    List<Point> sorted = points.stream().sorted(Comparator.comparing(Point::group)).toList();
    for (Point point : Lists.reverse(sorted)) {
      Timing time = point.timing();
      String tip =
          "%s\n%s ns (%s–%s)\n%s%s"
              .formatted(
                  point.name(),
                  Format.fixed(time.nanos(), 2),
                  Format.fixed(time.low(), 2),
                  Format.fixed(time.high(), 2),
                  point.passed() ? "passes" : "fails",
                  point.strength() == null ? "" : "; strength " + point.strength().text());
      plot.point(point.group().mark, time.nanos(), height.applyAsDouble(point), tip, point.opens());
    }
    Map<String, Mark> keys = new LinkedHashMap<>();
    sorted.forEach(
        each -> keys.put(Format.word(each.group()).replace('_', ' '), each.group().mark));
    return keys;
  }

  private static List<Point> points(List<VariantResult> variants, @Nullable String winner) {
    List<Point> points = new ArrayList<>();
    for (VariantResult variant : variants) {
      Timing timing = variant.timing();
      if (timing != null && !timing.includesNativeCall() && variant.verdict() != Outcome.ERROR) {
        points.add(
            new Point(
                variant.name(),
                Evidence.mostTelling(variant),
                variant.role(),
                variant.name().equals(winner),
                variant.verdict() == Outcome.PASS,
                timing,
                variant.screening().strength()));
      }
    }
    points.sort(comparingDouble(point -> point.timing().nanos()));
    return points;
  }

  private static List<Point> frontier(List<Point> fastestFirst) {
    List<Point> frontier = new ArrayList<>();
    StoredStrength best = new StoredStrength(-1, false);
    for (Point point : fastestFirst) {
      StoredStrength strength = requireNonNull(point.strength());
      if (strength.atLeast() && !point.passed()) {
        continue; // It failed a later trial, so its bound flatters it.
      }
      // Nothing is known to be stronger than a hash that passed as far as the others were tested.
      if (!best.atLeast() && (strength.atLeast() || strength.compareTo(best) > 0)) {
        frontier.add(point);
        best = strength;
      }
    }
    return frontier;
  }

  private static List<Point> leaders(List<Point> fastestFirst) {
    List<Point> leaders = new ArrayList<>();
    for (Point point : fastestFirst) {
      boolean contends = point.passed() && point.role() != Role.CONTROL;
      if (contends && (leaders.size() < LEADERS || point.winner() || point.role() == Role.PEER)) {
        leaders.add(point);
      }
    }
    return leaders;
  }
}
