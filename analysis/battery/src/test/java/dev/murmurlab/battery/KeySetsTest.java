package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.pool.CollisionSearch;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.kernel.CollisionCounter;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.NearKeys;
import dev.murmurlab.battery.internal.keys.sets.SeededKeys;
import dev.murmurlab.battery.internal.keys.sets.TextKeys;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.Judge;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeySetsTest {
  @ParameterizedTest
  @ValueSource(ints = {64, 32, 3, 0})
  void poolsHoldAsManyDistinctInputsAsTheySay(int seedWidth) {
    for (KeySetTrial trial :
        TrialPlan.of(
            Effort.of(Profile.QUICK), new RunSeeds(1, seedWidth, OptionalLong.empty()), null)) {
      if (trial instanceof PoolTrial set && (seedWidth == 64 || set.keys().startsWith("seed"))) {
        set.pools().forEach(pool -> assertDistinct(pool, seedWidth));
      } else if (trial instanceof CollisionSearch search && seedWidth == 64) {
        search.pools().forEach(pool -> assertDistinct(pool, seedWidth));
      }
    }
    // The shapes that only the stronger profiles use.
    SeededKeys seeded = new SeededKeys(Seeding.of(1, "keys", seedWidth));
    assertDistinct(seeded.sparseWords(8, 9, 2, 1), seedWidth);
    assertDistinct(seeded.sparseWordAt(5, 0), seedWidth);
    assertDistinct(seeded.zeroes(9, 2), seedWidth);
  }

  @Test
  void soDoTheSearchesOfTheStrongerProfiles() {
    NearKeys near = new NearKeys(Seeding.of(1, "keys", 64));
    assertDistinct(near.byteOrWord(8, 2), 64);
    assertDistinct(near.byteOrWord(24, 16), 64);
    assertDistinct(near.bytePairs(8, 2, 4), 64);
    assertDistinct(near.laneBytes(11), 64);
  }

  @Test
  void furtherSeedsAreDistinct() {
    for (int width : new int[] {1, 5, 11, 32, 64}) {
      Seeding seeding = Seeding.of(1, "keys", width);
      int count = 1 << Math.min(11, width);
      assertThat(IntStream.range(0, count).mapToLong(seeding::nthSeed).distinct().count())
          .isEqualTo(count);
    }
  }

  private static void assertDistinct(Pool pool, int seedWidth) {
    IdealHash ideal = new IdealHash();
    long[] prints = new long[pool.size()];
    int[] count = {0};
    long[] seedBits = {0};
    pool.inputs()
        .accept(
            (buffer, length, seed) -> {
              prints[count[0]++] = ideal.hash(buffer, KeyBuffer.MARGIN, length, seed);
              seedBits[0] |= seed;
            });
    assertThat(count[0]).as(pool.name()).isEqualTo(pool.size());
    assertThat(64 - Long.numberOfLeadingZeros(seedBits[0])).isLessThanOrEqualTo(seedWidth);
    assertThat(new CollisionCounter(count[0]).countHigh(prints, count[0], 64)[64])
        .as(pool.name())
        .isZero();
  }

  @Test
  void textLooksAsItsNameSays() {
    TextKeys keys = new TextKeys(Seeding.of(1, "keys", 64));
    assertThat(text(keys.numbered("", "a/", ".b", 11))).startsWith("a/0.b").endsWith("a/10.b");
    assertThat(text(keys.grouped(12_006))).endsWith("12,005").contains("999", "1,000");
    assertThat(text(keys.addresses(258))).startsWith("10.0.0.0").endsWith("10.0.1.1");
  }

  private static List<String> text(Pool pool) {
    List<String> keys = new ArrayList<>();
    pool.inputs()
        .accept(
            (buffer, length, seed) ->
                keys.add(new String(buffer, KeyBuffer.MARGIN, length, StandardCharsets.UTF_8)));
    return keys;
  }

  @ParameterizedTest
  @EnumSource(Profile.class)
  void everyRunStaysWithinTheErrorBudgetAndTheHeap(Profile profile) {
    List<KeySetTrial> trials =
        TrialPlan.of(
            Effort.of(profile),
            new RunSeeds(1, 64, OptionalLong.empty()),
            UserKeys.builder().build().stored());
    assertThat(trials).extracting(KeySetTrial::keys).doesNotHaveDuplicates();
    // No trial has more than three findings, however many seeds and lanes it has.
    assertThat(3 * trials.size() * Math.pow(10, Judge.FAILING_LOG10P)).isLessThan(0.5e-4);
    long heap = profile == Profile.DEEP ? 4L << 30 : 2L << 30;
    assertThat(trials).allMatch(trial -> trial.memory() < heap / 3);
  }
}
