package dev.murmurlab.workbench.internal.pair;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.murmurlab.workbench.internal.pair.family.PairSet;
import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyGroups;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.TriedPairs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One set's part in a search: what it has spent and covered, and the leads that it gives. */
final class SetScan {
  /** A broken hash collides everywhere, and a few examples are as good as all. */
  private static final int MOST_COUNTED = 4096;

  private static final int MOST_LEADS = 128;

  /** In one round. It bounds the memory that sightings take under a large budget. */
  private static final int MOST_DRAWS = 64;

  /** Where there are few seeds, each draw of the keys meets them all, and a few draws will do. */
  private static final int MOST_ROUNDS_OF_SEEDS = 2;

  /** A pair with this many expected collisions has one 95% of the time. */
  private static final double SURE_TO_SHOW = 3;

  /** The same where chance makes collisions too, so that a pair needs several to be raced. */
  private static final double SURE_TO_STAND_OUT = 16;

  /** A pair of one draw, with a seed under which it collided and the number of such seeds. */
  record Sighting(KeyPair pair, long seed, long times) {}

  /** What one draw of the keys came to. */
  record Draw(
      SetScan scan,
      long calls,
      long seeds,
      long pairs,
      int largestGroup,
      IntSummaryStatistics lengths,
      long collisions,
      List<Sighting> sightings) {}

  final PairSet set;
  private final HashBench bench;
  private final SeedOrder order;
  private final IntPredicate takesLength;
  private final SplittableRandom random;
  private final IntSummaryStatistics lengths = new IntSummaryStatistics();
  private final Multiset<String> shapes = HashMultiset.create();
  private final List<Sighting> unreported = new ArrayList<>();
  private long draws;
  private long calls;
  private long seeds;
  private long pairs;
  private int largestGroup;
  private long collisions;

  SetScan(
      PairSet set,
      HashBench bench,
      SeedOrder order,
      IntPredicate takesLength,
      SplittableRandom random) {
    this.set = set;
    this.bench = bench;
    this.order = order;
    this.takesLength = takesLength;
    this.random = random;
  }

  /** The tasks that bring the calls spent on this set up to a total. */
  List<Callable<Draw>> tasksUpTo(long total) {
    long due = total - calls;
    double seedsLeft = MOST_ROUNDS_OF_SEEDS * (double) order.size() - (double) seeds;
    if ((draws > 0 && pairs == 0) || seedsLeft <= 0 || due <= set.leastCalls()) {
      return List.of();
    }
    // Drawing keys takes as long as hashing them under ten seeds or more.
    long count =
        Math.min(MOST_DRAWS, 1 + due / Math.max(HashBench.CALLS_A_TASK, 256 * set.leastCalls()));
    long each = due / count;
    double seedsEach =
        Math.min((double) order.size(), draws == 0 ? each : (double) each * seeds / calls);
    List<Callable<Draw>> tasks = new ArrayList<>();
    for (long i = 0; i < count && i * seedsEach < seedsLeft; i++) {
      SplittableRandom own = random.split();
      tasks.add(() -> draw(each, own));
    }
    return tasks;
  }

  private Draw draw(long allowance, SplittableRandom own) {
    KeyGroups.Builder builder = new KeyGroups.Builder(takesLength);
    set.keys().into(builder, own);
    KeyGroups keys = builder.build();
    long count = Math.min(order.size(), Math.max(1, (long) (allowance / keys.cost())));
    // For each two keys' numbers: the first seed, and the number of seeds.
    Map<Long, long[]> seen = new LinkedHashMap<>();
    long[] total = {0};
    if (keys.size() > 0) {
      bench
          .collider(keys)
          .scan(
              order,
              own.nextLong(),
              count,
              (first, second, seed) -> {
                total[0]++;
                long both = (long) first * keys.size() + second;
                if (seen.size() < MOST_COUNTED || seen.containsKey(both)) {
                  seen.computeIfAbsent(both, unused -> new long[] {seed, 0})[1]++;
                }
              });
    }
    List<Sighting> sightings =
        seen.entrySet().stream()
            .sorted(Comparator.comparingLong(entry -> -entry.getValue()[1]))
            .limit(MOST_LEADS)
            .map(
                entry ->
                    new Sighting(
                        keys.pair(
                            (int) (entry.getKey() / keys.size()),
                            (int) (entry.getKey() % keys.size())),
                        entry.getValue()[0],
                        entry.getValue()[1]))
            .toList();
    return new Draw(
        this,
        bench.charge(keys, count),
        count,
        keys.pairs(),
        keys.largestGroup(),
        IntStream.range(0, keys.size()).map(keys::length).summaryStatistics(),
        total[0],
        sightings);
  }

  void add(Draw draw) {
    draws++;
    calls += draw.calls();
    seeds += draw.pairs() == 0 ? 0 : draw.seeds();
    pairs = Math.max(pairs, draw.pairs());
    largestGroup = Math.max(largestGroup, draw.largestGroup());
    lengths.combine(draw.lengths());
    collisions += draw.collisions();
    draw.sightings().forEach(each -> shapes.add(each.pair().shape(), (int) each.times()));
    unreported.addAll(draw.sightings());
  }

  /** How often each difference between keys has been tried. */
  long trials() {
    return seeds * set.copies();
  }

  /** The pairs tried in all, of which chance may favour any. */
  double pairsDrawn() {
    return (double) pairs * (double) draws;
  }

  /** The collisions that an ideal hash would have had. */
  private double byChance() {
    return (double) pairs * (double) seeds * bench.chance();
  }

  /** The leads since the last call. */
  List<Lead> newLeads() {
    double byChance = byChance();
    // The part of the collisions that is more than chance would give even with luck.
    double real = Math.max(0.01, 1 - (byChance + 3 * Math.sqrt(byChance)) / (double) collisions);
    List<Lead> leads =
        unreported.stream()
            .map(each -> new Guess(each, guess(each, real)))
            .sorted(Comparator.comparingDouble(Guess::share).reversed())
            .limit(MOST_LEADS)
            .map(
                guess ->
                    new Lead(
                        guess.sighting().pair(),
                        guess.sighting().seed(),
                        set.family(),
                        false,
                        real > 0.5,
                        guess.share()))
            .toList();
    unreported.clear();
    return leads;
  }

  private record Guess(Sighting sighting, double share) {}

  /**
   * A first collision was the luckiest of many pairs' and so says little. Further ones count in
   * full if they are the pair's own, and in part if they are those of pairs of its shape.
   */
  private double guess(Sighting sighting, double real) {
    double first = 1.0 / Math.min(16, Math.max(1, largestGroup / 2));
    double ofShape = (shapes.count(sighting.pair().shape()) - sighting.times()) * first;
    return Math.min(
        1, ((sighting.times() - 1) + real * (first + Math.min(ofShape, 64))) / trials());
  }

  /** What it covered. {@code floor} is the least share that the last measurement can confirm. */
  Optional<TriedPairs> coverage(double floor) {
    if (pairs == 0) {
      return Optional.empty();
    }
    double visible =
        order.isWhole() && seeds >= order.size()
            ? 1.0 / order.size()
            : Math.min(1, (byChance() < 0.01 ? SURE_TO_SHOW : SURE_TO_STAND_OUT) / trials());
    return Optional.of(
        new TriedPairs(
            set.family(),
            lengths.getMin(),
            lengths.getMax(),
            pairs / set.copies(),
            trials(),
            PairMeasurement.log2(Math.max(floor, visible))));
  }
}
