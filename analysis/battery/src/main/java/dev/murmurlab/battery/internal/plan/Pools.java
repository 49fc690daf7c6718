package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.RepeatedTrial;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.PoolSizes;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the plans of pools share. */
final class Pools {
  static final Set<Check> ALL = Set.of(Check.DISTRIBUTION, Check.COLLISIONS, Check.FILTER);
  static final Set<Check> NO_FILTER = Set.of(Check.DISTRIBUTION, Check.COLLISIONS);
  static final Set<Check> COLLISIONS = Set.of(Check.COLLISIONS);

  private Pools() {}

  /** A key set of pools. Deeper than its profile, it holds no more hashes than the heap allows. */
  static PoolTrial trial(Effort effort, String name, Set<Check> checks, List<Pool> pools) {
    return trial(effort, name, checks, pools, false);
  }

  private static PoolTrial trial(
      Effort effort, String name, Set<Check> checks, List<Pool> pools, boolean lacksSeed) {
    boolean inParts = effort.depth() > 0 && !name.equals(TrialPlan.USER);
    int mostHeld = inParts ? PoolSizes.MOST_HELD.in(effort) : Integer.MAX_VALUE;
    return new PoolTrial(
        name, checks, pools, PoolSizes.WINDOW_STEP.in(effort), mostHeld, lacksSeed);
  }

  /** A key set of pools that vary the seed. */
  static PoolTrial ofSeeds(
      Effort effort,
      RunSeeds seeds,
      String name,
      Set<Check> checks,
      Function<SeededKeys, Stream<Pool>> pools) {
    List<Pool> made = pools.apply(new SeededKeys(seeds.of(name))).toList();
    return trial(effort, name, checks, made, seeds.seedWidth() == 0);
  }

  /** One trial under each of its key set's seeds. */
  static KeySetTrial repeated(
      RunSeeds seeds, String name, BiFunction<String, Seeding, KeySetTrial> trial) {
    return new RepeatedTrial(
        seeds.each(name).stream().map(seeding -> trial.apply(name, seeding)).toList());
  }

  /** The pools under each seed, with names that state it. */
  static List<Pool> underEach(List<Seeding> seedings, Function<Seeding, Stream<Pool>> pools) {
    return seedings.stream()
        .flatMap(seeding -> pools.apply(seeding).map(pool -> pool.stating(seeding.seed())))
        .toList();
  }

  /** What one flip does to the whole hash: it may be biased in ways that no two bits show. */
  static Stream<Pool> differences(Effort effort, FlipBases bases) {
    int pairs =
        bases.ofSeed()
            ? PoolSizes.DIFFERENCE_PAIRS.in(effort)
            : PoolSizes.DIFFERENCE_PAIRS.in(effort, bases.seeding());
    // Of a long key, the first and the last word.
    return IntStream.range(0, bases.bits())
        .filter(bit -> bit < Long.SIZE || bit >= bases.bits() - Long.SIZE)
        .mapToObj(
            bit -> BinaryKeys.differences(bases, bit, pairs / Math.max(1, bases.length() / 64)));
  }

  /** The start of a list that has its most telling values first. */
  static Stream<Integer> first(int count, int... values) {
    return IntStream.of(values).limit(count).boxed();
  }
}
