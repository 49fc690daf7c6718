package dev.murmurlab.workbench.internal.report.plot;

import dev.murmurlab.workbench.internal.report.plot.Canvas.Anchor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Two labelled axes on a canvas, and what is drawn between them by its values. */
public final class Plot {
  /** The margins of a plot whose labels are short, which keep two such plots in line. */
  public static final int MARGINS = 92;

  private static final int RIGHT = 20;
  private static final int GAP = 6;

  /** From the plot to its labels: more than a mark on its edge juts out. */
  private static final int CLEAR = 10;

  private static final int LONGEST_UPRIGHT = 140;
  private static final int LONGEST_THINNED = 48;

  final Canvas canvas;
  final double left;
  final double top;
  final double width;
  final double height;
  private final Scale across;
  private final Scale up;

  /** Draws the axes below what the canvas has. Bands on the vertical axis start at the top. */
  public Plot(Canvas canvas, double height, Scale across, Scale up) {
    this.canvas = canvas;
    this.across = across;
    this.up = up;
    this.height = height;
    boolean wraps =
        up.name().isEmpty()
            && height >= 3 * Lettering.LINE * up.ticks().size()
            && up.ticks().stream().anyMatch(tick -> tick.label().contains(" "));
    double labels = Math.min((wraps ? 0.22 : 0.38) * canvas.width, up.widestLabel());
    left =
        Math.max(MARGINS - RIGHT, labels + CLEAR + (up.name().isEmpty() ? 2 : Lettering.LINE + 4));
    width = canvas.width - left - RIGHT;
    top = canvas.strip(height + 10) + 10;
    labelSide(labels);
    labelFoot();
  }

  double x(double value) {
    return left + width * across.share().applyAsDouble(value);
  }

  double y(double value) {
    double share = up.share().applyAsDouble(value);
    return top + height * (up.banded() ? share : 1 - share);
  }

  private void labelSide(double room) {
    List<Scale.Tick> ticks = up.ticks();
    double pitch =
        ticks.size() < 2 ? height : Math.abs(y(ticks.get(1).value()) - y(ticks.get(0).value()));
    up.every((int) Math.ceil(Lettering.LINE / pitch))
        .forEach(
            i -> {
              String label = ticks.get(i).label();
              double y = y(ticks.get(i).value());
              if (!up.banded()) {
                canvas.line(List.of(left, y, left + width, y), Colour.RULE, 1, false);
              }
              List<String> wrapped = Lettering.lines(label, room);
              List<String> lines =
                  wrapped.size() * Lettering.LINE <= pitch
                      ? wrapped
                      : List.of(Lettering.cut(label, room));
              for (int line = 0; line < lines.size(); line++) {
                canvas.text(
                    left - CLEAR,
                    y + Lettering.LINE * (line - (lines.size() - 1) / 2.0),
                    lines.get(line),
                    Anchor.END,
                    up.name().isEmpty() ? Colour.INK : up.colour(i));
              }
            });
    if (!up.name().isEmpty()) {
      canvas.upright(
          8, top + height / 2, Lettering.cut(up.name(), height + 40), Anchor.MIDDLE, Colour.QUIET);
    }
  }

  /** Labels that do not fit side by side take two rows, or give way if short, or stand upright. */
  private void labelFoot() {
    List<Scale.Tick> ticks = across.ticks();
    double pitch = ticks.size() < 2 ? width : x(ticks.get(1).value()) - x(ticks.get(0).value());
    double widest = across.widestLabel();
    int needed = (int) Math.ceil((widest + GAP) / pitch);
    boolean staggered = across.banded() && needed == 2 && widest > 2 * Lettering.SIZE;
    boolean upright = across.banded() && needed > 1 && !staggered && widest > LONGEST_THINNED;
    double y =
        canvas.strip(
                CLEAR
                    + (ticks.isEmpty()
                        ? 0
                        : upright
                            ? Math.min(LONGEST_UPRIGHT, widest)
                            : staggered ? 2 * Lettering.LINE : Lettering.LINE))
            + CLEAR;
    across
        .every(staggered ? 1 : upright ? (int) Math.ceil(Lettering.LINE / pitch) : needed)
        .forEach(
            i -> {
              String label = ticks.get(i).label();
              double x = x(ticks.get(i).value());
              if (!across.banded()) {
                canvas.line(List.of(x, top, x, top + height), Colour.RULE, 1, false);
              }
              if (upright) {
                canvas.upright(
                    x, y, Lettering.cut(label, LONGEST_UPRIGHT), Anchor.END, across.colour(i));
              } else {
                centred(
                    x, y + 7 + (staggered ? i % 2 * Lettering.LINE : 0), label, across.colour(i));
              }
            });
    if (!across.name().isEmpty()) {
      centred(
          left + width / 2,
          canvas.strip(20) + 9,
          Lettering.cut(across.name(), canvas.width - 8),
          Colour.QUIET);
    }
  }

  private void centred(double x, double y, String text, String colour) {
    double half = Lettering.width(text) / 2;
    canvas.text(Math.max(half, Math.min(canvas.width - half, x)), y, text, Anchor.MIDDLE, colour);
  }

  public void mark(Mark mark, double x, double y) {
    canvas.mark(mark, x(x), y(y));
  }

  /** A mark with a tooltip, which may open a pane. */
  public void point(Mark mark, double x, double y, String tip, @Nullable String opens) {
    canvas.explained(tip, opens, () -> mark(mark, x, y));
  }

  /** A line through points, each given by its two values. */
  public void line(List<Double> values, String colour, boolean dashed) {
    List<Double> points = new ArrayList<>();
    for (int i = 0; i < values.size(); i += 2) {
      points.addAll(List.of(x(values.get(i)), y(values.get(i + 1))));
    }
    canvas.line(points, colour, 1.5, dashed);
  }

  /** A line that keeps each point's height until the next, and the last one's until {@code end}. */
  public <T> void stairs(
      List<T> points, ToDoubleFunction<T> x, ToDoubleFunction<T> y, double end, String colour) {
    List<Double> values = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      double level = y.applyAsDouble(points.get(i));
      values.addAll(
          List.of(
              x.applyAsDouble(points.get(i)),
              level,
              i + 1 < points.size() ? x.applyAsDouble(points.get(i + 1)) : end,
              level));
    }
    line(values, colour, false);
  }

  /** A line across the whole plot, at a height. */
  public void level(double y, String colour, boolean dashed) {
    canvas.line(List.of(left, y(y), left + width, y(y)), colour, 1.25, dashed);
  }

  /** A dashed line up the whole plot. */
  public void rule(double x) {
    canvas.line(List.of(x(x), top, x(x), top + height), Colour.QUIET, 1.25, true);
  }

  /** Tints the whole height between two values. */
  public void band(double from, double to, String colour) {
    canvas.rectangle(x(from), top, x(to) - x(from), height, colour);
  }

  /** The rectangle between two corners, such as a bar. */
  public void box(
      double x,
      double y,
      double otherX,
      double otherY,
      String colour,
      String tip,
      @Nullable String opens) {
    canvas.explained(
        tip,
        opens,
        () ->
            canvas.rectangle(
                Math.min(x(x), x(otherX)),
                Math.min(y(y), y(otherY)),
                Math.abs(x(otherX) - x(x)),
                Math.abs(y(otherY) - y(y)),
                colour));
  }

  /** Text that starts just past a point. */
  public void beside(double x, double y, String text) {
    canvas.text(x(x) + 4, y(y), text, Anchor.START, Colour.QUIET);
  }

  /** Fills the plot with cells, row by row. One path a colour keeps thousands of them small. */
  public void cells(int columns, List<String> colours) {
    int rows = colours.size() / columns;
    Map<String, StringBuilder> paths = new TreeMap<>();
    for (int row = 0; row < rows; row++) {
      Map<String, Integer> pens = new TreeMap<>();
      for (int from = 0, to; from < columns; from = to) {
        String shade = colours.get(row * columns + from);
        to = from + 1;
        while (to < columns && colours.get(row * columns + to).equals(shade)) {
          to++;
        }
        Integer pen = pens.put(shade, to);
        paths
            .computeIfAbsent(shade, unused -> new StringBuilder())
            .append(pen == null ? "M" + from + " " + row : "m" + (from - pen) + " 0")
            .append('h')
            .append(to - from);
      }
    }
    canvas.add(
        "<g transform=\"translate(%s %s)scale(%s %s)translate(0 .5)\" fill=\"none\" shape-rendering=\"crispEdges\">",
        left, top, Float.toString((float) width / columns), Float.toString((float) height / rows));
    paths.forEach((shade, path) -> canvas.add("<path stroke=\"%s\" d=\"%s\"/>", shade, path));
    canvas.add("</g>");
  }

  /** A strip of colours below the axes, with a label at each border between two, and its name. */
  public void colourKey(List<String> colours, List<String> borders, String name) {
    double step = (canvas.width - MARGINS) / (double) colours.size();
    double start = MARGINS - RIGHT;
    double y = canvas.strip(46) + 4;
    for (int i = 0; i < colours.size(); i++) {
      canvas.rectangle(start + i * step, y, step, 8, colours.get(i));
      if (i > 0) {
        centred(start + i * step, y + 18, borders.get(i - 1), Colour.QUIET);
      }
    }
    centred(start + step * colours.size() / 2, y + 34, name, Colour.QUIET);
  }
}
