package dev.murmurlab.battery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BucketTableTest {
  private static final Hash64 IDEAL = new IdealHash();
  private static final UserKeys KEYS = orders(20_000, 1);
  private static final BucketTable TWELVE = BucketTable.of(12, Reduction.MOD);
  private static final TestedHash HASH_CODE =
      new TestedHash((k, o, n, seed) -> new String(k, o, n, UTF_8).hashCode(), 32, 0);

  @ParameterizedTest
  @EnumSource
  void eachReductionIsTheExpressionThatTablesUse(Reduction reduction) {
    UserKeys one = orders(1, 1);
    long[] edges = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE};
    for (long h :
        LongStream.concat(Arrays.stream(edges), new SplittableRandom(1).longs(10)).toArray()) {
      for (int n : new int[] {12, 64}) {
        int narrow =
            switch (reduction) {
              case MOD -> Integer.remainderUnsigned((int) h, n);
              case MASK -> (int) h & (n - 1);
              case RANGE -> (int) (((h & 0xffffffffL) * n) >>> 32);
              case FLOOR_MOD -> Math.floorMod((int) h, n);
              case POSITIVE_MOD -> ((int) h & 0x7fffffff) % n;
            };
        long wide =
            switch (reduction) {
              case MOD -> Long.remainderUnsigned(h, n);
              case MASK -> h & (n - 1);
              case RANGE ->
                  new BigInteger(Long.toUnsignedString(h))
                      .multiply(BigInteger.valueOf(n))
                      .shiftRight(64)
                      .longValue();
              case FLOOR_MOD -> Math.floorMod(h, n);
              case POSITIVE_MOD -> (h & Long.MAX_VALUE) % n;
            };
        BucketTable table = BucketTable.of(n, reduction);
        Hash64 constant = (key, offset, length, seed) -> h;
        assertThat(table.fit(new TestedHash(constant, 32, 0), one, 0).loads().indexOf(1))
            .isEqualTo(narrow);
        assertThat(table.fit(new TestedHash(constant, 64, 0), one, 0).loads().indexOf(1))
            .isEqualTo(wide);
      }
    }
  }

  @Test
  void theFiguresAreThoseOfAPlainCount() {
    for (int buckets : new int[] {7, 30_000, 1_000_000}) {
      int[] loads = new int[buckets];
      long probes = 0;
      for (int i = 0; i < KEYS.size(); i++) {
        byte[] key = order(i);
        probes += ++loads[(int) Long.remainderUnsigned(IDEAL.hash(key, 0, key.length, 5), buckets)];
      }
      Fit fit = BucketTable.of(buckets, Reduction.MOD).fit(TestedHash.of(IDEAL), KEYS, 5);

      assertThat(fit.verdict()).isEqualTo(Verdict.PASS);
      assertThat(fit.maxLoad()).isEqualTo(Arrays.stream(loads).max().orElseThrow());
      assertThat(fit.emptyBuckets()).isEqualTo(Arrays.stream(loads).filter(n -> n == 0).count());
      assertThat(fit.meanProbeLength()).isCloseTo((double) probes / KEYS.size(), within(1e-9));
      assertThat(fit.histogram().stream().mapToLong(Fit.LoadRange::buckets).sum())
          .isEqualTo(buckets);
      assertThat(fit.histogram().stream().mapToDouble(Fit.LoadRange::idealBuckets).sum())
          .isCloseTo(buckets, within(0.5));
    }
  }

  @Test
  void multiplesOfThreeLeaveEightOfTwelveEmpty() {
    Fit fit = TWELVE.fit(spoiled(h -> (h >>> 2) * 3), KEYS, 0);

    assertThat(fit.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(fit.summary())
        .isEqualTo(
            "Uneven: 8 of 12 buckets stay empty, against none for an ideal hash, because the hash"
                + " is always a multiple of 3, which divides 12.");
    assertThat(fit.remedy()).isEqualTo("The same hash spreads these keys evenly over 13 buckets.");
    assertThat(TWELVE.fit(spoiled(h -> (h >>> 2) * 3), orders(50, 1), 0).summary())
        .contains("multiple of 3");
  }

  @Test
  void stringHashCodeMissesAResidueOnEveryTwelfthOrder() {
    Fit fit = BucketTable.of(12, Reduction.FLOOR_MOD).fit(HASH_CODE, orders(100_000, 12), 0);

    assertThat(fit.emptyBuckets()).isEqualTo(4);
    assertThat(fit.summary())
        .matches("Uneven: 4 of 12 .* the signed hash is never . modulo 3, which divides 12.");
  }

  @Test
  void otherCausesAreNamed() {
    assertThat(summary(1024, Reduction.MASK, h -> h << 3)).contains("bits 0 to 2 of the hash");
    assertThat(summary(1000, Reduction.RANGE, h -> h >>> 1)).contains("bit 63 of the hash");
    assertThat(summary(1 << 30, Reduction.MOD, h -> IDEAL.hashLong(h & 0xff, 0)))
        .contains("19,744 of 20,000 keys land", "only 256 different hashes");
    assertThat(summary(60, Reduction.MOD, h -> (h >>> 4) * 6 + 2)).contains("always 2 modulo 6");
    assertThat(summary(2, Reduction.MOD, h -> 7)).contains("every key has the same hash");
    assertThat(summary(10, Reduction.MOD, h -> h | h >>> 63)).contains("75% of the keys, not 50%");
    assertThat(BucketTable.grid(479, 443).fit(spoiled(h -> (h >>> 10) * 443), KEYS, 0).summary())
        .contains("always a multiple of 443");
  }

  @Test
  void eachKindOfUnevennessFailsAlone() {
    // One bucket gets three times its 20 keys; one gets none; every bucket is off by an eighth.
    assertThat(summary(1000, Reduction.MOD, h -> h >>> 55 == 0 ? h / 1000 * 1000 : h))
        .startsWith("Uneven: the fullest bucket");
    assertThat(summary(1000, Reduction.MOD, h -> 1000 * (h >>> 20) + (h >>> 1) % 999))
        .startsWith("Uneven: 1 of 1,000 buckets stays empty");
    assertThat(summary(1000, Reduction.MOD, h -> h >>> 61 == 0 ? h | 1 : h))
        .startsWith("Uneven: a lookup takes");
  }

  @Test
  void loadsMoreEvenThanChancePass() {
    Hash64 counter = (k, o, n, seed) -> Long.parseLong(new String(k, o + 6, n - 6, UTF_8));
    for (long buckets : new long[] {2, 1000, 20_000, 1L << 31}) {
      Fit fit =
          BucketTable.of(buckets, Reduction.MOD)
              .as(TableKind.CHAINED)
              .fit(TestedHash.of(counter), KEYS, 0);
      assertThat(fit.verdict()).isEqualTo(Verdict.PASS);
      assertThat(fit.log10p()).isZero();
    }
  }

  @Test
  void aTableThatIsUnevenItselfIsNamedAndNotHeldAgainstTheHash() {
    Fit masked = BucketTable.of(12, Reduction.MASK).fit(TestedHash.of(IDEAL), KEYS, 0);
    assertThat(masked.cause()).isEqualTo(Fit.Cause.TABLE);
    assertThat(masked.summary()).contains("a mask reaches only 8 of 12 buckets");
    assertThat(masked.remedy()).endsWith("over 16 buckets.");
    assertThat(masked.idealEmptyBuckets()).isEqualTo(4);

    Fit borne =
        BucketTable.of(12, Reduction.MASK).withTolerance(1.6).fit(TestedHash.of(IDEAL), KEYS, 0);
    assertThat(borne.summary()).startsWith("Even in the 8 of 12 buckets");
    assertThat(borne.caveat()).contains("power of two");

    Fit narrow = BucketTable.of(100, Reduction.RANGE).fit(new TestedHash(IDEAL, 8, 0), KEYS, 0);
    assertThat(narrow.verdict()).isEqualTo(Verdict.PASS);
    assertThat(narrow.caveat()).contains("56 of the buckets 50% more");
  }

  @Test
  void theSeedIsCutToItsWidth() {
    Hash64 seedItself = (key, offset, length, seed) -> seed;
    assertThat(TWELVE.fit(new TestedHash(seedItself, 64, 8), KEYS, 0x105).loads().get(5))
        .isEqualTo(20_000);
  }

  @Test
  void keysThatCouldNotFailAreUnjudged() {
    BucketTable two = BucketTable.of(2, Reduction.MOD);
    assertThat(two.fit(spoiled(h -> 0), orders(15, 1), 0).verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(two.fit(spoiled(h -> 0), orders(16, 1), 0).verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void badInputIsRefusedByValue() {
    assertThatThrownBy(() -> BucketTable.of(1, Reduction.MOD)).hasMessageEndingWith("not 1");
    assertThatThrownBy(() -> BucketTable.of(2147483649L, Reduction.MOD))
        .hasMessageEndingWith("not 2147483649");
    assertThatThrownBy(() -> BucketTable.grid(480, 443)).hasMessageContaining("primes, not 480");
    assertThatThrownBy(() -> TWELVE.fit(HASH_CODE, orders(0, 1), 0))
        .hasMessageContaining("no keys");
    assertThatThrownBy(() -> TWELVE.fit(spoiled(h -> 1 / (h & 1)), KEYS, 0))
        .isInstanceOf(TestedHashException.class)
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void aWideHashIsPlacedByItsFirstWord() {
    Hash128 wide =
        (key, offset, length, seed, out) -> out[0] = IDEAL.hash(key, offset, length, seed);
    assertThat(TWELVE.fit(new TestedHash(wide, 128, 64), KEYS, 0))
        .isEqualTo(TWELVE.fit(TestedHash.of(IDEAL), KEYS, 0));
  }

  private static String summary(long buckets, Reduction reduction, LongUnaryOperator fault) {
    return BucketTable.of(buckets, reduction).fit(spoiled(fault), KEYS, 0).summary();
  }

  private static TestedHash spoiled(LongUnaryOperator fault) {
    return TestedHash.of((k, o, n, seed) -> fault.applyAsLong(IDEAL.hash(k, o, n, seed)));
  }

  private static UserKeys orders(int count, int step) {
    UserKeys.Builder keys = UserKeys.builder();
    IntStream.range(0, count)
        .mapToObj(i -> order(i * step))
        .forEach(key -> keys.add(key, 0, key.length));
    return keys.build();
  }

  private static byte[] order(int number) {
    return "order-%08d".formatted(number).getBytes(UTF_8);
  }
}
