package dev.murmurlab.battery.internal.fit.ideal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.fit.table.ProbeRuns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds runs, rings and rows to plain twins, to enumeration and to other formulas. */
class IdealKindsTest {
  /** Every way to hash the keys, so each way to wrap around and to fill the table is there. */
  @ParameterizedTest
  @CsvSource({"1, 2", "3, 8", "4, 6", "4, 5", "4, 4"})
  void runsAreThoseOfPlainInsertionAndTheirMeansAreExact(int keys, int slots) {
    List<ProbeRuns> all = new ArrayList<>();
    for (int way = 0; way < Math.pow(slots, keys); way++) {
      int[] homes = new int[keys];
      boolean[] full = new boolean[slots];
      int hits = 0;
      for (int key = 0, rest = way; key < keys; key++, rest /= slots) {
        homes[key] = rest % slots;
        int passed = fullFrom(full, homes[key]);
        full[(homes[key] + passed) % slots] = true;
        hits += passed + 1;
      }
      int[] passed = IntStream.range(0, slots).map(slot -> fullFrom(full, slot)).toArray();
      ProbeRuns runs = new ProbeRuns(new BucketLoads(keys, i -> homes[i], i -> 1, slots), slots);
      double miss = Arrays.stream(passed).map(n -> Math.min(slots, n + 1)).average().orElseThrow();

      assertThat(runs.hitProbes()).isCloseTo((double) hits / keys, within(1e-9));
      assertThat(runs.missProbes()).isCloseTo(miss, within(1e-9));
      assertThat(runs.longest()).isEqualTo(Arrays.stream(passed).max().orElseThrow());
      all.add(runs);
    }
    IdealRuns ideal = new IdealRuns(keys, slots);
    assertThat(all.stream().mapToDouble(ProbeRuns::hitProbes).average().orElseThrow())
        .isCloseTo(ideal.hitProbes(), within(1e-9));
    assertThat(all.stream().mapToDouble(ProbeRuns::missProbes).average().orElseThrow())
        .isCloseTo(ideal.missProbes(), within(1e-9));
    assertThat(all.stream().mapToDouble(runs -> runs.keysInRuns(1)).average().orElseThrow())
        .isCloseTo(ideal.keysInRuns(2, 3), within(1e-9));
  }

  private static int fullFrom(boolean[] full, int slot) {
    int count = 0;
    while (count < full.length && full[(slot + count) % full.length]) {
      count++;
    }
    return count;
  }

  @Test
  void theIdealLongestRunIsTheMeanOfRandomHashes() {
    SplittableRandom random = new SplittableRandom(1);
    double mean =
        IntStream.range(0, 300)
            .mapToObj(run -> new BucketLoads(1500, i -> random.nextInt(2048), i -> 1, 2048))
            .mapToInt(homes -> new ProbeRuns(homes, 2048).longest())
            .average()
            .orElseThrow();

    assertThat(new IdealRuns(1500, 2048).longest()).isCloseTo(mean, withinPercentage(6));
  }

  /** A node has 130 keys if so many are among the first 130 + 39 of the keys and other points. */
  @Test
  void aRingsTailIsHypergeometric() {
    double exact =
        new HypergeometricDistribution(200 + 119, 200, 130 + 39).upperCumulativeProbability(130);

    assertThat(new IdealRing(200, 3, 40).log10p(66, 130))
        .isCloseTo(Math.log10(6 * exact), within(1e-6));
  }

  /** The longest of n pieces of a broken stick is H(n) / n on average, and the shortest 1 / n². */
  @Test
  void aRingOfSinglePointsIsABrokenStick() {
    IdealRing ring = new IdealRing(4_000_000, 4, 1);

    assertThat(ring.skew()).isCloseTo(1 + 1 / 2.0 + 1 / 3.0 + 1 / 4.0, withinPercentage(1));
    assertThat(ring.minLoad()).isCloseTo(250_000, withinPercentage(1));
  }

  @Test
  void theBoundOnRowsIsAboveTheExactTailAndNearIt() {
    double exact = 8 * (1 - new BinomialDistribution(400, 0.125).cumulativeProbability(89));

    assertThat(new IdealRows(400, key -> 30).log10pOfFullest(90 * 30, 8, 0.125))
        .isBetween(Math.log10(exact), Math.log10(exact) + 1.3);
  }
}
