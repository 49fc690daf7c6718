package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.Share;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What an ideal hash does with keys that repeat: all the rows of a key go to one partition. */
public final class IdealRows {
  /** Simulation places this many keys in all, which settles a mean to about 1%. */
  private static final int SIMULATED_KEYS = 300_000;

  private static final int MOST_RUNS = 200;

  private final int keys;
  private final IntUnaryOperator rows;
  private final NavigableMap<Integer, Integer> keysByRows = new TreeMap<>();

  /** The ideal for so many distinct keys, each with the rows that {@code rows} gives its index. */
  public IdealRows(int keys, IntUnaryOperator rows) {
    this.keys = keys;
    this.rows = rows;
    int single = 0;
    for (int i = 0; i < keys; i++) {
      if (rows.applyAsInt(i) == 1) {
        single++;
      } else {
        keysByRows.merge(rows.applyAsInt(i), 1, Integer::sum);
      }
    }
    keysByRows.put(1, single);
  }

  /** The numbers of rows that some key has, in order, and 1. */
  public Iterable<Integer> counts() {
    return keysByRows.keySet();
  }

  /** Bounds the chance that one of so many partitions, none likelier than that, is this full. */
  public double log10pOfFullest(int load, long partitions, double chance) {
    double squares =
        keysByRows.entrySet().stream()
            .mapToDouble(each -> (double) each.getKey() * each.getKey() * each.getValue())
            .sum();
    double one =
        ChernoffBound.log10p(tilt -> cumulant(tilt, chance) - tilt * load, Math.sqrt(squares));
    return Tails.worstOf((double) partitions, one);
  }

  private double cumulant(double tilt, double chance) {
    double sum = 0;
    for (var each : keysByRows.entrySet()) {
      double x = tilt * each.getKey();
      double one = x > 100 ? x + Math.log(chance) : Math.log1p(chance * Math.expm1(x));
      sum += one * each.getValue();
    }
    return sum;
  }

  /** For each of some seeded runs of an ideal hash, how many partitions get each load. */
  public List<NavigableMap<Integer, Long>> simulate(Addressing table) {
    SplittableRandom random = new SplittableRandom(0);
    List<Share> shares = table.shares();
    return Stream.generate(
            () -> new BucketLoads(keys, i -> draw(shares, random), rows, table.buckets()))
        .limit(Math.max(1, Math.min(MOST_RUNS, SIMULATED_KEYS / keys)))
        .map(BucketLoads::bucketsByLoad)
        .toList();
  }

  private static int draw(List<Share> shares, SplittableRandom random) {
    double left = random.nextDouble();
    long first = 0;
    int share = 0;
    for (; share < shares.size() - 1; share++) {
      left -= (double) shares.get(share).buckets() * shares.get(share).chance();
      if (left < 0) {
        break;
      }
      first += shares.get(share).buckets();
    }
    return (int) (first + random.nextLong(shares.get(share).buckets()));
  }
}
