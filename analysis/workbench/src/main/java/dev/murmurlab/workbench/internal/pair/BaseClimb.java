package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.workbench.internal.pair.scan.Collider;
import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyGroups;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a pair collide more often by changing both of its keys alike.
 *
 * <p>No single base key is ever measured, which would take many collisions each. Every trial flips
 * a few random bits in one word of the base, and a trial that collides is a vote for the bits that
 * it had. The base follows the votes, so each collision informs all bits, and makes the next one
 * cheaper.
 *
 * <p>The first votes are still dear at a rate of 2⁻²⁶, and weak. But a seed under which the pair
 * collided is a near miss for the bases around it, and under one seed the votes are strong. So the
 * climb starts under that seed alone, and what suits one seed partly suits them all.
 *
 * <p>The stages were tuned on a model of the carries in a folded product, whose secrets differ by a
 * constant. There a climb from 2⁻²⁶ takes about 2²⁹ calls.
 */
final class BaseClimb {
  private static final int BASES = 128;
  private static final int SEEDS_A_BATCH = 4;

  /** A pair that collides more often than this gathers votes fast enough under all seeds. */
  private static final double COMMON = 0x1p-16;

  /**
   * A part of the climb.
   *
   * @param sparseness a bit is flipped in one trial of 2 to this power
   * @param start the votes with which each bit of the base starts
   * @param collisions how many end the stage
   * @param patience after how many trials without a collision it gives up
   */
  private record ClimbStage(int sparseness, double start, int collisions, long patience) {}

  private static final ClimbStage UNDER_ONE_SEED = new ClimbStage(3, 0.5, 600, 1L << 27);
  private static final ClimbStage AFTER_MERGING = new ClimbStage(4, 0.5, 300, 1L << 22);
  private static final List<ClimbStage> UNDER_ALL_SEEDS =
      List.of(
          new ClimbStage(4, 1.5, 1_000, 1L << 24),
          new ClimbStage(5, 2.5, 3_000, 1L << 22),
          new ClimbStage(5, 6, 12_000, 1L << 22));

  private final HashBench bench;
  private final SeedOrder seeds;
  private final Lead lead;
  private final IntPredicate takesLength;
  private final SplittableRandom random;
  private final long[] flips = new long[BASES];
  private final double[] votes = new double[Long.SIZE];
  private KeyPair pair;
  private long callsLeft;
  private long base;
  private int collisions;

  BaseClimb(
      HashBench bench,
      SeedOrder seeds,
      Lead lead,
      IntPredicate takesLength,
      long calls,
      SplittableRandom random) {
    this.bench = bench;
    this.seeds = seeds;
    this.lead = lead;
    this.takesLength = takesLength;
    this.pair = lead.pair;
    this.callsLeft = calls;
    this.random = random;
  }

  /** Whether the keys have one length, and differ in a whole word. */
  static boolean suits(KeyPair pair) {
    return pair.first().length() == pair.second().length() && changedWords(pair).length > 0;
  }

  /** A pair with the same difference that seems to collide more often. */
  Optional<Lead> run() {
    long witness = lead.witness;
    pair = plainest(pair, witness);
    if (lead.estimate() < COMMON
        && follow(UNDER_ONE_SEED, witness) > 0
        && changedWords(pair).length == 2) {
      KeyPair apart = pair;
      pair = merged(pair);
      if (follow(AFTER_MERGING, witness) == 0) {
        pair = apart;
      }
    }
    Optional<Lead> best = Optional.empty();
    for (ClimbStage stage : UNDER_ALL_SEEDS) {
      double reached = follow(stage, null);
      if (reached == 0) {
        break;
      }
      best = Optional.of(new Lead(pair, witness, lead.family, true, true, reached));
    }
    return best.filter(found -> !found.pair.equals(lead.pair));
  }

  /** Cuts off or zeroes the words that both keys share, where the collision does not need them. */
  private KeyPair plainest(KeyPair found, long witness) {
    KeyPair plain = found;
    int[] changed = changedWords(found);
    int length = found.first().length() / 2;
    for (int from = 0; from <= changed[0]; from += Long.BYTES) {
      for (int to = length; to >= changed[changed.length - 1] + Long.BYTES; to -= Long.BYTES) {
        KeyPair cut =
            new KeyPair(
                found.first().substring(2 * from, 2 * to),
                found.second().substring(2 * from, 2 * to));
        if (cut.first().length() < plain.first().length()
            && takesLength.test(to - from)
            && collides(cut, witness)) {
          plain = cut;
        }
      }
    }
    for (int at = 0; at + Long.BYTES <= plain.first().length() / 2; at += Long.BYTES) {
      long word = wordOf(plain.firstBytes(), at);
      if (word == wordOf(plain.secondBytes(), at) && collides(xorBoth(plain, at, word), witness)) {
        plain = xorBoth(plain, at, word);
      }
    }
    return plain;
  }

  private boolean collides(KeyPair other, long seed) {
    KeyGroups keys = KeyGroups.copiesOf(other, 1);
    boolean[] collided = {false};
    bench.collider(keys).scan(seed, (first, second, unused) -> collided[0] = true);
    callsLeft -= bench.charge(keys, 1);
    return collided[0];
  }

  /**
   * Moves the second word's bits into the first. Under one seed only the two words' XOR may matter,
   * but under all seeds each bit that is set in both adds a carry that depends on the seed.
   */
  private static KeyPair merged(KeyPair pair) {
    int[] offsets = changedWords(pair);
    long second = wordOf(pair.firstBytes(), offsets[1]);
    return xorBoth(xorBoth(pair, offsets[0], second), offsets[1], second);
  }

  /**
   * Follows the votes, and returns the share of trials that collided, or 0 if there were too few.
   *
   * @param onlySeed the seed of all trials; null for new ones each time
   */
  private double follow(ClimbStage stage, @Nullable Long onlySeed) {
    int offset = changedWords(pair)[0];
    long start = wordOf(pair.firstBytes(), offset);
    long difference = start ^ wordOf(pair.secondBytes(), offset);
    base = start;
    Arrays.setAll(votes, bit -> (start >>> bit & 1) == 0 ? -stage.start() : stage.start());
    collisions = 0;
    KeyGroups keys = KeyGroups.copiesOf(pair, BASES);
    Collider collider = bench.collider(keys);
    Set<Long> seen = new HashSet<>();
    Collider.Listener voter =
        (first, second, seed) -> {
          // Under one seed a base that comes up again collides again, and says nothing new.
          if (onlySeed == null || seen.add(base ^ flips[first / 2])) {
            vote(flips[first / 2], stage);
          }
        };
    int seedsEach = onlySeed == null ? SEEDS_A_BATCH : 1;
    long trials = 0;
    long giveUpAt = stage.patience();
    while (collisions < stage.collisions() && callsLeft > 0 && trials < giveUpAt) {
      for (int trial = 0; trial < BASES; trial++) {
        flips[trial] = sparseWord(stage.sparseness());
        keys.setWord(2 * trial, offset, base ^ flips[trial]);
        keys.setWord(2 * trial + 1, offset, base ^ flips[trial] ^ difference);
      }
      int before = collisions;
      if (onlySeed == null) {
        collider.scan(seeds, random.nextLong(), seedsEach, voter);
      } else {
        collider.scan(onlySeed, voter);
      }
      callsLeft -= bench.charge(keys, seedsEach);
      trials += (long) BASES * seedsEach;
      if (collisions > before) {
        giveUpAt = trials + stage.patience();
        followVotes();
      }
    }
    pair = xorBoth(pair, offset, start ^ base);
    return collisions < stage.collisions() / 10 ? 0 : (double) collisions / trials;
  }

  private long sparseWord(int sparseness) {
    long word = -1;
    for (int i = 0; i < sparseness; i++) {
      word &= random.nextLong();
    }
    return word;
  }

  /** A bit that does not matter is flipped at the usual rate, and so gains nothing on average. */
  private void vote(long flipped, ClimbStage stage) {
    collisions++;
    double usual = Math.scalb(1.0, -stage.sparseness());
    for (int bit = 0; bit < Long.SIZE; bit++) {
      double forChange = (double) (flipped >>> bit & 1) - usual;
      votes[bit] += (base >>> bit & 1) == 0 ? forChange : -forChange;
    }
  }

  private void followVotes() {
    base = 0;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      base |= votes[bit] > 0 ? 1L << bit : 0;
    }
  }

  private static int[] changedWords(KeyPair pair) {
    byte[] first = pair.firstBytes();
    byte[] second = pair.secondBytes();
    return IntStream.range(0, first.length / Long.BYTES)
        .map(word -> word * Long.BYTES)
        .filter(at -> wordOf(first, at) != wordOf(second, at))
        .toArray();
  }

  private static long wordOf(byte[] key, int offset) {
    return ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).getLong(offset);
  }

  private static KeyPair xorBoth(KeyPair pair, int offset, long mask) {
    KeyGroups keys = KeyGroups.copiesOf(pair, 1);
    keys.setWord(0, offset, wordOf(pair.firstBytes(), offset) ^ mask);
    keys.setWord(1, offset, wordOf(pair.secondBytes(), offset) ^ mask);
    return keys.pair(0, 1);
  }
}
