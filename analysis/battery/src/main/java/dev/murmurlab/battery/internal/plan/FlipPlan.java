package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.flip.FlipCheck;
import dev.murmurlab.battery.internal.check.flip.FlipCheck.Screen;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.FlipSizes;
import dev.murmurlab.battery.internal.plan.sizes.ProfileSize;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The key sets of the avalanche and independence checks.
 *
 * <p>Samples go where faults are. A bit is mixed least if it enters last, or at the top of a word,
 * from where a multiplication cannot spread it: those <em>edge</em> bits get the most. Every tail
 * length is covered, and then every length, with fewer samples, since a hash may have a path of its
 * own for any of them. The ends of a seed are its edges.
 *
 * <p>Key bits are flipped under seed 0 and under a drawn seed. The sets that flip every inner bit
 * are large, and keep to seed 0.
 */
record FlipPlan(Effort effort, RunSeeds seeds) {
  /** Lengths up to two blocks, with the ones that most often show a fault first. */
  private static final int[] SHORT = {8, 3, 15, 4, 0, 7, 11, 16, 12, 1, 2, 5, 6, 9, 10, 13, 14};

  private static final int[] LONG = {511, 512, 513, 1023, 1024, 1025, 2048, 4099};

  private static final int SEED_END = 4;

  /** A screen's counts are held together, and this many rows of them stay in the cache. */
  private static final int MOST_ROWS = 64;

  List<KeySetTrial> shortKeys() {

    int edges = FlipSizes.SHORT_EDGE_BITS.in(effort);
    List<KeySetTrial> trials = new ArrayList<>();
    for (int place = 0; place < SHORT.length; place++) {
      int length = SHORT[place];
      if (length > 0) {
        int everyBit =
            (length <= Integer.BYTES
                    ? FlipSizes.VERY_SHORT_KEY_BITS
                    : length <= Long.BYTES ? FlipSizes.ONE_WORD_KEY_BITS : FlipSizes.SHORT_KEY_BITS)
                .in(effort);
        Builder keys = new Builder("key-flips-" + length).everyKeyBit(length, everyBit);
        trials.add(keys.edgeBits(length, 0, edges > everyBit ? edges : 0).build());
      }
      if (seeds.vary()) {
        // The first four lengths of the list stand for the rest, and get twice the samples.
        int everyBit = FlipSizes.SHORT_SEED_BITS.in(effort) * (place < 4 ? 2 : 1);
        trials.add(
            new Builder("seed-flips-" + length)
                .everySeedBit(length, everyBit)
                .seedEnds(length)
                .build());
      }
    }
    return trials;
  }

  List<KeySetTrial> glance() {
    int samples = 1 << 9;
    Builder seedBits =
        new Builder("seed-flips").everySeedBit(3, samples).everySeedBit(8, samples / 2);
    Builder keys =
        new Builder("key-flips", List.of(seeds.of("key-flips")))
            .everyKeyBit(3, samples)
            .everyKeyBit(8, samples);
    IntStream.of(4, 7, 8, 15, 16).forEach(length -> keys.edgeBits(length, 0, 4 * samples));
    Builder lengths = new Builder("flips-1-32", List.of(seeds.of("flips-1-32")));
    for (int length = 1; length <= 32; length++) {
      lengths.edgeBits(length, 0, samples / 2).someSeedBits(length, samples / 2);
    }
    return Stream.of(seedBits, keys, lengths)
        .skip(seeds.vary() ? 0 : 1)
        .map(Builder::build)
        .toList();
  }

  List<KeySetTrial> longerKeys() {

    List<KeySetTrial> trials = new ArrayList<>();
    int plain = FlipSizes.MEDIUM_BITS.in(effort);
    Builder zero =
        new Builder("key-flips-seed-0", List.of(seeds.of("key-flips-seed-0").pinnedTo(0)));
    IntStream.of(3, 4, 8, 15, 16, 24).forEach(length -> zero.everyKeyBit(length, plain));
    if (seeds.vary()) {
      trials.add(zero.build());
    }
    for (int from = 17; from <= 32; from += 4) {
      Builder group = new Builder("flips-" + from + "-" + (from + 3));
      for (int length = from; length < from + 4; length++) {
        group.everyKeyBit(length, plain).everySeedBit(length, plain);
        group.edgeBits(length, 0, FlipSizes.MEDIUM_EDGE_BITS.in(effort));
      }
      group.seedEnds(from + 3);
      trials.add(group.build());
    }
    trials.add(everyLength(33, 64, FlipSizes.TO_64_BYTES.in(effort)));
    trials.add(everyLength(65, 272, FlipSizes.TO_272_BYTES.in(effort)));
    Builder longKeys = new Builder("flips-long");
    for (int length : LONG) {
      int samples = FlipSizes.LONG_BITS.in(effort);
      longKeys.edgeBits(length, 4, samples).someSeedBits(length, samples);
    }
    trials.add(longKeys.build());
    if (!effort.isQuick()) {
      trials.add(everyLength(273, 1100, FlipSizes.TO_1100_BYTES.in(effort)));
      for (int length : new int[] {64, 128}) {
        Builder whole = new Builder("flips-" + length);
        int samples = FlipSizes.WHOLE_BLOCKS.in(effort);
        trials.add(whole.everyKeyBit(length, samples).everySeedBit(length, 4 * samples).build());
      }
    }
    return trials;
  }

  /**
   * Every bit of longer keys: often enough for a faint bias, and then at more lengths for a gross
   * one.
   */
  List<KeySetTrial> innerBits() {
    int longest = FlipSizes.INNER_LONGEST.in(effort);
    List<Builder> sets = new ArrayList<>();
    // Several sets of each kind, since one would keep its thread for longer than all the others.
    for (int from = 17; from <= 64; from += 16) {
      Builder faint = underFirstSeed("faint-" + from + "-" + (from + 15));
      IntStream.range(from, from + 16)
          .forEach(length -> faint.everyKeyByte(length, FlipSizes.FAINT_BITS.in(effort)));
      sets.add(faint);
    }
    for (int from = 33; from <= longest; from += 96) {
      Builder inner = underFirstSeed("inner-" + from + "-" + (from + 95));
      IntStream.rangeClosed(from, Math.min(longest, from + 95))
          .forEach(length -> inner.everyKeyBitInTurn(length, FlipSizes.INNER_BITS.in(effort)));
      sets.add(inner);
    }
    return sets.stream().map(set -> set.build(FlipSizes.INNER_SUSPECTS.in(effort))).toList();
  }

  private Builder underFirstSeed(String name) {
    return new Builder(name, seeds.each(name).subList(0, 1));
  }

  /** Every key bit and seed bit at the one length that a hash takes. */
  List<KeySetTrial> oneLength(int length) {
    int most = effort.isGlance() ? 1 << 9 : FlipSizes.SHORT_EDGE_BITS.in(effort);
    int ofSeed = most / Math.max(1, length / 64);
    int ofKey = ofSeed / Math.max(1, length / 16);
    return Stream.of(
            new Builder("key-flips").everyKeyBitInTurn(length, Math.max(64, ofKey)),
            new Builder("seed-flips").everySeedBit(length, Math.max(64, ofSeed)))
        .limit(seeds.vary() ? 2 : 1)
        .map(Builder::build)
        .toList();
  }

  private KeySetTrial everyLength(int from, int to, int samples) {
    Builder group = new Builder("flips-" + from + "-" + to);
    for (int length = from; length <= to; length++) {
      group.edgeBits(length, 2, samples).someSeedBits(length, samples);
    }
    return group.build();
  }

  private final class Builder {
    private final String name;
    private final List<Seeding> ofKeys;
    private final Seeding ofSeeds;
    private final SplittableRandom random;
    private final List<Screen> screens = new ArrayList<>();

    Builder(String name) {
      this(name, seeds.each(name));
    }

    Builder(String name, List<Seeding> ofKeys) {
      this.name = name;
      this.ofKeys = ofKeys;
      this.ofSeeds = seeds.of(name);
      this.random = new SplittableRandom(ofSeeds.salt());
    }

    Builder everyKeyBit(int length, int samples) {
      return keyBits(length, IntStream.range(0, 8 * length), samples);
    }

    /** The same in several screens, for a key of any length. */
    Builder everyKeyBitInTurn(int length, int samples) {
      for (int from = 0; from < 8 * length; from += MOST_ROWS) {
        keyBits(length, IntStream.range(from, Math.min(8 * length, from + MOST_ROWS)), samples);
      }
      return this;
    }

    void everyKeyByte(int length, int samples) {
      List<Integer> bits = inOrder(IntStream.range(0, 8 * length));
      for (Seeding seeding : ofKeys) {
        screens.add(new Screen(new FlipBases(length, false, seeding), bits, samples, true));
      }
    }

    /** The first bit, the last byte's ends, the last whole words' top bits, and some at random. */
    Builder edgeBits(int length, int others, int samples) {
      int end = 8 * length;
      IntStream edges =
          IntStream.of(0, end - 8, end - 2, end - 1, (end & -32) - 1, (end & -64) - 1);
      return keyBits(length, IntStream.concat(edges, random.ints(others, 0, end)), samples);
    }

    Builder everySeedBit(int length, int samples) {
      return seedBits(length, IntStream.range(0, ofSeeds.seedWidth()), samples);
    }

    /** The top bit, and one at random. */
    Builder someSeedBits(int length, int samples) {
      int top = ofSeeds.seedWidth() - 1;
      return seedBits(length, IntStream.of(top, random.nextInt(Math.max(1, top))), samples);
    }

    Builder seedEnds(int length) {
      int width = ofSeeds.seedWidth();
      IntStream ends =
          IntStream.range(0, width).filter(bit -> bit < SEED_END || bit >= width - SEED_END);
      return seedBits(length, ends, FlipSizes.SEED_END_BITS.in(effort));
    }

    private Builder keyBits(int length, IntStream bits, int samples) {
      List<Integer> chosen = inOrder(bits);
      for (Seeding seeding : ofKeys) {
        add(
            new FlipBases(length, false, seeding),
            chosen,
            ProfileSize.share(samples, effort, seeding));
      }
      return this;
    }

    private Builder seedBits(int length, IntStream bits, int samples) {
      add(new FlipBases(length, true, ofSeeds), inOrder(bits), samples);
      return this;
    }

    private List<Integer> inOrder(IntStream bits) {
      return bits.filter(bit -> bit >= 0).sorted().distinct().boxed().toList();
    }

    private void add(FlipBases bases, List<Integer> bits, int samples) {
      // Half of the inputs at least are kept for the later stages.
      int affordable = Math.min(samples, bases.capacity() / 2);
      if (affordable > 0) {
        screens.add(new Screen(bases, bits, affordable));
      }
    }

    KeySetTrial build() {
      return build(effort.isGlance() ? 1 : FlipSizes.SUSPECTS.in(effort));
    }

    KeySetTrial build(int suspects) {
      return new FlipCheck(name, List.copyOf(screens), suspects);
    }
  }
}
