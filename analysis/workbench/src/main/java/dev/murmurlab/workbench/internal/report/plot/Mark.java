package dev.murmurlab.workbench.internal.report.plot;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What stands for a point, a bar or a line. Marks of one figure differ in more than their hue. */
public record Mark(Form form, double size, String colour, boolean open) {
  /** A mark's outline. */
  public enum Form {
    CIRCLE,
    SQUARE,
    DIAMOND,
    TRIANGLE,
    STAR,
    RING,
    TICK,
    ARROW,
    LINE,
    DASHES
  }

  public Mark(Form form, double size, String colour) {
    this(form, size, colour, false);
  }

  /** The outline of the series at that place among several. */
  public static Form form(int series) {
    return List.of(Form.CIRCLE, Form.SQUARE, Form.TRIANGLE, Form.DIAMOND).get(series % 4);
  }

  /** The same outline around white. */
  public Mark opened() {
    return new Mark(form, size, colour, true);
  }

  String svg(double x, double y) {
    double r = size / 2;
    String paint =
        open
            ? stroked(Colour.WHITE)
            : "fill=\"%s\" stroke=\"#fff\" stroke-width=\".5\"".formatted(colour);
    return switch (form) {
      case CIRCLE, RING ->
          Canvas.filled(
              "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %s/>",
              x, y, r, form == Form.RING ? stroked("none") : paint);
      case SQUARE -> polygon(x, y, 4, 45, 1.25 * r, 1.25 * r, paint);
      case DIAMOND -> polygon(x, y, 4, 0, r, r, paint);
      case TRIANGLE -> polygon(x, y + r / 6, 3, 0, 1.2 * r, 1.2 * r, paint);
      case STAR -> polygon(x, y, 10, 0, r, 0.45 * r, paint);
      case TICK -> Canvas.filled("<path d=\"M%s %sv%s\" %s/>", x, y - r, size, stroked("none"));
      case ARROW ->
          Canvas.filled(
              "<path d=\"M%s %sv%sm-2.5 3l2.5-3 2.5 3\" stroke=\"%s\" fill=\"none\"/>",
              x, y + r, -size, colour);
      case LINE, DASHES ->
          Canvas.filled(
              "<path d=\"M%s %sh%s\" %s%s/>",
              x - r, y, size, stroked("none"), form == Form.DASHES ? Canvas.DASHED : "");
    };
  }

  private String stroked(String fill) {
    return "fill=\"%s\" stroke=\"%s\" stroke-width=\"1.5\"".formatted(fill, colour);
  }

  /** The corners lie on two circles in turn, clockwise from so many degrees past the top. */
  private static String polygon(
      double x, double y, int corners, int from, double even, double odd, String paint) {
    String points =
        IntStream.range(0, corners)
            .mapToObj(
                i -> {
                  double angle = Math.toRadians(from + 360.0 * i / corners);
                  double r = i % 2 == 0 ? even : odd;
                  return Canvas.filled("%s,%s", x + r * Math.sin(angle), y - r * Math.cos(angle));
                })
            .collect(Collectors.joining(" "));
    return "<polygon points=\"%s\" %s/>".formatted(points, paint);
  }
}
