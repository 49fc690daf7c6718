package dev.murmurlab.workbench.internal.report.plot;

import com.google.common.xml.XmlEscapers;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Format;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A figure that grows downwards. All of its text is escaped here. */
public final class Canvas {
  /** The width of most figures, which is half of a wide page. */
  public static final int WIDTH = 560;

  static final String DASHED = " stroke-dasharray=\"4 3\"";

  /** Which point of a text is at its position. */
  public enum Anchor {
    START,
    MIDDLE,
    END
  }

  final int width;
  private final StringBuilder svg = new StringBuilder();

  /** Where the next part starts. */
  private double bottom;

  public Canvas(int width) {
    this.width = width;
  }

  /** All that was drawn. */
  public Drawing drawing() {
    return new Drawing(width, (int) Math.ceil(bottom) + 2, svg.toString());
  }

  /** Takes a strip of that height, and returns its top. */
  public double strip(double height) {
    bottom += height;
    return bottom - height;
  }

  /** A title and a caption, each on as many lines as it needs. */
  public static Drawing heading(int width, String title, String caption) {
    Canvas canvas = new Canvas(width);
    canvas.strip(4);
    for (String line : Lettering.lines(title, (width - 16) / 1.25)) {
      canvas.add(
          "<text x=\"8\" y=\"%s\" font-size=\"14\" font-weight=\"bold\" fill=\"%s\">%s</text>",
          canvas.strip(19) + 14, Colour.INK, escape(line));
    }
    caption
        .lines()
        .flatMap(each -> Lettering.lines(each, width - 16).stream())
        .forEach(
            line ->
                canvas.text(8, canvas.strip(Lettering.LINE) + 8, line, Anchor.START, Colour.QUIET));
    return canvas.drawing();
  }

  /** The names of the marks, in rows below what was drawn. */
  public void legend(Map<String, Mark> keys) {
    double x = width;
    double y = 0;
    for (Map.Entry<String, Mark> key : keys.entrySet()) {
      String name = Lettering.cut(key.getKey(), width - 40);
      double room = 20 + Lettering.width(name);
      if (x + room > width) {
        x = 12;
        y = strip(18) + 9;
      }
      Mark mark = key.getValue();
      mark(new Mark(mark.form(), Math.min(14, mark.size()), mark.colour(), mark.open()), x + 8, y);
      text(x + 20, y, name, Anchor.START, Colour.QUIET);
      x += room + 6;
    }
  }

  /** One line of text, whose middle is at the height {@code y}. */
  public void text(double x, double y, String text, Anchor anchor, String colour) {
    add("<text x=\"%s\" y=\"%s\" %s", x, y + 4, lettered(text, anchor, colour));
  }

  /** One line of text that reads upwards. */
  void upright(double x, double y, String text, Anchor anchor, String colour) {
    add(
        "<text transform=\"translate(%s %s)rotate(-90)\" %s",
        x + 4, y, lettered(text, anchor, colour));
  }

  private static String lettered(String text, Anchor anchor, String colour) {
    return "text-anchor=\"%s\" fill=\"%s\">%s</text>"
        .formatted(Format.word(anchor), colour, escape(Lettering.plain(text)));
  }

  public void mark(Mark mark, double x, double y) {
    svg.append(mark.svg(x, y));
  }

  public void rectangle(double x, double y, double across, double down, String colour) {
    add(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>",
        x, y, across, down, colour);
  }

  /** A line through points, each given by its x and its y. */
  void line(List<Double> points, String colour, double thickness, boolean dashed) {
    add(
        "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"%s/>",
        filled("%s ".repeat(points.size()).strip(), points.toArray()),
        colour,
        thickness,
        dashed ? DASHED : "");
  }

  /** Draws what has a tooltip and, if {@code opens} names a pane, opens that on a click. */
  public void explained(String tip, @Nullable String opens, Runnable draw) {
    add(
        "<g%s><title>%s</title>",
        opens == null ? "" : " data-opens=\"" + escape(opens) + "\"", escape(tip));
    draw.run();
    svg.append("</g>");
  }

  void add(String template, Object... values) {
    svg.append(filled(template, values));
  }

  /** Fills a template, with its doubles to two decimals. */
  static String filled(String template, Object... values) {
    return template.formatted(
        Arrays.stream(values)
            .map(
                value ->
                    value instanceof Double number
                        ? BigDecimal.valueOf(Math.round(100 * number), 2)
                            .stripTrailingZeros()
                            .toPlainString()
                        : value)
            .toArray());
  }

  /** Text as an element or an attribute holds it. */
  public static String escape(String text) {
    return XmlEscapers.xmlAttributeEscaper().escape(Format.printable(text));
  }
}
