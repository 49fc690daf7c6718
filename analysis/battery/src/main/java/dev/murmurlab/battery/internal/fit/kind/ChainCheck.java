package dev.murmurlab.battery.internal.fit.kind;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.internal.fit.ideal.LoadRanges;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A table whose buckets are chains of distinct keys. */
record ChainCheck(Placement placement) implements KindCheck {
  @Override
  public double log10p() {
    return placement.log10p();
  }

  @Override
  public double leastLog10p() {
    return placement.leastLog10p();
  }

  @Override
  public Optional<Cause> unmendable() {
    return placement.isTableUneven() ? Optional.of(Cause.TABLE) : Optional.empty();
  }

  @Override
  public String even() {
    return new FitWording(placement.whole, "bucket").even();
  }

  @Override
  public String uneven(Cause cause) {
    return "Uneven: "
        + (cause == Cause.HASH
            ? placement.hashFault("bucket")
            : new FitWording(placement.whole, "bucket").unfair(placement.tableFault()))
        + ".";
  }

  @Override
  public List<FitFigure> figures() {
    Scatter whole = placement.whole;
    return List.of(
        new FitFigure(Name.MAX_LOAD, whole.loads.maxLoad(), whole.ideal.maxLoad()),
        new FitFigure(
            Name.EMPTY_BUCKETS, (double) whole.loads.emptyBuckets(), whole.ideal.emptyBuckets()),
        new FitFigure(
            Name.MEAN_PROBE_LENGTH, whole.loads.meanProbeLength(), whole.ideal.meanProbeLength()));
  }

  @Override
  public List<Integer> loads() {
    return LoadRanges.listed(placement.whole.loads);
  }

  @Override
  public List<LoadRange> histogram() {
    Scatter whole = placement.whole;
    return LoadRanges.histogram(whole.loads, whole.ideal.usualLoads(), whole.ideal::bucketsHolding);
  }

  @Override
  public IntStream witnesses(Cause cause) {
    Scatter whole = placement.whole;
    return IntStream.range(0, cause == Cause.HASH ? whole.hashes.length : 0)
        .filter(key -> whole.bucket(key) == whole.loads.fullest());
  }
}
