package dev.murmurlab.battery;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.murmurlab.battery.internal.keys.BinaryKeys;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.SeededKeys;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.SignedKeys;
import dev.murmurlab.battery.internal.keys.TextKeys;
import dev.murmurlab.battery.internal.keys.View;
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

/**
 * The key sets of the distribution, collisions and filter checks. Where three figures stand
 * together, they are for quick, standard and deep.
 */
final class PoolPlan {
  static final String USER = "user";

  private static final Set<Check> ALL = Set.of(Check.DISTRIBUTION, Check.COLLISIONS, Check.FILTER);
  private static final Set<Check> NO_FILTER = Set.of(Check.DISTRIBUTION, Check.COLLISIONS);
  private static final Set<Check> COLLISIONS = Set.of(Check.COLLISIONS);

  private final Effort effort;
  private final Function<String, Seeding> seedings;
  private final List<Trial> trials = new ArrayList<>();

  /** The keys in a typical pool. */
  private final int usual;

  /** The most keys in a pool that holds every key of a kind, and so grows in large steps. */
  private final int budget;

  PoolPlan(Effort effort, Function<String, Seeding> seedings) {
    this.effort = effort;
    this.seedings = seedings;
    usual = effort.pick(1 << 15, 1 << 20, 1 << 23);
    budget = effort.pick(90_000, 1_400_000, 26_000_000);
  }

  List<Trial> trials(@Nullable UserKeys keys) {
    if (effort.isGlance()) {
      glance();
      return trials;
    }
    counters();
    text();
    sparse();
    repetitive();
    signed();
    seeds();
    differences();
    random();
    trials.add(new ParityCheck(seedings.apply(ParityCheck.KEYS)));
    if (keys != null) {
      add(USER, ALL, seeding -> Stream.of(userPool(keys, seeding.seed())));
    }
    // The longest go first, so that the threads finish together.
    trials.sort(Comparator.comparingDouble(trial -> -trial.cost()));
    return trials;
  }

  private void glance() {
    int size = 10_000;
    add(
        "structured",
        COLLISIONS,
        seeding -> {
          BinaryKeys keys = new BinaryKeys(seeding);
          return Stream.of(
              keys.sparse(16, size),
              keys.blocks(8, LITTLE_ENDIAN, 0, 1, size / 2),
              keys.blocks(4, LITTLE_ENDIAN, 0, 1, size / 2),
              new SeededKeys(seeding).small(1, 16, 16, size / 256).viewedAs(View.HASHES),
              new SeededKeys(seeding).sparseWords(16, 16, 1, 1).viewedAs(View.HASHES));
        });
  }

  private void counters() {
    binary(
        "counters",
        keys ->
            Stream.of(
                keys.counters(4, LITTLE_ENDIAN, 2 * usual),
                keys.counters(8, LITTLE_ENDIAN, usual),
                keys.counters(8, BIG_ENDIAN, usual)));
    // Where the seed becomes a multiplier, a few seeds in a hundred may be poor ones, and a set
    // that
    // keeps one seed passes by luck. Big-endian counters show it best: they vary only the top bits.
    add(
        "counters-reseeded",
        Set.of(Check.DISTRIBUTION),
        seeding -> {
          Pool counters = new BinaryKeys(seeding).counters(8, BIG_ENDIAN, 1 << 15);
          return new SplittableRandom(seeding.salt())
              .longs(effort.pick(8, 256, 2048))
              .map(seed -> seed & seeding.seedMask())
              .distinct()
              .mapToObj(seed -> counters.underSeed(seed).viewedAs(View.NEIGHBOURS));
        });
    add(
        "counters-decimal",
        ALL,
        seeding ->
            Stream.of(
                new TextKeys(seeding)
                    .numbered("decimal numbers", "", "", effort.pick(1 << 17, 1 << 21, 10_000_000)),
                new TextKeys(seeding).grouped(usual)));
  }

  private void text() {
    // Seed 0 is the one that most programs use, and a hash may be weak under it alone.
    add(
        "text-affixes",
        ALL,
        seeding -> {
          TextKeys keys = new TextKeys(seeding.withSeed(0));
          return first(effort.pick(1, 2, 5), 10, 22, 14, 18, 26)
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
    int spread = effort.pick(0, 8, 80);
    int reach = effort.pick(32, 80, 80);
    add(
        "text-long",
        ALL,
        seeding ->
            first(effort.pick(1, 2, 3), 2048, 4096, 8192)
                .map(n -> new TextKeys(seeding).oneChanged(n - spread, n + spread, reach)));
  }

  private void sparse() {
    binary(
        "sparse-short",
        keys -> first(effort.pick(3, 7, 7), 3, 8, 2, 4, 5, 6, 7).map(n -> keys.sparse(n, budget)));
    binary(
        "sparse-medium",
        keys ->
            first(effort.pick(3, 8, 10), 16, 32, 12, 9, 10, 14, 20, 24, 15, 11)
                .map(n -> keys.sparse(n, budget)));
    binary(
        "sparse-long",
        keys ->
            Stream.concat(
                first(effort.pick(2, 5, 7), 48, 1024, 64, 96, 128, 256, 512)
                    .map(n -> keys.sparse(n, n == 1024 ? budget * 4 / 3 : budget)),
                each(n -> keys.sparseTopBits(n, budget / 2), 128, effort.pick(640, 1280, 4096))));
    binary(
        "sparse-bytes",
        keys ->
            Stream.of(
                    keys.fewBytes(2, effort.pick(12, 32, 64), 2, 16),
                    keys.fewBytes(1, effort.pick(20, 64, 256), 1, 1),
                    keys.fewBytes(2, effort.pick(2, 7, 17), 2, 1),
                    keys.fewBytes(1024, 1024, 1, 1),
                    keys.fewBytes(4096, 4096, 1, 1),
                    keys.fewBytes(20, 20, 2, 1),
                    keys.fewBytes(32, 32, 2, 1))
                .limit(effort.pick(3, 4, 7)));
  }

  private void repetitive() {
    binary("zeroes", keys -> Stream.of(keys.zeroes(effort.pick(4500, 1 << 15, 204_800))));
    int words = effort.pick(1 << 14, 1 << 18, 1 << 20);
    binary(
        "cyclic",
        keys ->
            first(effort.pick(1, 2, 4), 8, 4, 12, 16)
                .flatMap(cycles -> each(word -> keys.cyclic(word, cycles, words), 3, 4, 5, 8)));
    int sequences = effort.pick(40_000, 600_000, 17_000_000);
    binary("blocks-4", keys -> blocks(keys, 4, LITTLE_ENDIAN, sequences));
    binary("blocks-8", keys -> blocks(keys, 8, LITTLE_ENDIAN, sequences));
    binary("blocks-big-endian", keys -> blocks(keys, 4, BIG_ENDIAN, sequences));
    int wide = effort.pick(1 << 12, 1 << 17, 1 << 22);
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
            first(effort.pick(3, 7, 7), 2, 4, 34, 8, 3, 16, 130)
                .flatMap(
                    words ->
                        Stream.of(LITTLE_ENDIAN, BIG_ENDIAN)
                            .map(order -> keys.small(words, order, size))));
    signed(
        "complements",
        keys -> first(effort.pick(2, 4, 4), 2, 8, 4, 1).map(n -> keys.complements(n, size)));
  }

  private void signed(String name, Function<SignedKeys, Stream<Pool>> pools) {
    add(
        name,
        COLLISIONS,
        seeding ->
            Stream.of(Long.BYTES, Integer.BYTES)
                .flatMap(word -> pools.apply(new SignedKeys(seeding, word)))
                .map(pool -> pool.viewedAs(View.HASHES)));
  }

  private void seeds() {
    int sparse = effort.pick(50_000, 700_000, 8_400_000);
    seeded(
        "seeds-sparse",
        ALL,
        keys ->
            first(effort.pick(2, 6, 10), 3, 18, 2, 6, 15, 80, 31, 52, 200, 1025)
                .flatMap(n -> Stream.of(keys.sparseSeeds(n, sparse), keys.endSeeds(n, usual / 2))));
    seeded(
        "seeds-zeroes",
        ALL,
        keys ->
            Stream.of(
                    keys.zeroes(effort.pick(272, 1280, 8448), 1),
                    keys.zeroes(effort.pick(0, 272, 1280), 2))
                .limit(effort.pick(1, 2, 2)));
    int side = effort.pick(1 << 8, 1 << 10, 1 << 12);
    seeded(
        "seeds-small",
        ALL,
        keys ->
            Stream.of(
                keys.small(2, 2, side, side),
                keys.small(1, 32, effort.pick(32, 128, 256), side / 4)));
    int many = effort.pick(1 << 19, 1 << 22, 1 << 25);
    seeded(
        "seeds-many", COLLISIONS, keys -> Stream.of(keys.endSeeds(8, many).viewedAs(View.HASHES)));
    // These are by far the largest sets, and what they are for shows as collisions.
    seeded(
        "seeds-words",
        COLLISIONS,
        keys -> {
          Stream<Pool> byLength =
              IntStream.rangeClosed(8, 31)
                  .mapToObj(n -> keys.sparseWords(n, n, 2, effort.pick(0, 1, 2)))
                  .limit(effort.pick(0, 24, 24));
          return Stream.concat(
                  Stream.of(keys.sparseWords(8, 31, 1, effort.pick(1, 2, 2))), byLength)
              .map(pool -> pool.viewedAs(View.HASHES));
        });
    if (effort != Effort.QUICK) {
      seeded(
          "seeds-offsets",
          COLLISIONS,
          keys ->
              IntStream.rangeClosed(0, 5)
                  .mapToObj(
                      at -> keys.sparseWordAt(at, effort.pick(0, 1, 2)).viewedAs(View.HASHES)));
    }
  }

  /** What one flip does to the whole hash: it may be biased in ways that no two bits show. */
  private void differences() {
    int pairs = effort.pick(1 << 11, 1 << 16, 1 << 19);
    for (boolean ofSeed : new boolean[] {false, true}) {
      add(
          ofSeed ? "seed-differences" : "key-differences",
          NO_FILTER,
          seeding ->
              first(effort.pick(1, 3, ofSeed ? 3 : 5), 8, 3, 4, 15, 16)
                  .map(length -> new FlipBases(length, ofSeed, seeding))
                  .flatMap(
                      bases ->
                          IntStream.range(0, bases.bits())
                              .mapToObj(bit -> BinaryKeys.differences(bases, bit, pairs))));
    }
  }

  /** Too little entropy shows only as collisions, and only among very many keys. */
  private void random() {
    trials.add(new TrailCheck(seedings.apply(TrailCheck.KEYS), effort.pick(22, 28, 30)));
    int most = effort.pick(1 << 20, 1 << 23, 1 << 26);
    add("random", NO_FILTER, seeding -> Stream.of(new BinaryKeys(seeding).random(16, most)));
    int each = effort.pick(1 << 18, 1 << 18, 1 << 20);
    IntStream lengths =
        effort == Effort.QUICK
            ? IntStream.of(7, 67)
            : IntStream.concat(
                IntStream.rangeClosed(5, effort.pick(0, 40, 136)), IntStream.of(300));
    add(
        "random-lengths",
        COLLISIONS,
        seeding -> lengths.mapToObj(n -> new BinaryKeys(seeding).random(n, each)));
  }

  private static Pool userPool(UserKeys keys, long seed) {
    return Pool.of(
        "the user's keys",
        keys.size(),
        keys.size() == 0 ? 0 : keys.length(0),
        sink -> {
          int longest = IntStream.range(0, keys.size()).map(keys::length).max().orElse(0);
          byte[] buffer = KeyBuffer.allocate(longest);
          for (int i = 0; i < keys.size(); i++) {
            keys.copy(i, buffer);
            sink.accept(buffer, keys.length(i), seed);
          }
        });
  }

  private void binary(String name, Function<BinaryKeys, Stream<Pool>> pools) {
    add(name, ALL, pools.compose(BinaryKeys::new));
  }

  private void seeded(String name, Set<Check> checks, Function<SeededKeys, Stream<Pool>> pools) {
    add(name, checks, pools.compose(SeededKeys::new));
  }

  private void add(String name, Set<Check> checks, Function<Seeding, Stream<Pool>> pools) {
    List<Pool> made = pools.apply(seedings.apply(name)).toList();
    trials.add(new PoolTrial(name, checks, made, effort.pick(8, 8, 4)));
  }

  private static Stream<Integer> first(int count, int... values) {
    return IntStream.of(values).limit(count).boxed();
  }

  private static Stream<Pool> each(IntFunction<Pool> pool, int... values) {
    return IntStream.of(values).mapToObj(pool);
  }
}
