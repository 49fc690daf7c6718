package dev.murmurlab.battery.internal.plan;

import static dev.murmurlab.battery.internal.plan.Pools.ALL;
import static dev.murmurlab.battery.internal.plan.Pools.COLLISIONS;
import static dev.murmurlab.battery.internal.plan.Pools.NO_FILTER;
import static dev.murmurlab.battery.internal.plan.Pools.first;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.PoolSizes;
import dev.murmurlab.battery.internal.plan.sizes.SeedSizes;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The key sets of pools that vary the seed, or that look for a poor one among many. */
final class SeedPoolPlan {
  private final Effort effort;
  private final RunSeeds seeds;
  private final int usual;
  private final List<KeySetTrial> trials = new ArrayList<>();

  SeedPoolPlan(Effort effort, RunSeeds seeds) {
    this.effort = effort;
    this.seeds = seeds;
    usual = PoolSizes.USUAL.in(effort);
  }

  List<KeySetTrial> trials() {
    reseeded();
    seeds();
    seeded(
        "seed-differences",
        NO_FILTER,
        keys ->
            first(SeedSizes.SEED_DIFFERENCE_LENGTHS.in(effort), 8, 3, 4)
                .flatMap(n -> Pools.differences(effort, new FlipBases(n, true, keys.seeding()))));
    return trials;
  }

  /**
   * Where the seed becomes a multiplier, a few seeds in a hundred may be poor ones, and a set that
   * keeps one seed passes by luck. Big-endian counters show it best: they vary only the top bits.
   */
  private void reseeded() {
    seeded(
        "counters-reseeded",
        Set.of(Check.DISTRIBUTION),
        keys ->
            new SplittableRandom(keys.seeding().salt())
                .longs(SeedSizes.COUNTER_SEEDS.in(effort))
                .map(keys.seeding()::allowed)
                .distinct()
                .mapToObj(
                    seed ->
                        new BinaryKeys(keys.seeding().pinnedTo(seed))
                            .counters(8, ByteOrder.BIG_ENDIAN, 1 << 15)
                            .stating(seed)
                            .viewedAs(PoolView.NEIGHBOURS)));
  }

  private void seeds() {
    int sparse = SeedSizes.SPARSE_SEEDS.in(effort);
    seeded(
        "seeds-sparse",
        ALL,
        keys ->
            first(SeedSizes.SPARSE_SEED_LENGTHS.in(effort), 3, 18, 2, 6, 15, 80, 31, 52, 200, 1025)
                .flatMap(n -> Stream.of(keys.sparseSeeds(n, sparse), keys.endSeeds(n, usual / 2))));
    seeded(
        "seeds-zeroes",
        ALL,
        keys ->
            Stream.of(
                    keys.zeroes(SeedSizes.ZEROES_ONE_BIT.in(effort), 1),
                    keys.zeroes(SeedSizes.ZEROES_TWO_BITS.in(effort), 2))
                .limit(SeedSizes.ZEROES_TWO_BITS.in(effort) > 0 ? 2 : 1));
    int side = SeedSizes.SMALL_SIDE.in(effort);
    seeded(
        "seeds-small",
        ALL,
        keys ->
            Stream.of(
                keys.small(2, 2, side, side),
                keys.small(1, 32, SeedSizes.SMALL_KEYS.in(effort), side / 4)));
    int many = SeedSizes.MANY_SEEDS.in(effort);
    seeded(
        "seeds-many",
        COLLISIONS,
        keys -> Stream.of(keys.endSeeds(8, many).viewedAs(PoolView.HASHES)));
    // These are by far the largest sets, and what they are for shows as collisions.
    seeded(
        "seeds-words",
        COLLISIONS,
        keys -> {
          Stream<Pool> byLength =
              IntStream.rangeClosed(8, 31)
                  .mapToObj(
                      n -> keys.sparseWords(n, n, 2, SeedSizes.WORD_PAIR_SEED_BITS.in(effort)))
                  .limit(SeedSizes.WORD_PAIR_LENGTHS.in(effort));
          return Stream.concat(
                  Stream.of(keys.sparseWords(8, 31, 1, SeedSizes.WORD_SEED_BITS.in(effort))),
                  byLength)
              .map(pool -> pool.viewedAs(PoolView.HASHES));
        });
    if (!effort.isQuick()) {
      seeded(
          "seeds-offsets",
          COLLISIONS,
          keys ->
              IntStream.rangeClosed(0, 5)
                  .mapToObj(
                      at ->
                          keys.sparseWordAt(at, SeedSizes.WORD_PAIR_SEED_BITS.in(effort))
                              .viewedAs(PoolView.HASHES)));
    }
  }

  private void seeded(String name, Set<Check> checks, Function<SeededKeys, Stream<Pool>> pools) {
    trials.add(Pools.ofSeeds(effort, seeds, name, checks, pools));
  }
}
