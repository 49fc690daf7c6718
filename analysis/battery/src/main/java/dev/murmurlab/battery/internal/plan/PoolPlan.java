package dev.murmurlab.battery.internal.plan;

import static dev.murmurlab.battery.internal.plan.Pools.ALL;
import static dev.murmurlab.battery.internal.plan.Pools.COLLISIONS;
import static dev.murmurlab.battery.internal.plan.Pools.NO_FILTER;
import static dev.murmurlab.battery.internal.plan.Pools.first;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.entropy.BitPairCheck;
import dev.murmurlab.battery.internal.check.entropy.ParityCheck;
import dev.murmurlab.battery.internal.check.entropy.TrailCheck;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.RunKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.keys.sets.SignedKeys;
import dev.murmurlab.battery.internal.keys.sets.TextKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.PoolSizes;
import dev.murmurlab.battery.internal.plan.sizes.ProfileSize;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The key sets of the distribution, collisions and filter checks whose keys share a seed. Each runs
 * under seed 0 and under a drawn seed.
 */
final class PoolPlan {

  private final Effort effort;
  private final RunSeeds seeds;
  private final List<KeySetTrial> trials = new ArrayList<>();

  PoolPlan(Effort effort, RunSeeds seeds) {
    this.effort = effort;
    this.seeds = seeds;
  }

  List<KeySetTrial> trials(@Nullable StoredKeys keys) {

    counters();
    text();
    sparse();
    repetitive();
    signed();
    differences();
    random();

    if (keys != null) {
      binary(TrialPlan.USER, pools -> Stream.of(pools.stored(keys)));
    }

    return trials;
  }

  static KeySetTrial glance(RunSeeds seeds) {
    String name = "structured";
    int size = 10_000;
    BinaryKeys keys = new BinaryKeys(seeds.of(name));
    long seed = keys.seeding().seed();
    SeededKeys seeded = new SeededKeys(keys.seeding());
    Stream<Pool> pools =
        Stream.of(
            keys.sparse(16, size).stating(seed),
            keys.blocks(8, LITTLE_ENDIAN, 0, 1, size / 2).stating(seed),
            keys.blocks(4, LITTLE_ENDIAN, 0, 1, size / 2).stating(seed),
            seeded.small(1, 16, 16, size / 256).viewedAs(PoolView.HASHES),
            seeded.sparseWords(16, 16, 1, 1).viewedAs(PoolView.HASHES));
    return new PoolTrial(
        name, COLLISIONS, pools.limit(seeds.vary() ? 5 : 3).toList(), 0, Integer.MAX_VALUE, false);
  }

  private void counters() {
    binary(
        "counters",
        keys ->
            Stream.of(
                keys.counters(4, LITTLE_ENDIAN, 2 * size(PoolSizes.USUAL, keys)),
                keys.counters(8, LITTLE_ENDIAN, size(PoolSizes.USUAL, keys)),
                keys.counters(8, BIG_ENDIAN, size(PoolSizes.USUAL, keys))));

    add(
        "counters-decimal",
        ALL,
        seeding ->
            Stream.of(
                new TextKeys(seeding)
                    .numbered("decimal numbers", "", "", PoolSizes.DECIMALS.in(effort, seeding)),
                new TextKeys(seeding).grouped(PoolSizes.USUAL.in(effort, seeding))));
  }

  private void text() {

    add(
        "text-affixes",
        ALL,
        seeding -> {
          TextKeys keys = new TextKeys(seeding);
          int usual = PoolSizes.USUAL.in(effort, seeding);
          return first(PoolSizes.AFFIX_LENGTHS.in(effort), 10, 22, 14, 18, 26)
              .flatMap(n -> each(at -> keys.affixed(n, at, usual), 0, n / 2 - 2, n - 4));
        });
    add(
        "text-records",
        ALL,
        seeding -> {
          TextKeys keys = new TextKeys(seeding);
          int usual = PoolSizes.USUAL.in(effort, seeding);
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
                .map(n -> keys.sparse(n, size(PoolSizes.EXHAUSTIVE, keys))));
    binary(
        "sparse-medium",
        keys ->
            first(PoolSizes.SPARSE_MEDIUM_LENGTHS.in(effort), 16, 32, 12, 9, 10, 14, 20, 24, 15, 11)
                .map(n -> keys.sparse(n, size(PoolSizes.EXHAUSTIVE, keys))));
    binary(
        "sparse-long",
        keys ->
            Stream.concat(
                first(PoolSizes.SPARSE_LONG_LENGTHS.in(effort), 48, 1024, 64, 96, 128, 256, 512)
                    .map(
                        n ->
                            keys.sparse(
                                n, size(PoolSizes.EXHAUSTIVE, keys) * (n == 1024 ? 4 : 3) / 3)),
                each(
                    n -> keys.sparseTopBits(n, size(PoolSizes.EXHAUSTIVE, keys) / 2),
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
    binary(
        "zeroes",
        keys -> Stream.of(keys.zeroes(PoolSizes.ZERO_LENGTHS.in(effort, keys.seeding()))));

    // A pool for each byte, so that a narrow hash's chance collisions do not hide those of one.
    add(
        "runs",
        NO_FILTER,
        seeding ->
            IntStream.concat(IntStream.of(0xff, 0x80), IntStream.range(0, 256))
                .distinct()
                .limit(PoolSizes.RUN_BYTES.in(effort))
                .mapToObj(
                    value ->
                        new RunKeys(seeding).ofOneByte(value, PoolSizes.RUN_LENGTH.in(effort))));

    binary(
        "cyclic",
        keys ->
            first(PoolSizes.CYCLE_COUNTS.in(effort), 8, 4, 12, 16)
                .flatMap(
                    cycles ->
                        each(
                            word -> keys.cyclic(word, cycles, size(PoolSizes.CYCLIC_WORDS, keys)),
                            3,
                            4,
                            5,
                            8)));

    binary("blocks-4", keys -> blocks(keys, 4, LITTLE_ENDIAN));
    binary("blocks-8", keys -> blocks(keys, 8, LITTLE_ENDIAN));
    binary("blocks-big-endian", keys -> blocks(keys, 4, BIG_ENDIAN));

    binary(
        "blocks-wide",
        keys ->
            Stream.of(16, 32, 64, 128)
                .flatMap(
                    n ->
                        Stream.of(
                            keys.blocks(
                                n, LITTLE_ENDIAN, 1, 0, size(PoolSizes.WIDE_SEQUENCES, keys)),
                            keys.blocks(
                                n, LITTLE_ENDIAN, 0, 1, size(PoolSizes.WIDE_SEQUENCES, keys)))));
  }

  private Stream<Pool> blocks(BinaryKeys keys, int block, ByteOrder order) {
    int budget = size(PoolSizes.BLOCK_SEQUENCES, keys);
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

  private void differences() {
    add(
        "key-differences",
        NO_FILTER,
        seeding ->
            first(PoolSizes.KEY_DIFFERENCE_LENGTHS.in(effort), 8, 3, 4, 15, 16)
                .flatMap(n -> Pools.differences(effort, new FlipBases(n, false, seeding))));
  }

  /** Too little entropy shows only as collisions, and only among very many keys. */
  private void random() {
    repeat(
        "trails",
        (name, seeding) ->
            new TrailCheck(name, seeding, 16, Bits.log2(PoolSizes.TRAIL_KEYS.in(effort, seeding))));
    repeat("random-parity", (name, seeding) -> new ParityCheck(name, seeding, 16));
    repeat(
        "random-pairs",
        (name, seeding) ->
            new BitPairCheck(name, seeding, 16, PoolSizes.BIT_PAIR_KEYS.in(effort, seeding)));

    add(
        "random",
        NO_FILTER,
        seeding ->
            Stream.of(
                new BinaryKeys(seeding).random(16, PoolSizes.RANDOM_KEYS.in(effort, seeding))));

    int[] lengths =
        effort.isQuick()
            ? new int[] {7, 67}
            : IntStream.concat(
                    IntStream.rangeClosed(5, PoolSizes.RANDOM_LONGEST.in(effort)),
                    IntStream.of(300))
                .toArray();
    add(
        "random-lengths",
        COLLISIONS,
        seeding ->
            each(
                n ->
                    new BinaryKeys(seeding)
                        .random(n, PoolSizes.RANDOM_OF_EACH_LENGTH.in(effort, seeding)),
                lengths));
  }

  private int size(ProfileSize size, BinaryKeys keys) {
    return size.in(effort, keys.seeding());
  }

  private void repeat(String name, BiFunction<String, Seeding, KeySetTrial> trial) {
    trials.add(Pools.repeated(seeds, name, trial));
  }

  private void binary(String name, Function<BinaryKeys, Stream<Pool>> pools) {
    add(name, ALL, pools.compose(BinaryKeys::new));
  }

  private void add(String name, Set<Check> checks, Function<Seeding, Stream<Pool>> pools) {
    List<Pool> made = Pools.underEach(seeds.each(name), pools);
    trials.add(Pools.trial(effort, name, checks, made));
  }

  private static Stream<Pool> each(IntFunction<Pool> pool, int... values) {
    return IntStream.of(values).mapToObj(pool);
  }
}
