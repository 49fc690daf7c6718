package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.internal.fit.ideal.IdealRows;
import dev.murmurlab.battery.internal.fit.ideal.LoadRanges;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.fit.table.Ring;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Partitions of rows, where a key counts as often as it occurs. A key is hot if its partition, with
 * only a fair share of the other rows, is past the tolerance, and fuller than rows that were dealt
 * at random would make any. That does not depend on the hash, so no hash can mend it.
 */
final class PartitionCheck implements KindCheck {
  private static final int MOST_NAMED = 5;

  private final Placement placement;
  private final Scatter whole;
  private final StoredKeys keys;
  private final long partitions;
  private final double fair;

  /** The fewest rows that make a key hot. */
  private final int hot;

  private final IdealRows ideal;
  private final BucketLoads rows;

  /** The rows in the fullest partition, with its part of those that are dealt in turn. */
  private final double fullest;

  private @Nullable List<NavigableMap<Integer, Long>> simulated;

  PartitionCheck(Placement placement) {
    this.placement = placement;
    whole = placement.whole;
    keys = placement.keys;
    partitions = whole.table.buckets();
    fair = (double) keys.rows() / (double) partitions;
    IdealRows given = new IdealRows(keys.size(), keys::count);
    hot = fewestHotRows(given);
    int from = placement.setup.saltsHotKeys() ? fewestSaltedRows() : Integer.MAX_VALUE;
    ideal =
        placement.setup.saltsHotKeys() ? new IdealRows(keys.size(), key -> kept(key, from)) : given;
    rows = repeats() ? rowsSaltedFrom(from) : whole.loads;
    fullest = fullest(rows);
  }

  /** The rows of a key that stay in its partition, if those with so many or more are salted. */
  private int kept(int key, int salted) {
    return keys.count(key) >= salted ? 1 : keys.count(key);
  }

  private BucketLoads rowsSaltedFrom(int count) {
    return new BucketLoads(keys.size(), whole::bucket, key -> kept(key, count), partitions);
  }

  private double fullest(BucketLoads placed) {
    return placed.maxLoad()
        + Math.ceil((double) (keys.rows() - placed.keys()) / (double) partitions);
  }

  /** Salts the hot keys, or else the most frequent, and then rarer ones until that is enough. */
  private int fewestSaltedRows() {
    int count = Math.min(hot, mostRows());
    while (count > 2 && isTooFull(fullest(rowsSaltedFrom(count)))) {
      count = Math.max(2, count / 2);
    }
    return count;
  }

  private boolean repeats() {
    return keys.rows() > keys.size();
  }

  private int fewestHotRows(IdealRows given) {
    double chance = 1 / (double) partitions;
    for (int count : given.counts()) {
      double load = count + (double) (keys.rows() - count) * chance;
      if (isTooFull(load)) {
        return count;
      }
    }
    return Integer.MAX_VALUE;
  }

  /**
   * Whether a load is past the tolerance, and more than rows that were dealt at random would make.
   */
  private boolean isTooFull(double load) {
    return isPastTolerance(load)
        && Unevenness.fails(
            Tails.worstOf(
                (double) partitions,
                Tails.binomial((long) load, keys.rows(), 1 / (double) partitions)));
  }

  private boolean isPastTolerance(double load) {
    return load > placement.setup.tolerance() * fair;
  }

  @Override
  public double log10p() {
    return Tails.worstOf(repeats() ? 2 : 1, Math.min(log10pOfKeys(), log10pOfRows()));
  }

  /** A ring's own check answers for its distinct keys. */
  private double log10pOfKeys() {
    return whole.table instanceof Ring ? 0 : placement.log10p();
  }

  /** A hash may spread the keys well, and still put the frequent ones together. */
  private double log10pOfRows() {
    if (!repeats() || !isPastTolerance(fullest)) {
      return 0;
    }
    double likeliest =
        whole.table instanceof Ring ring
            ? Arrays.stream(ring.arcs()).max().orElseThrow()
            : placement.tableSkew() / (double) partitions;
    return ideal.log10pOfFullest(rows.maxLoad(), partitions, Math.min(1, likeliest));
  }

  @Override
  public double leastLog10p() {
    return Tails.worstOf(repeats() ? 2 : 1, placement.leastLog10p());
  }

  @Override
  public Optional<Cause> unmendable() {
    if (!isPastTolerance(fullest)) {
      return Optional.empty();
    }
    if (hot < Integer.MAX_VALUE && !placement.setup.saltsHotKeys()) {
      return Optional.of(Cause.KEYS);
    }
    return placement.isTableUneven() ? Optional.of(Cause.TABLE) : Optional.empty();
  }

  /**
   * A few heavy keys fill some partition under nearly any hash, though none is hot by itself. They
   * are heavy if two would take a fair share past the tolerance. What lighter keys add up to is
   * chance.
   */
  @Override
  public Optional<Cause> leftToLuck() {
    return repeats() && isTooFull(fullest) && isPastTolerance(fair + 2.0 * mostRows())
        ? Optional.of(Cause.KEYS)
        : Optional.empty();
  }

  private int mostRows() {
    return IntStream.range(0, keys.size()).map(keys::count).max().orElseThrow();
  }

  @Override
  public String even() {
    return format(
        "Even as partitions: %s, against %,.2f times for an ideal hash%s.",
        fullestInWords(),
        idealFullest() / fair,
        fullest <= idealFullest() ? "" : ", and the gap is within chance");
  }

  @Override
  public String uneven(Cause cause) {
    return "Uneven as partitions: "
        + fullestInWords()
        + switch (cause) {
          case KEYS -> ", because " + hotKeys() + ".";
          case TABLE -> placement.tableFault().map(fault -> ", because " + fault).orElse("") + ".";
          case HASH ->
              Unevenness.fails(log10pOfKeys())
                  ? (repeats() ? ". Of the distinct keys, " : ": ")
                      + placement.hashFault("partition")
                      + "."
                  : ", because the hash puts frequent keys together.";
        };
  }

  private String fullestInWords() {
    return format(
        "the fullest gets %,d of %,d rows, %,.2f times a fair share",
        rows.maxLoad(), keys.rows(), fullest / fair);
  }

  private String hotKeys() {
    int[] all = witnesses(Cause.KEYS).toArray();
    boolean anyHot = hot < Integer.MAX_VALUE;
    if (anyHot && all.length == 1) {
      return format("the key %s is in %,d rows", placement.name(all[0]), keys.count(all[0]));
    }
    String named =
        Arrays.stream(all)
            .limit(MOST_NAMED)
            .mapToObj(key -> format("%s (%,d rows)", placement.name(key), keys.count(key)))
            .collect(Collectors.joining(", "));
    named += all.length > MOST_NAMED ? " and others" : "";
    return anyHot
        ? format("%,d keys are hot: %s", all.length, named)
        : format(
            "the rows have too few keys to even out: an ideal hash gives %.2f times. That partition has %s",
            idealFullest() / fair, named);
  }

  @Override
  public List<FitFigure> figures() {
    return List.of(
        new FitFigure(Name.MAX_LOAD, rows.maxLoad(), idealFullest()),
        new FitFigure(Name.SKEW, fullest / fair, idealFullest() / fair),
        new FitFigure(
            Name.EMPTY_BUCKETS, (double) rows.emptyBuckets(), whole.ideal.emptyBuckets()));
  }

  private double idealFullest() {
    return repeats() ? idealMean(NavigableMap::lastKey) : whole.ideal.maxLoad();
  }

  private double idealMean(ToDoubleFunction<NavigableMap<Integer, Long>> figure) {
    if (simulated == null) {
      simulated = ideal.simulate(whole.table);
    }
    return simulated.stream().mapToDouble(figure).average().orElseThrow();
  }

  @Override
  public List<Integer> loads() {
    return LoadRanges.listed(rows);
  }

  @Override
  public List<LoadRange> histogram() {
    if (!repeats()) {
      return new ChainCheck(placement).histogram();
    }
    int least = (int) idealMean(NavigableMap::firstKey);
    // Past twice a fair share the ranges double, so a hot key does not flatten the rest.
    int[] usual = {least, (int) Math.min(idealFullest(), Math.max(least, 2 * fair + 8))};
    return LoadRanges.histogram(
        rows, usual, (from, to) -> idealMean(run -> (double) LoadRanges.holding(run, from, to)));
  }

  @Override
  public IntStream witnesses(Cause cause) {
    IntStream all = IntStream.range(0, keys.size());
    return switch (cause) {
      case KEYS ->
          all.filter(
                  key ->
                      hot < Integer.MAX_VALUE
                          ? keys.count(key) >= hot
                          : whole.bucket(key) == rows.fullest())
              .boxed()
              .sorted(Comparator.comparingInt(key -> -keys.count(key)))
              .mapToInt(key -> key);
      case HASH -> all.filter(key -> whole.bucket(key) == rows.fullest());
      case TABLE -> IntStream.empty();
    };
  }
}
