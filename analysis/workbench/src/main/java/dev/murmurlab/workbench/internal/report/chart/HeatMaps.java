package dev.murmurlab.workbench.internal.report.chart;

import dev.murmurlab.battery.Figures.HeatMap;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Drawing;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.plot.Canvas;
import dev.murmurlab.workbench.internal.report.plot.Plot;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws counts by their distance from an ideal hash's, all on one scale. */
final class HeatMaps {
  /** 448 pixels give 64 cells a whole number each. */
  static final int SIDE = 448;

  /** All but one cell in 1.7 million of pure noise is within 5, and stays pale. */
  private static final List<Integer> SIGMAS = List.of(-50, -20, -10, -5, -2, 0, 2, 5, 10, 20, 50);

  private static final List<String> COLOURS =
      List.of(
          "#08306b", "#135a9e", "#3787c0", "#7db8da", "#dae8f3", "#f1f5f9", "#faf6f1", "#f9e6d2",
          "#f8ab5e", "#e8761f", "#bd4a02", "#7f2704");

  private static final int NOISE = 5;
  private static final int MOST_EXPLAINED = 24;

  private HeatMaps() {}

  /** {@code rowNumbers} is empty if the rows count from 0. */
  static Chart of(
      String name,
      String title,
      String setting,
      HeatMap map,
      String rows,
      String columns,
      List<Integer> rowNumbers) {
    double farthest =
        IntStream.range(0, map.counts().size())
            .mapToDouble(cell -> Math.abs(sigmas(map, cell)))
            .max()
            .orElse(0);
    // The largest of n standard normal deviates seldom passes the root of 2 ln n by much.
    double noise = Math.sqrt(2 * Math.log(map.counts().size()));
    String caption =
        "%s, in %s. The farthest cell is %sσ from ideal; noise reaches about %sσ."
            .formatted(map.title(), setting, Format.number(farthest), Format.fixed(noise, 0));
    return new Chart(
        name,
        title,
        caption,
        () ->
            draw(
                map,
                numbered(rows, map.rows(), rowNumbers),
                numbered(columns, map.columns(), List.of())));
  }

  private static Scale numbered(String name, int count, List<Integer> numbers) {
    return Scale.bands(
        name,
        IntStream.range(0, count)
            .mapToObj(i -> Integer.toString(numbers.isEmpty() ? i : numbers.get(i)))
            .toList());
  }

  private static Drawing draw(HeatMap map, Scale rows, Scale columns) {
    Canvas canvas = new Canvas(SIDE + Plot.MARGINS);
    Plot plot = new Plot(canvas, SIDE, sparse(columns), sparse(rows));
    plot.cells(
        map.columns(),
        IntStream.range(0, map.counts().size())
            .mapToObj(cell -> colour(sigmas(map, cell)))
            .toList());
    IntStream.range(0, map.counts().size())
        .filter(cell -> Math.abs(sigmas(map, cell)) > NOISE)
        .boxed()
        .sorted(Comparator.comparingDouble(cell -> -Math.abs(sigmas(map, cell))))
        .limit(MOST_EXPLAINED)
        .forEach(
            cell -> {
              int x = cell % map.columns();
              int y = cell / map.columns();
              String tip =
                  "%s %s, %s %s\n%s counted, %s expected\n%sσ from ideal"
                      .formatted(
                          rows.name(),
                          rows.ticks().get(y).label(),
                          columns.name(),
                          x,
                          Format.count(map.counts().get(cell)),
                          Format.number(map.expected(), 5),
                          Format.fixed(sigmas(map, cell), 1));
              plot.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5, "none", tip, null);
            });
    plot.colourKey(
        COLOURS,
        SIGMAS.stream().map(each -> each.toString().replace('-', '−')).toList(),
        "standard deviations (σ) from an ideal hash");
    return canvas.drawing();
  }

  /** Eight labels will do, unless the rows skip bits, so that no number follows from another. */
  private static Scale sparse(Scale axis) {
    List<Scale.Tick> all = axis.ticks();
    boolean skips = !all.get(all.size() - 1).label().equals(Integer.toString(all.size() - 1));
    int step = skips ? 1 : Math.max(1, Integer.highestOneBit(all.size()) / 8);
    return axis.labelled(axis.name(), axis.every(step).mapToObj(all::get).toList());
  }

  private static String colour(double sigmas) {
    int step = 0;
    while (step < SIGMAS.size() && SIGMAS.get(step) <= sigmas) {
      step++;
    }
    return COLOURS.get(step);
  }

  private static double sigmas(HeatMap map, int cell) {
    return (map.counts().get(cell) - map.expected()) / map.deviation();
  }
}
