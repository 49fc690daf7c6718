package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.internal.fit.ideal.IdealRuns;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.ProbeRuns;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An open-addressed table, in which a key whose slot is taken tries the next. */
final class ProbeCheck implements KindCheck {
  /** Keys that share a home slot, and runs. */
  private static final int TRIES = 2;

  private final Placement placement;
  private final Scatter homes;
  private final ProbeRuns runs;

  /** The ideal where all slots are equally likely homes. */
  private final IdealRuns ideal;

  ProbeCheck(Placement placement) {
    this.placement = placement;
    homes = placement.whole;
    runs = new ProbeRuns(homes.loads, homes.table.buckets());
    ideal = new IdealRuns(homes.hashes.length, homes.table.buckets());
  }

  /** Runs that chance would not make, but that cost no probes, are no fault. */
  @Override
  public double log10p() {
    return cost() > 1 ? Tails.worstOf(TRIES, Math.min(placement.log10p(), log10pOfRuns())) : 0;
  }

  private double cost() {
    return Math.max(runs.hitProbes() / ideal.hitProbes(), runs.missProbes() / ideal.missProbes());
  }

  private double log10pOfRuns() {
    if (placement.tableFault().isEmpty()) {
      return ideal.log10p(runs);
    }
    // A hash is held only to a table in which every slot is as likely as this one's likeliest.
    long slots = (long) ((double) homes.table.buckets() / placement.tableSkew());
    int keys = homes.hashes.length;
    return keys >= slots
        ? 0
        : Tails.worstOf(
            placement.tableSkew(), new IdealRuns(keys, slots).log10pOfLongest(runs.longest()));
  }

  @Override
  public double leastLog10p() {
    return Tails.worstOf(TRIES, placement.leastLog10p());
  }

  @Override
  public Optional<Cause> unmendable() {
    boolean uneven =
        placement.tableFault().isPresent()
            && cost() > placement.setup.tolerance()
            && !Unevenness.fails(log10p())
            && (Unevenness.fails(ideal.log10p(runs)) || homes.isUnfair());
    return uneven ? Optional.of(Cause.TABLE) : Optional.empty();
  }

  @Override
  public String even() {
    return "Even under linear probing: " + probes() + ".";
  }

  @Override
  public String uneven(Cause cause) {
    Optional<String> reason = placement.tableFault();
    if (cause == Cause.HASH) {
      reason =
          Unevenness.fails(placement.log10p())
              ? placement.hashReason().or(() -> Optional.of("too many keys start at one slot"))
              : Optional.of(
                  format(
                      "the hash sends keys to neighbouring slots, and %,d form one run",
                      runs.longest()));
    }
    return "Uneven under linear probing: "
        + probes()
        + reason.map(clause -> ", because " + clause).orElse("")
        + ".";
  }

  private String probes() {
    return format(
        "a hit takes %s probes and a miss %s, against %s and %s for an ideal hash",
        count(runs.hitProbes()),
        count(runs.missProbes()),
        count(ideal.hitProbes()),
        count(ideal.missProbes()));
  }

  private static String count(double probes) {
    return format(probes < 2 ? "%.2f" : probes < 100 ? "%.1f" : "%,.0f", probes);
  }

  @Override
  public List<FitFigure> figures() {
    return List.of(
        new FitFigure(Name.HIT_PROBES, runs.hitProbes(), ideal.hitProbes()),
        new FitFigure(Name.MISS_PROBES, runs.missProbes(), ideal.missProbes()),
        new FitFigure(Name.LONGEST_RUN, runs.longest(), ideal.longest()));
  }

  @Override
  public List<LoadRange> histogram() {
    List<LoadRange> ranges = new ArrayList<>();
    for (int size = 0; 1 << size <= Math.max(runs.longest(), ideal.longest()); size++) {
      int least = 1 << size;
      int most = 2 * least - 1;
      ranges.add(new LoadRange(least, most, runs.keysInRuns(size), ideal.keysInRuns(least, most)));
    }
    return ranges;
  }

  @Override
  public IntStream witnesses(Cause cause) {
    return IntStream.range(0, cause == Cause.HASH ? homes.hashes.length : 0)
        .filter(key -> runs.isInLongest(homes.bucket(key)));
  }
}
