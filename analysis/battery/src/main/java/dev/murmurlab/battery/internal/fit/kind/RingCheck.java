package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.internal.fit.ideal.IdealRing;
import dev.murmurlab.battery.internal.fit.ideal.LoadRanges;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.fit.table.Ring;
import java.util.List;
import java.util.Optional;

/** The nodes of a consistent-hashing ring, whose points the same hash places. */
final class RingCheck implements KindCheck {
  private final Placement placement;
  private final Ring ring;
  private final BucketLoads loads;
  private final IdealRing ideal;
  private final double fair;

  RingCheck(Placement placement) {
    this.placement = placement;
    ring = (Ring) placement.whole.table;
    loads = placement.whole.loads;
    ideal = new IdealRing(loads.keys(), (int) ring.buckets(), ring.nodes().points());
    fair = (double) loads.keys() / ideal.nodes();
  }

  @Override
  public double log10p() {
    return ideal.log10p(loads.minLoad(), loads.maxLoad());
  }

  @Override
  public double leastLog10p() {
    return ideal.log10p(0, loads.keys());
  }

  /** The points are too few if they leave an ideal hash past the tolerance on average. */
  @Override
  public Optional<Cause> unmendable() {
    return leftToLuck().filter(cause -> ideal.skew() > placement.setup.tolerance());
  }

  /** A ring that was unlucky in its points stays so. */
  @Override
  public Optional<Cause> leftToLuck() {
    boolean uneven =
        loads.maxLoad() > placement.setup.tolerance() * fair && placement.whole.unevenness.fails();
    return uneven ? Optional.of(Cause.TABLE) : Optional.empty();
  }

  @Override
  public String even() {
    return "Even on the ring: " + shares() + ".";
  }

  @Override
  public String uneven(Cause cause) {
    double arc = ring.arcs()[loads.fullest()];
    String reason;
    if (cause == Cause.TABLE) {
      reason =
          format(
              "with only %,d %s a node, the largest gets %.2f times a fair share, and under an ideal hash %.2f on average",
              ideal.points(),
              ideal.points() == 1 ? "point" : "points",
              loads.maxLoad() / fair,
              ideal.skew());
    } else if (2 * (arc * loads.keys() - fair) > loads.maxLoad() - fair) {
      reason =
          format(
              "the hash clusters the points, and %s owns %.3g%% of the ring",
              ring.nodes().names().get(loads.fullest()), 100 * arc);
    } else {
      reason = "the hash clusters the keys";
    }
    return "Uneven on the ring: " + shares() + ", because " + reason + ".";
  }

  private String shares() {
    return format(
        "nodes get %,d to %,d keys, against %,.0f to %,.0f for an ideal hash",
        loads.minLoad(), loads.maxLoad(), ideal.minLoad(), ideal.maxLoad());
  }

  @Override
  public List<FitFigure> figures() {
    return List.of(
        new FitFigure(Name.MAX_LOAD, loads.maxLoad(), ideal.maxLoad()),
        new FitFigure(Name.SKEW, loads.maxLoad() / fair, ideal.maxLoad() / fair),
        new FitFigure(Name.MIN_LOAD, loads.minLoad(), ideal.minLoad()));
  }

  @Override
  public List<Integer> loads() {
    return LoadRanges.listed(loads);
  }

  @Override
  public List<LoadRange> histogram() {
    int[] usual = {(int) ideal.minLoad(), (int) Math.ceil(ideal.maxLoad())};
    return LoadRanges.histogram(loads, usual, ideal::nodesHolding);
  }
}
