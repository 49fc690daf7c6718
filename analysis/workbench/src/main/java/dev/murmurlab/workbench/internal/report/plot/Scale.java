package dev.murmurlab.workbench.internal.report.plot;

import dev.murmurlab.workbench.internal.report.document.Format;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * An axis: its name with its units, where a value lies along it, and its labels.
 *
 * @param share from 0 at the axis's start to 1 at its end
 * @param banded whether the values are the places of names, from 0, and not quantities
 * @param chosen the place of the tick that stands out and never gives way to others, or -1
 */
public record Scale(
    String name, DoubleUnaryOperator share, List<Tick> ticks, boolean banded, int chosen) {
  private static final int MOST_STEPS = 6;

  /** A labelled value. */
  public record Tick(double value, String label) {}

  /** A band for each name. */
  public static Scale bands(String name, List<String> labels) {
    List<String> shown = Lettering.apart(labels);
    return new Scale(
        name,
        place -> (place + 0.5) / labels.size(),
        IntStream.range(0, labels.size()).mapToObj(i -> new Tick(i, shown.get(i))).toList(),
        true,
        -1);
  }

  /** Round steps that hold the values, with a little room at an end that is not 0. */
  public static Scale linear(String name, Collection<Double> values) {
    double least = Collections.min(values);
    double most = Collections.max(values);
    double room = 0.02 * (most > least ? most - least : Math.max(1, Math.abs(most)));
    return steps(name, least >= 0 ? Math.max(0, least - room) : least - room, most + room, 0);
  }

  /** Whole steps from 0. */
  public static Scale counts(String name, double most) {
    return steps(name, 0, Math.max(1, most), 1);
  }

  private static Scale steps(String name, double least, double most, double shortest) {
    double wanted = Math.max(shortest, (most - least) / (MOST_STEPS - 1));
    BigDecimal step = BigDecimal.valueOf(round(wanted, wanted).max().orElseThrow());
    long first = (long) Math.floor(least / step.doubleValue());
    long last = (long) Math.ceil(most / step.doubleValue());
    return over(
        name,
        LongStream.rangeClosed(first, last)
            .mapToDouble(i -> step.multiply(BigDecimal.valueOf(i)).doubleValue()),
        value -> value);
  }

  /**
   * A logarithmic axis over values above 0: by powers of ten, or by 1, 2 and 5 if they are near.
   */
  public static Scale logarithmic(String name, Collection<Double> values) {
    double least = Collections.min(values);
    double most = Math.max(1.01 * least, Collections.max(values));
    DoubleStream ticks =
        most < 100 * least
            ? round(least, most)
            : IntStream.rangeClosed(
                    (int) Math.floor(Math.log10(least)), (int) Math.ceil(Math.log10(most)))
                .mapToDouble(power -> Double.parseDouble("1e" + power));
    return over(name + ", log scale", ticks, Math::log);
  }

  /** Logarithmic if the values are that many times apart, and linear otherwise. */
  public static Scale fitted(String name, Collection<Double> values, double times) {
    double least = Collections.min(values);
    return least > 0 && Collections.max(values) > times * least
        ? logarithmic(name, values)
        : linear(name, values);
  }

  /** The numbers 1, 2 and 5 times a power of ten, from the last below a span to the first above. */
  private static DoubleStream round(double least, double most) {
    double[] all =
        IntStream.rangeClosed(
                (int) Math.floor(Math.log10(least)) - 1, (int) Math.ceil(Math.log10(most)) + 1)
            .boxed()
            .flatMapToDouble(
                power ->
                    IntStream.of(1, 2, 5)
                        .mapToDouble(digit -> Double.parseDouble(digit + "e" + power)))
            .toArray();
    return IntStream.range(1, all.length - 1)
        .filter(i -> all[i + 1] > least && all[i - 1] < most)
        .mapToDouble(i -> all[i]);
  }

  private static Scale over(String name, DoubleStream values, DoubleUnaryOperator bend) {
    List<Tick> ticks = values.mapToObj(value -> new Tick(value, label(value))).toList();
    double start = bend.applyAsDouble(ticks.get(0).value());
    double length = bend.applyAsDouble(ticks.get(ticks.size() - 1).value()) - start;
    return new Scale(
        name,
        value -> Math.max(0, Math.min(1, (bend.applyAsDouble(value) - start) / length)),
        ticks,
        false,
        -1);
  }

  private static String label(double value) {
    return value >= 1e9
        ? Format.number(value / 1e9, 6) + "G"
        : value >= 1e6
            ? Format.number(value / 1e6, 6) + "M"
            : value >= 1e4
                ? Format.number(value / 1e3, 6) + "k"
                : Format.number(value, 6).replace("0.00010", "0.0001");
  }

  /** The value at the axis's start. */
  public double first() {
    return ticks.get(0).value();
  }

  /** The value at its end. */
  public double last() {
    return ticks.get(ticks.size() - 1).value();
  }

  public Scale choosing(int place) {
    return new Scale(name, share, ticks, banded, place);
  }

  /** The same places under other labels, or under none. */
  public Scale labelled(String title, List<Tick> others) {
    return new Scale(title, share, others, banded, -1);
  }

  /** The places of every so many ticks, counted from the chosen one. */
  public IntStream every(int step) {
    return IntStream.range(0, ticks.size()).filter(i -> (i - Math.max(0, chosen)) % step == 0);
  }

  double widestLabel() {
    return ticks.stream().mapToDouble(tick -> Lettering.width(tick.label())).max().orElse(0);
  }

  String colour(int place) {
    return place == chosen ? Colour.INK : Colour.QUIET;
  }
}
