package dev.murmurlab.workbench.internal.report.render;

import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Lettering;

/**
 * A figure as SVG. Its title and caption lie above the drawing. A page has its own, so there they
 * are hidden and cropped until saving.js makes the element into the file.
 */
public final class SvgFigure {
  private SvgFigure() {}

  /** A file that stands alone. */
  public static String file(Chart chart) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + of(chart, true) + "\n";
  }

  static String inPage(Chart chart) {
    return of(chart, false);
  }

  private static String of(Chart chart, boolean headed) {
    Drawing body = chart.drawing().get();
    Drawing heading = Canvas.heading(body.width(), chart.title(), chart.caption());
    int above = headed ? heading.height() : 0;
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 %3$s %1$s %2$s" \
        role="img" aria-label="%4$s" font-family="Helvetica, Arial, sans-serif" font-size="%5$s">\
        <g%6$s data-height="%7$s" transform="translate(0 -%7$s)">\
        <rect width="%1$s" height="%8$s" fill="#fff"/>%9$s</g>%10$s</svg>"""
        .formatted(
            body.width(),
            body.height() + above,
            -above,
            Canvas.escape(chart.title()),
            Lettering.SIZE,
            headed ? "" : " display=\"none\"",
            heading.height(),
            body.height() + heading.height(),
            heading.elements(),
            body.elements());
  }
}
