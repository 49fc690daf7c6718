package dev.murmurlab.battery.internal.plan;

import static dev.murmurlab.battery.internal.plan.Pools.ALL;
import static dev.murmurlab.battery.internal.plan.Pools.COLLISIONS;
import static dev.murmurlab.battery.internal.plan.Pools.NO_FILTER;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.entropy.BitPairCheck;
import dev.murmurlab.battery.internal.check.entropy.ParityCheck;
import dev.murmurlab.battery.internal.check.entropy.TrailCheck;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.keys.sets.SignedKeys;
import dev.murmurlab.battery.internal.keys.sets.TextKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.PoolSizes;
import dev.murmurlab.battery.internal.plan.sizes.ProfileSize;
import dev.murmurlab.battery.internal.plan.sizes.SeedSizes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The trials of a hash that takes keys of one length only, and is given no other. They are the
 * usual kinds of key set, as far as that length has keys of the kind.
 */
public final class OneLengthPlan {
  /** The longest key: a page. Flipping every bit takes time that is quadratic in the length. */
  public static final int LONGEST = 4096;

  private static final int SIGNED_KEYS = 1 << 14;

  private final Effort effort;
  private final RunSeeds seeds;
  private final int length;
  private final List<KeySetTrial> trials = new ArrayList<>();

  private OneLengthPlan(Effort effort, RunSeeds seeds, int length) {
    this.effort = effort;
    this.seeds = seeds;
    this.length = length;
  }

  /** The trials in order, with the cheap and sharp first. */
  public static List<KeySetTrial> of(
      Effort effort, RunSeeds seeds, int length, @Nullable StoredKeys keys) {
    return new OneLengthPlan(effort, seeds, length).trials(keys);
  }

  private List<KeySetTrial> trials(@Nullable StoredKeys keys) {
    trials.addAll(new SanityPlan(effort, seeds).oneLength(length));
    trials.addAll(new FlipPlan(effort, seeds).oneLength(length));
    if (effort.isGlance()) {
      return trials;
    }
    if (keys != null) {
      requireLength(keys);
      add(TrialPlan.USER, ALL, each -> Stream.of(new BinaryKeys(each).stored(keys)));
    }
    random();
    counters();
    sparse();
    words();
    trials.addAll(new SearchPlan(effort, seeds).oneLength(length));
    if (seeds.vary()) {
      seeds();
    }
    return trials;
  }

  private void requireLength(StoredKeys keys) {
    for (int i = 0; i < keys.size(); i++) {
      if (keys.length(i) != length) {
        throw new RefusedRunException(
            "the key length is "
                + length
                + ", and one of the given keys has "
                + keys.length(i)
                + " bytes");
      }
    }
  }

  private void random() {
    trials.add(
        Pools.repeated(
            seeds, "random-parity", (name, each) -> new ParityCheck(name, each, length)));
    trials.add(
        Pools.repeated(
            seeds,
            "random-pairs",
            (name, each) ->
                new BitPairCheck(name, each, length, size(PoolSizes.BIT_PAIR_KEYS, each))));
    if (length >= 2 * Long.BYTES) {
      trials.add(
          Pools.repeated(
              seeds,
              "trails",
              (name, each) ->
                  new TrailCheck(
                      name,
                      each,
                      length,
                      Math.max(10, Bits.log2(size(PoolSizes.TRAIL_KEYS, each))))));
    }
    add(
        "random",
        NO_FILTER,
        each -> Stream.of(new BinaryKeys(each).random(length, size(PoolSizes.RANDOM_KEYS, each))));
    add(
        "key-differences",
        NO_FILTER,
        each -> Pools.differences(effort, new FlipBases(length, false, each)));
  }

  private void counters() {
    add(
        "counters",
        ALL,
        each ->
            Stream.of(LITTLE_ENDIAN, BIG_ENDIAN)
                .map(
                    order ->
                        new BinaryKeys(each)
                            .counters(length, order, size(PoolSizes.DECIMALS, each))));
    add(
        "counters-decimal",
        ALL,
        each -> Stream.of(new TextKeys(each).padded(length, size(PoolSizes.DECIMALS, each))));
    add(
        "text-affixes",
        ALL,
        each ->
            IntStream.of(0, length / 2 - 2, length - 4)
                .distinct()
                .filter(at -> at >= 0 && at + 4 <= length)
                .mapToObj(
                    at -> new TextKeys(each).affixed(length, at, size(PoolSizes.USUAL, each))));
  }

  private void sparse() {
    add(
        "sparse",
        ALL,
        each -> {
          BinaryKeys keys = new BinaryKeys(each);
          // Every key of one bit is there, however long the keys are.
          int budget = Math.max(8 * length + 1, size(PoolSizes.EXHAUSTIVE, each));
          return Stream.of(keys.sparse(length, budget), keys.sparseTopBits(length, budget))
              .limit(length < 32 ? 1 : 2);
        });
    add(
        "sparse-bytes",
        ALL,
        each -> {
          long pairs = 255L * 255 * length * (length - 1) / 2;
          int most = pairs <= 2L * size(PoolSizes.EXHAUSTIVE, each) ? 2 : 1;
          return Stream.of(new BinaryKeys(each).fewBytes(length, length, most, 1));
        });
  }

  private void words() {
    add(
        "cyclic",
        ALL,
        each ->
            wordSizes(2, LONGEST, 3, 4, 5, 8)
                .map(
                    word ->
                        new BinaryKeys(each)
                            .cyclic(word, length / word, size(PoolSizes.CYCLIC_WORDS, each))));
    add(
        "signed-integers",
        COLLISIONS,
        each ->
            wordSizes(2, 130, 4, 8)
                .flatMap(
                    word ->
                        Stream.of(LITTLE_ENDIAN, BIG_ENDIAN)
                            .map(
                                order ->
                                    new SignedKeys(each, word)
                                        .small(length / word, order, SIGNED_KEYS)
                                        .viewedAs(PoolView.HASHES))));
    add(
        "complements",
        COLLISIONS,
        each ->
            wordSizes(1, 12, 4, 8)
                .map(
                    word ->
                        new SignedKeys(each, word)
                            .complements(length / word, SIGNED_KEYS)
                            .viewedAs(PoolView.HASHES)));
  }

  /** Those sizes of word of which a key is a whole number, from {@code fewest} to {@code most}. */
  private Stream<Integer> wordSizes(int fewest, int most, int... sizes) {
    return IntStream.of(sizes)
        .filter(word -> length % word == 0 && length / word >= fewest && length / word <= most)
        .boxed();
  }

  private void seeds() {
    int sparse = thinned(SeedSizes.SPARSE_SEEDS.in(effort));
    int usual = thinned(PoolSizes.USUAL.in(effort));
    int side = SeedSizes.SMALL_SIDE.in(effort);
    int many = thinned(SeedSizes.MANY_SEEDS.in(effort));
    seeded(
        "seeds-sparse",
        ALL,
        keys -> Stream.of(keys.sparseSeeds(length, sparse), keys.endSeeds(length, usual)));
    seeded(
        "seeds-small",
        ALL,
        keys -> Stream.of(keys.small(length, length, Math.min(side, allKeys()), side)));
    seeded(
        "seeds-many",
        COLLISIONS,
        keys -> Stream.of(keys.endSeeds(length, many).viewedAs(PoolView.HASHES)));
    seeded(
        "seeds-words",
        COLLISIONS,
        keys ->
            Stream.of(
                keys.sparseWords(
                        length, length, 1, length > 64 ? 1 : SeedSizes.WORD_SEED_BITS.in(effort))
                    .viewedAs(PoolView.HASHES)));
    seeded(
        "seed-differences",
        NO_FILTER,
        keys -> Pools.differences(effort, new FlipBases(length, true, keys.seeding())));
  }

  /** A size, but for no more keys than there are. */
  private int size(ProfileSize size, Seeding seeding) {
    return Math.min(allKeys(), thinned(size.in(effort, seeding)));
  }

  /** Long keys are fewer, so that they take no longer. */
  private int thinned(int count) {
    return Math.max(2, count / Math.max(1, length / 128));
  }

  private int allKeys() {
    return 1 << Math.min(30, Byte.SIZE * length);
  }

  private void add(String name, Set<Check> checks, Function<Seeding, Stream<Pool>> pools) {
    List<Pool> made = Pools.underEach(seeds.each(name), pools);
    if (!made.isEmpty()) {
      trials.add(Pools.trial(effort, name, checks, made));
    }
  }

  private void seeded(String name, Set<Check> checks, Function<SeededKeys, Stream<Pool>> pools) {
    trials.add(Pools.ofSeeds(effort, seeds, name, checks, pools));
  }
}
