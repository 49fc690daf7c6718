package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.PoolSizes;
import java.util.List;
import java.util.Set;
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
    boolean inParts = effort.depth() > 0 && !name.equals(TrialPlan.USER);
    int mostHeld = inParts ? PoolSizes.MOST_HELD.in(effort) : Integer.MAX_VALUE;
    return new PoolTrial(name, checks, pools, PoolSizes.WINDOW_STEP.in(effort), mostHeld);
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
    return IntStream.range(0, bases.bits())
        .mapToObj(bit -> BinaryKeys.differences(bases, bit, pairs));
  }

  /** The start of a list that has its most telling values first. */
  static Stream<Integer> first(int count, int... values) {
    return IntStream.of(values).limit(count).boxed();
  }
}
