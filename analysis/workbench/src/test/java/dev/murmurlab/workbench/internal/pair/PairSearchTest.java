package dev.murmurlab.workbench.internal.pair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.candidate.LazyDefinition;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The planted hashes are seen as functions alone, with no definition and no constants. */
class PairSearchTest {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static long mix(long x) {
    x = (x ^ x >>> 32) * 0xbea225f9eb34556dL;
    x = (x ^ x >>> 29) * 0xbea225f9eb34556dL;
    return x ^ x >>> 32;
  }

  private static long word(byte[] key, int at) {
    return (long) WORDS.get(key, at);
  }

  private static long sound(byte[] key, int offset, int length, long seed) {
    long h = mix(mix(seed + 1) + length);
    int at = 0;
    for (; at + 8 <= length; at += 8) {
      h = mix(mix(h + word(key, offset + at)) + seed);
    }
    long tail = 0;
    for (; at < length; at++) {
      tail = tail << 8 | (key[offset + at] & 0xff);
    }
    return mix(mix(h + tail) + seed);
  }

  /** A hash that is sound but for keys of one length. */
  private static Hash64 planted(int only, Hash64 flaw) {
    return (key, offset, length, seed) ->
        length == only
            ? mix(flaw.hash(key, offset, length, seed))
            : sound(key, offset, length, seed);
  }

  private static WorstPair search(TestedHash hash, long calls, int threads) {
    Candidate named =
        new Candidate(
            "planted",
            Role.CANDIDATE,
            "",
            hash.width(),
            hash.seedWidth(),
            LazyDefinition.NONE,
            List.of("planted"),
            new HashSource.Ideal());
    return PairJob.search(named, calls, 1).run(hash, new JobContext(null, threads, done -> {}));
  }

  /** Two lanes of interleaved words, whose secrets agree under one seed in 256. */
  private static final Hash64 LANES =
      planted(
          32,
          (key, at, length, seed) -> {
            long s = mix(seed);
            return mix(mix(word(key, at) + s) + word(key, at + 16))
                + mix(mix(word(key, at + 8) + s + mix(s & 0xff)) + word(key, at + 24));
          });

  @Test
  void findsLanesThatTradePlacesWhateverTheThreads() {
    WorstPair found = search(TestedHash.of(LANES), 3_000_000, 1);

    assertThat(found.first()).hasSize(64);
    assertThat(found.log2Rate()).isCloseTo(-8, within(0.2));
    assertThat(search(TestedHash.of(LANES), 3_000_000, 3)).isEqualTo(found);
  }

  @Test
  void findsNegatedFactors() {
    Hash64 signed =
        planted(
            16,
            (key, at, length, seed) -> {
              long x = word(key, at) ^ mix(seed);
              long y = word(key, at + 8) ^ mix(~seed);
              return x * y ^ Math.multiplyHigh(x, y);
            });

    assertThat(search(TestedHash.of(signed), 2_000_000, 2).log2Rate()).isGreaterThan(-2.2);
  }

  @Test
  void findsANegatedProductThatTheNextBlockNegatesBack() {
    Hash64 signed =
        planted(
            32,
            (key, at, length, seed) -> {
              long x = word(key, at) ^ mix(seed);
              long y = word(key, at + 8) ^ mix(~seed);
              long low = (2 * x + 1) * y ^ word(key, at + 16);
              long high = (Math.multiplyHigh(x, y) + x) ^ word(key, at + 24);
              return mix(mix(low + seed) + high) ^ mix(y + Math.min(x, ~x));
            });
    assertThat(search(TestedHash.of(signed), 3_000_000, 2).log2Rate()).isGreaterThan(-3);
  }

  @Test
  void stopsAtAPairUnderEverySeed() {
    Hash64 skipping = planted(24, (key, at, length, seed) -> sound(key, at, 23, seed));

    WorstPair found = search(TestedHash.of(skipping), 10_000_000_000L, 2);

    assertThat(found.log2Rate()).isZero();
    assertThat(found.first()).startsWith(found.second().substring(0, 46));
    assertThat(found.calls()).isLessThan(5_000_000);
  }

  @ParameterizedTest
  @CsvSource({"32, 64", "32, 8", "20, 20"})
  void chanceCollisionsAreNoPair(int width, int seedWidth) {
    WorstPair found = search(new TestedHash(PairSearchTest::sound, width, seedWidth), 3_000_000, 2);

    assertThat(found.first()).isNull();
    assertThat(found.log2Rate()).isNull();
    assertThat(found.tried()).isNotEmpty().allMatch(set -> set.log2Visible() > -width);
  }

  @Test
  void halfOfAWideHashIsNoCollision() {
    Hash128 wide =
        (key, offset, length, seed, out) -> {
          out[0] = seed;
          out[1] = sound(key, offset, length, seed);
        };

    assertThat(search(TestedHash.of128(wide), 1_000_000, 2).first()).isNull();
  }

  /** Each of 11 bits in which a word is not the secret one halves the share of seeds. */
  @Test
  void climbsToTheBaseThatCollidesMost() {
    long secret = 0x0123456789abcdefL;
    long bits = 0x0101031104100511L;
    Hash64 hash =
        (key, at, length, seed) -> {
          long wrong = (word(key, at) ^ secret) & bits;
          return (mix(seed) & wrong) == 0 ? 0 : word(key, at);
        };
    byte[] first = new byte[8];
    byte[] second = new byte[8];
    WORDS.set(first, 0, ~secret);
    WORDS.set(second, 0, ~secret ^ Long.MIN_VALUE);
    SeedOrder order = new SeedOrder(64, 1, false);
    try (HashBench bench = new HashBench(TestedHash.of(hash), 1, calls -> {})) {
      Lead lead = new Lead(KeyPair.of(first, second), 0, "", false, true, 0x1p-20);

      Lead climbed =
          new BaseClimb(bench, order, lead, length -> true, 1 << 24, new SplittableRandom(1))
              .run()
              .orElseThrow();

      assertThat(bench.count(lead.pair, order, 0, 1000).collisions()).isLessThan(5);
      assertThat(bench.count(climbed.pair, order, 0, 1000).collisions()).isEqualTo(1000);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 17})
  void noSeedRepeatsAndFreshSeedsAreOthers(int bits) {
    SeedOrder searched = new SeedOrder(bits, 5, false);
    SeedOrder fresh = new SeedOrder(bits, 5, true);
    LongStream seeds = LongStream.range(0, searched.size()).map(searched::seed);
    if (!searched.isWhole()) {
      seeds = LongStream.concat(seeds, LongStream.range(0, fresh.size()).map(fresh::seed));
    }

    assertThat(seeds.sorted().toArray()).isEqualTo(LongStream.range(0, 1L << bits).toArray());
  }

  /**
   * The exact Poisson limits for a count of 3 are 0.6187 and 8.767, and for 0 the upper is 3.689.
   */
  @Test
  void intervalsAreThoseOfTheTables() {
    SeedCount three = new PairMeasurement(3, 1L << 28, false, null).asCount("");
    SeedCount none = new PairMeasurement(0, 1L << 31, false, null).asCount("");

    assertThat(Math.pow(2, three.log2Low() + 28)).isCloseTo(0.6187, within(0.001));
    assertThat(Math.pow(2, three.log2High() + 28)).isCloseTo(8.767, within(0.001));
    assertThat(Math.pow(2, none.log2High() + 31)).isCloseTo(3.689, within(0.001));
  }
}
