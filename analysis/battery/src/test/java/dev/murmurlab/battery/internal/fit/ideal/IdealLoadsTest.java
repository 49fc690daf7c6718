package dev.murmurlab.battery.internal.fit.ideal;

import static dev.murmurlab.battery.internal.fit.ideal.RandomLoads.mod;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.battery.internal.fit.table.Addressing.Share;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the ideal figures to simulation, and the three bounds to exact tails. */
class IdealLoadsTest {
  private static final String REGIMES =
      "dev.murmurlab.battery.internal.fit.ideal.RandomLoads#regimes";

  @ParameterizedTest
  @MethodSource(REGIMES)
  void randomHashesReachEachLevelNoMoreOftenThanItSays(RandomLoads regime) {
    int runs = Math.min(10_000, 4_000_000 / regime.keys());
    double[] log10ps = regime.log10ps(runs, 1);
    for (double level : new double[] {0.1, 0.01, 0.001}) {
      long reached = Arrays.stream(log10ps).filter(each -> each <= Math.log10(level)).count();
      assertThat((double) reached).isLessThan(runs * level + 3 * Math.sqrt(runs * level));
    }
  }

  @ParameterizedTest
  @MethodSource(REGIMES)
  void idealFiguresAreTheMeansOfRandomHashes(RandomLoads regime) {
    IdealLoads ideal = new IdealLoads(regime.table(), regime.keys());
    List<BucketLoads> runs = regime.runs(Math.min(2_000, 2_000_000 / regime.keys()), 2).toList();
    assertMean(runs, BucketLoads::emptyBuckets, ideal.emptyBuckets(), 0.01);
    assertMean(runs, BucketLoads::meanProbeLength, ideal.meanProbeLength(), 1e-6);
    assertMean(runs, BucketLoads::maxLoad, ideal.maxLoad(), 0.05);
    assertMean(
        runs, each -> each.bucketsByLoad().getOrDefault(2, 0L), ideal.bucketsHolding(2, 2), 0.01);
  }

  /** Sums the chance of every way to split 50 keys, which reaches tails that no simulation does. */
  @ParameterizedTest
  @CsvSource({"2", "3", "12", "50", "1000", "1000000", "2147483648"})
  void noBoundIsBelowItsExactTail(long buckets) {
    IdealLoads ideal = new IdealLoads(mod(buckets, 64), 50);
    List<Split> splits = new ArrayList<>();
    split(
        50,
        50,
        buckets,
        new Split(0, 0, 0, Gamma.logGamma(51) - 50 * Math.log((double) buckets)),
        0,
        splits);
    assertThat(splits.stream().mapToDouble(each -> Math.exp(each.logChance())).sum())
        .isCloseTo(1, within(1e-9));

    assertBounds(splits, Split::maxLoad, load -> ideal.log10pOfMaxLoad((int) load));
    assertBounds(
        splits,
        each -> (double) (buckets - each.used()),
        empty -> ideal.log10pOfEmptyBuckets((long) empty));
    assertBounds(splits, each -> Math.rint(each.crowding() * 1e4) / 1e4, ideal::log10pOfCrowding);
  }

  /** A bound could be safe by saying nothing. This one needs a gap barely wider than the exact. */
  @ParameterizedTest
  @CsvSource({"12, 25000000", "1000, 1000000", "100000, 25000000"})
  void withManyKeysABucketCrowdingIsNearlyAsSharpAsChiSquare(int buckets, int keys) {
    IdealLoads ideal = new IdealLoads(mod(buckets, 64), keys);
    double chiSquare =
        new ChiSquaredDistribution(buckets - 1).inverseCumulativeProbability(1 - 1e-6);
    double mean = (double) keys / buckets;
    // Stirling's series, averaged over a Poisson load, but for its part that is chi-square.
    double level =
        buckets
            * (mean * Math.log(mean) - mean + Math.log(2 * Math.PI * mean) / 2 - 1 / (12 * mean));

    assertThat(ideal.log10pOfCrowding(level + chiSquare / 2)).isBetween(-6.0, -4.3);
  }

  @Test
  void aNarrowHashFavoursTheFirstBucketsOfAHugeTable() {
    // 2³² is twice 1.5 billion, and 1,294,967,296 more.
    assertThat(mod(1_500_000_000, 32).shares())
        .containsExactly(new Share(1_294_967_296, 0x3p-32), new Share(205_032_704, 0x2p-32));
  }

  private record Split(int used, int maxLoad, double crowding, double logChance) {}

  /** Adds loads in falling order; {@code equal} counts those so far that equal {@code most}. */
  private static void split(
      int keys, int most, long buckets, Split so, int equal, List<Split> all) {
    if (keys == 0) {
      all.add(so);
    }
    for (int load = Math.min(keys, most); load >= 1 && so.used() < buckets; load--) {
      int same = load == most ? equal + 1 : 1;
      double orders = Gamma.logGamma(load + 1);
      double logChance = so.logChance() - orders + Math.log((double) (buckets - so.used()) / same);
      Split more =
          new Split(so.used() + 1, Math.max(so.maxLoad(), load), so.crowding() + orders, logChance);
      split(keys - load, load, buckets, more, same, all);
    }
  }

  private static void assertBounds(
      List<Split> splits, ToDoubleFunction<Split> figure, DoubleUnaryOperator log10Bound) {
    TreeMap<Double, Double> chances = new TreeMap<>();
    splits.forEach(
        each -> chances.merge(figure.applyAsDouble(each), Math.exp(each.logChance()), Double::sum));
    double tail = 0;
    for (var each : chances.descendingMap().entrySet()) {
      tail += each.getValue();
      if (tail > 1e-200) {
        assertThat(log10Bound.applyAsDouble(each.getKey()))
            .as("at %s", each.getKey())
            .isGreaterThan(Math.log10(tail) - 1e-6);
      }
    }
  }

  private static void assertMean(
      List<BucketLoads> runs, ToDoubleFunction<BucketLoads> figure, double ideal, double slack) {
    SummaryStatistics found = new SummaryStatistics();
    runs.forEach(each -> found.addValue(figure.applyAsDouble(each)));
    double error = found.getStandardDeviation() / Math.sqrt(runs.size());
    assertThat(found.getMean()).isCloseTo(ideal, within(4 * error + slack));
  }
}
