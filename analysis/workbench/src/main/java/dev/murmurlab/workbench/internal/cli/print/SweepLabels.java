package dev.murmurlab.workbench.internal.cli.print;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.results.SweepResults.Axis;
import dev.murmurlab.workbench.internal.results.SweepResults.Point;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Labels a sweep's points in a narrow column. Long values often begin alike, so one that does not
 * fit is never cut: it goes by its place on its axis, which a key spells out.
 */
final class SweepLabels {
  private record AxisValue(int axis, int place) {}

  private final List<Axis> axes;
  private final Set<AxisValue> numbered =
      new TreeSet<>(comparingInt(AxisValue::axis).thenComparingInt(AxisValue::place));

  SweepLabels(List<Axis> axes, List<Point> points, int columns) {
    this.axes = axes;
    for (Point point : points) {
      List<AxisValue> longestFirst =
          values(point).stream().sorted(comparingInt(value -> -spelled(value).length())).toList();
      for (AxisValue value : longestFirst) {
        if (of(point).length() > columns && spelled(value).length() > number(value).length()) {
          numbered.add(value);
        }
      }
    }
  }

  /** Such as "47, fmix64" or "47, (2)". */
  String of(Point point) {
    return values(point).stream()
        .map(value -> numbered.contains(value) ? number(value) : spelled(value))
        .collect(joining(", "));
  }

  /** A line for each value that goes by a number. */
  List<String> key() {
    return numbered.stream()
        .map(value -> axes.get(value.axis()).name() + " " + number(value) + " is " + spelled(value))
        .toList();
  }

  private List<AxisValue> values(Point point) {
    return IntStream.range(0, axes.size())
        .mapToObj(i -> new AxisValue(i, axes.get(i).values().indexOf(point.values().get(i))))
        .toList();
  }

  private String spelled(AxisValue value) {
    return MessageText.oneLine(axes.get(value.axis()).values().get(value.place()));
  }

  private static String number(AxisValue value) {
    return "(" + (value.place() + 1) + ")";
  }
}
