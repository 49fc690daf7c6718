package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.internal.fit.ideal.IdealSketch;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.Registers;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A HyperLogLog sketch, which counts on chance: a hash that is too even makes it count high. */
final class SketchCheck implements KindCheck {
  private final Placement placement;
  private final int keys;
  private final Registers registers;
  private final IdealSketch ideal;

  SketchCheck(Placement placement) {
    this.placement = placement;
    Scatter whole = placement.whole;
    keys = whole.hashes.length;
    registers = new Registers(whole.hashes, whole.table);
    ideal = new IdealSketch(whole.ideal, keys, whole.table.buckets(), registers.greatest());
  }

  @Override
  public double log10p() {
    return ideal.log10p(registers);
  }

  @Override
  public double leastLog10p() {
    Scatter whole = placement.whole;
    return Tails.worstOf(
        IdealSketch.TRIES, whole.ideal.log10pOfEmptyBucketsEitherWay(whole.table.buckets() - 1));
  }

  @Override
  public Optional<Cause> unmendable() {
    return Optional.empty();
  }

  @Override
  public String even() {
    return "Even as a sketch: " + count() + ".";
  }

  @Override
  public String uneven(Cause cause) {
    boolean high = registers.estimate() > keys;
    String reason =
        registers.countsEmpties()
            ? format(
                "the hash leaves %,d registers empty, not %,.0f",
                registers.holding(0), ideal.holding(0))
            : format("the hash gives these keys too %s long runs of zeros", high ? "many" : "few");
    if (!high && Unevenness.fails(placement.log10p())) {
      reason = placement.hashReason().orElse(reason);
    }
    return format(
        "%s: %s, because %s.",
        high && registers.countsEmpties() ? "Too even for a sketch" : "Uneven as a sketch",
        count(),
        reason);
  }

  private String count() {
    return format(
        "HyperLogLog counts %,.0f of %,d keys, an error of %.1f%% where %.1f%% is usual",
        registers.estimate(), keys, 100 * error(), 100 * ideal.error());
  }

  private double error() {
    return Math.abs(registers.estimate() / keys - 1);
  }

  @Override
  public List<FitFigure> figures() {
    return List.of(
        new FitFigure(Name.ESTIMATE, registers.estimate(), keys),
        new FitFigure(Name.ERROR, error(), ideal.error()),
        new FitFigure(Name.EMPTY_BUCKETS, registers.holding(0), ideal.holding(0)));
  }

  @Override
  public List<LoadRange> histogram() {
    int[] shown =
        IntStream.rangeClosed(0, registers.greatest())
            .filter(value -> registers.holding(value) > 0 || ideal.holding(value) > 0.1)
            .toArray();
    return IntStream.rangeClosed(shown[0], shown[shown.length - 1])
        .mapToObj(
            value -> new LoadRange(value, value, registers.holding(value), ideal.holding(value)))
        .toList();
  }
}
