package dev.murmurlab.battery.internal.plan;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.entropy.ParityCheck;
import dev.murmurlab.battery.internal.check.entropy.TrailCheck;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.keys.sets.SignedKeys;
import dev.murmurlab.battery.internal.keys.sets.TextKeys;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key sets of the distribution, collisions and filter checks. */
final class PoolPlan {

  private static final Set<Check> ALL = Set.of(Check.DISTRIBUTION, Check.COLLISIONS, Check.FILTER);
  private static final Set<Check> NO_FILTER = Set.of(Check.DISTRIBUTION, Check.COLLISIONS);
  private static final Set<Check> COLLISIONS = Set.of(Check.COLLISIONS);

  private final Effort effort;
  private final RunSeeds seeds;
  private final List<KeySetTrial> trials = new ArrayList<>();

  /** The keys in a typical pool. */
  private final int usual;

  /** The most keys in a pool that holds every key of a kind, and so grows in large steps. */
  private final int budget;

  PoolPlan(Effort effort, RunSeeds seeds) {
    this.effort = effort;
    this.seeds = seeds;
    usual = PoolSizes.USUAL.in(effort);
    budget = PoolSizes.EXHAUSTIVE.in(effort);
  }

  List<KeySetTrial> trials(@Nullable StoredKeys keys) {

    counters();
    text();
    sparse();
    repetitive();
    signed();
    if (seeds.vary()) {
      seeds();
      differences(true);
    }
    differences(false);
    random();
    trials.add(new ParityCheck("random-parity", seeds.of("random-parity")));
    if (keys != null) {
      binary(TrialPlan.USER, pools -> Stream.of(pools.stored(keys)));
    }
    // The longest go first, so that the threads finish together.
    trials.sort(Comparator.comparingDouble(trial -> -trial.cost()));
    return trials;
  }

  static KeySetTrial glance(RunSeeds seeds) {
    String name = "structured";
    int size = 10_000;
    BinaryKeys keys = new BinaryKeys(seeds.of(name));
    SeededKeys seeded = new SeededKeys(keys.seeding());
    Stream<Pool> pools =
        Stream.of(
            keys.sparse(16, size),
            keys.blocks(8, LITTLE_ENDIAN, 0, 1, size / 2),
            keys.blocks(4, LITTLE_ENDIAN, 0, 1, size / 2),
            seeded.small(1, 16, 16, size / 256).viewedAs(PoolView.HASHES),
            seeded.sparseWords(16, 16, 1, 1).viewedAs(PoolView.HASHES));
    return new PoolTrial(name, COLLISIONS, pools.limit(seeds.vary() ? 5 : 3).toList(), 0);
  }

  private void counters() {
    binary(
        "counters",
        keys ->
            Stream.of(
                keys.counters(4, LITTLE_ENDIAN, 2 * usual),
                keys.counters(8, LITTLE_ENDIAN, usual),
                keys.counters(8, BIG_ENDIAN, usual)));
    if (seeds.vary()) {
      // Where the seed becomes a multiplier, a few seeds in a hundred may be poor ones, and a set
      // that keeps one seed passes by luck. Big-endian counters show it best: they vary only the
      // top
      // bits.
      add(
          "counters-reseeded",
          Set.of(Check.DISTRIBUTION),
          seeding -> {
            Pool counters = new BinaryKeys(seeding).counters(8, BIG_ENDIAN, 1 << 15);
            return new SplittableRandom(seeding.salt())
                .longs(PoolSizes.COUNTER_SEEDS.in(effort))
                .map(seed -> seed & seeding.seedMask())
                .distinct()
                .mapToObj(seed -> counters.underSeed(seed).viewedAs(PoolView.NEIGHBOURS));
          });
    }
    add(
        "counters-decimal",
        ALL,
        seeding ->
            Stream.of(
                new TextKeys(seeding)
                    .numbered("decimal numbers", "", "", PoolSizes.DECIMALS.in(effort)),
                new TextKeys(seeding).grouped(usual)));
  }

  private void text() {
    // Seed 0 is the one that most programs use, and a hash may be weak under it alone.
    add(
        "text-affixes",
        ALL,
        seeding -> {
          TextKeys keys = new TextKeys(seeding.withSeed(0));
          return first(PoolSizes.AFFIX_LENGTHS.in(effort), 10, 22, 14, 18, 26)
              .flatMap(n -> each(at -> keys.affixed(n, at, usual), 0, n / 2 - 2, n - 4));
        });
    add(
        "text-records",
        ALL,
        seeding -> {
          TextKeys keys = new TextKeys(seeding);
          return Stream.of(
              keys.numbered("URLs", "https://example.com/items/", "/index.html", usual),
              keys.numbered("mail addresses", "user", "@example.org", usual),
              keys.uuids(usual),
              keys.addresses(usual),
              keys.words(8, usual / 2),
              keys.words(32, usual / 2));
        });
    int spread = PoolSizes.TEXT_SPREAD.in(effort);
    int reach = PoolSizes.TEXT_REACH.in(effort);
    add(
        "text-long",
        ALL,
        seeding ->
            first(PoolSizes.TEXT_LENGTHS.in(effort), 2048, 4096, 8192)
                .map(n -> new TextKeys(seeding).oneChanged(n - spread, n + spread, reach)));
  }

  private void sparse() {
    binary(
        "sparse-short",
        keys ->
            first(PoolSizes.SPARSE_SHORT_LENGTHS.in(effort), 3, 8, 2, 4, 5, 6, 7)
                .map(n -> keys.sparse(n, budget)));
    binary(
        "sparse-medium",
        keys ->
            first(PoolSizes.SPARSE_MEDIUM_LENGTHS.in(effort), 16, 32, 12, 9, 10, 14, 20, 24, 15, 11)
                .map(n -> keys.sparse(n, budget)));
    binary(
        "sparse-long",
        keys ->
            Stream.concat(
                first(PoolSizes.SPARSE_LONG_LENGTHS.in(effort), 48, 1024, 64, 96, 128, 256, 512)
                    .map(n -> keys.sparse(n, n == 1024 ? budget * 4 / 3 : budget)),
                each(
                    n -> keys.sparseTopBits(n, budget / 2),
                    128,
                    PoolSizes.TOP_BITS_LENGTH.in(effort))));
    binary(
        "sparse-bytes",
        keys ->
            Stream.of(
                    keys.fewBytes(2, PoolSizes.NIBBLE_PAIRS_LENGTH.in(effort), 2, 16),
                    keys.fewBytes(1, PoolSizes.ONE_BYTE_LENGTH.in(effort), 1, 1),
                    keys.fewBytes(2, PoolSizes.BYTE_PAIRS_LENGTH.in(effort), 2, 1),
                    keys.fewBytes(1024, 1024, 1, 1),
                    keys.fewBytes(4096, 4096, 1, 1),
                    keys.fewBytes(20, 20, 2, 1),
                    keys.fewBytes(32, 32, 2, 1))
                .limit(PoolSizes.FEW_BYTES_POOLS.in(effort)));
  }

  private void repetitive() {
    binary("zeroes", keys -> Stream.of(keys.zeroes(PoolSizes.ZERO_LENGTHS.in(effort))));
    int words = PoolSizes.CYCLIC_WORDS.in(effort);
    binary(
        "cyclic",
        keys ->
            first(PoolSizes.CYCLE_COUNTS.in(effort), 8, 4, 12, 16)
                .flatMap(cycles -> each(word -> keys.cyclic(word, cycles, words), 3, 4, 5, 8)));
    int sequences = PoolSizes.BLOCK_SEQUENCES.in(effort);
    binary("blocks-4", keys -> blocks(keys, 4, LITTLE_ENDIAN, sequences));
    binary("blocks-8", keys -> blocks(keys, 8, LITTLE_ENDIAN, sequences));
    binary("blocks-big-endian", keys -> blocks(keys, 4, BIG_ENDIAN, sequences));
    int wide = PoolSizes.WIDE_SEQUENCES.in(effort);
    binary(
        "blocks-wide",
        keys ->
            Stream.of(16, 32, 64, 128)
                .flatMap(
                    n ->
                        Stream.of(
                            keys.blocks(n, LITTLE_ENDIAN, 1, 0, wide),
                            keys.blocks(n, LITTLE_ENDIAN, 0, 1, wide))));
  }

  private static Stream<Pool> blocks(BinaryKeys keys, int block, ByteOrder order, int budget) {
    return Stream.of(
        keys.blocks(block, order, 1, 0, budget),
        keys.blocks(block, order, 0, 1, budget),
        keys.blocks(block, order, 3, 0, budget),
        keys.blocks(block, order, 0, 3, budget),
        keys.blocks(block, order, 3, 3, budget));
  }

  /**
   * These pools do not grow with the profile, as the faults they are for are gross. An unsigned
   * folded multiply, as in rapidhash, keeps its value for about one pair of factors in 2²⁷ when
   * both are complemented, so large pools would fail such a hash under some seeds and not under
   * others.
   */
  private void signed() {
    int size = 1 << 14;
    signed(
        "signed-integers",
        keys ->
            first(PoolSizes.SIGNED_LENGTHS.in(effort), 2, 4, 34, 8, 3, 16, 130)
                .flatMap(
                    words ->
                        Stream.of(LITTLE_ENDIAN, BIG_ENDIAN)
                            .map(order -> keys.small(words, order, size))));
    signed(
        "complements",
        keys ->
            first(PoolSizes.COMPLEMENT_LENGTHS.in(effort), 2, 8, 4, 1)
                .map(n -> keys.complements(n, size)));
  }

  private void signed(String name, Function<SignedKeys, Stream<Pool>> pools) {
    add(
        name,
        COLLISIONS,
        seeding ->
            Stream.of(Long.BYTES, Integer.BYTES)
                .flatMap(word -> pools.apply(new SignedKeys(seeding, word)))
                .map(pool -> pool.viewedAs(PoolView.HASHES)));
  }

  private void seeds() {
    int sparse = PoolSizes.SPARSE_SEEDS.in(effort);
    seeded(
        "seeds-sparse",
        ALL,
        keys ->
            first(PoolSizes.SPARSE_SEED_LENGTHS.in(effort), 3, 18, 2, 6, 15, 80, 31, 52, 200, 1025)
                .flatMap(n -> Stream.of(keys.sparseSeeds(n, sparse), keys.endSeeds(n, usual / 2))));
    seeded(
        "seeds-zeroes",
        ALL,
        keys ->
            Stream.of(
                    keys.zeroes(PoolSizes.ZEROES_ONE_BIT.in(effort), 1),
                    keys.zeroes(PoolSizes.ZEROES_TWO_BITS.in(effort), 2))
                .limit(PoolSizes.ZEROES_POOLS.in(effort)));
    int side = PoolSizes.SMALL_SIDE.in(effort);
    seeded(
        "seeds-small",
        ALL,
        keys ->
            Stream.of(
                keys.small(2, 2, side, side),
                keys.small(1, 32, PoolSizes.SMALL_KEYS.in(effort), side / 4)));
    int many = PoolSizes.MANY_SEEDS.in(effort);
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
                      n -> keys.sparseWords(n, n, 2, PoolSizes.WORD_PAIR_SEED_BITS.in(effort)))
                  .limit(PoolSizes.WORD_PAIR_LENGTHS.in(effort));
          return Stream.concat(
                  Stream.of(keys.sparseWords(8, 31, 1, PoolSizes.WORD_SEED_BITS.in(effort))),
                  byLength)
              .map(pool -> pool.viewedAs(PoolView.HASHES));
        });
    if (effort != Effort.QUICK) {
      seeded(
          "seeds-offsets",
          COLLISIONS,
          keys ->
              IntStream.rangeClosed(0, 5)
                  .mapToObj(
                      at ->
                          keys.sparseWordAt(at, PoolSizes.WORD_PAIR_SEED_BITS.in(effort))
                              .viewedAs(PoolView.HASHES)));
    }
  }

  /** What one flip does to the whole hash: it may be biased in ways that no two bits show. */
  private void differences(boolean ofSeed) {
    int pairs = PoolSizes.DIFFERENCE_PAIRS.in(effort);

    add(
        ofSeed ? "seed-differences" : "key-differences",
        NO_FILTER,
        seeding ->
            first(
                    ofSeed
                        ? PoolSizes.SEED_DIFFERENCE_LENGTHS.in(effort)
                        : PoolSizes.KEY_DIFFERENCE_LENGTHS.in(effort),
                    8,
                    3,
                    4,
                    15,
                    16)
                .map(length -> new FlipBases(length, ofSeed, seeding))
                .flatMap(
                    bases ->
                        IntStream.range(0, bases.bits())
                            .mapToObj(bit -> BinaryKeys.differences(bases, bit, pairs))));
  }

  /** Too little entropy shows only as collisions, and only among very many keys. */
  private void random() {
    trials.add(new TrailCheck("trails", seeds.of("trails"), PoolSizes.LOG2_TRAIL_KEYS.in(effort)));
    int most = PoolSizes.RANDOM_KEYS.in(effort);
    add("random", NO_FILTER, seeding -> Stream.of(new BinaryKeys(seeding).random(16, most)));
    int each = PoolSizes.RANDOM_OF_EACH_LENGTH.in(effort);
    IntStream lengths =
        effort == Effort.QUICK
            ? IntStream.of(7, 67)
            : IntStream.concat(
                IntStream.rangeClosed(5, PoolSizes.RANDOM_LONGEST.in(effort)), IntStream.of(300));
    add(
        "random-lengths",
        COLLISIONS,
        seeding -> lengths.mapToObj(n -> new BinaryKeys(seeding).random(n, each)));
  }

  private void binary(String name, Function<BinaryKeys, Stream<Pool>> pools) {
    add(name, ALL, pools.compose(BinaryKeys::new));
  }

  private void seeded(String name, Set<Check> checks, Function<SeededKeys, Stream<Pool>> pools) {
    add(name, checks, pools.compose(SeededKeys::new));
  }

  private void add(String name, Set<Check> checks, Function<Seeding, Stream<Pool>> pools) {
    List<Pool> made = pools.apply(seeds.of(name)).toList();
    trials.add(new PoolTrial(name, checks, made, PoolSizes.WINDOW_STEP.in(effort)));
  }

  private static Stream<Integer> first(int count, int... values) {
    return IntStream.of(values).limit(count).boxed();
  }

  private static Stream<Pool> each(IntFunction<Pool> pool, int... values) {
    return IntStream.of(values).mapToObj(pool);
  }
}
