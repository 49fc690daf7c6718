package dev.murmurlab.filter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TheoryTest {
  /** The reference follows the distribution of the number of bits set, probe by probe. */
  @ParameterizedTest
  @CsvSource({"1, 23", "10, 23", "50, 30", "200, 7", "1500, 1", "3000, 2"})
  void theScatteredRateIsTheMeanOfTheFillToThePowerK(int keys, int probes) {
    Shape shape = new ScatteredShape(PrimeGrid.atLeast(1), probes);
    int bits = (int) shape.bits();
    double[] chanceOfFill = new double[bits + 1];
    chanceOfFill[0] = 1;
    for (int probe = 0; probe < keys * probes; probe++) {
      for (int set = bits; set > 0; set--) {
        chanceOfFill[set] =
            (chanceOfFill[set] * set + chanceOfFill[set - 1] * (bits - set + 1)) / bits;
      }
      chanceOfFill[0] = 0;
    }
    double rate = 0;
    double mean = 0;
    double square = 0;
    for (int set = 0; set <= bits; set++) {
      rate += chanceOfFill[set] * Math.pow((double) set / bits, probes);
      mean += chanceOfFill[set] * set;
      square += chanceOfFill[set] * set * set;
    }
    assertThat(shape.expectedRate(keys)).isCloseTo(rate, within(rate * 1e-9 + keys * 0x1p-62));
    assertThat(shape.expectedBitsSet(keys)).isCloseTo(mean, withinPercentage(1e-7));
    assertThat(shape.bitsSetVariance(keys)).isCloseTo(square - mean * mean, within(1e-4));
  }

  @Test
  void theRateIsNeverBelowThatOfEqualHashes() {
    assertThat(new ScatteredShape(PrimeGrid.atLeast(1_000_000), 40).expectedRate(1000))
        .isCloseTo(1000 * 0x1p-64, withinPercentage(1));
  }

  static Stream<Shape> shapes() {
    return Stream.of(PrimeGrid.atLeast(1), PrimeGrid.atLeast(50))
        .flatMap(
            grid ->
                Stream.concat(
                    IntStream.of(4, 8, 12, 16).mapToObj(probes -> new BlockedShape(grid, probes)),
                    IntStream.of(2, 9).mapToObj(probes -> new ScatteredShape(grid, probes))));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void realCellsFollowTheTheory(Shape shape) {
    int filters = 2000;
    int queries = 1000;
    long keys = shape.bits() / shape.probes();
    SplittableRandom random = new SplittableRandom(4);
    double expectedBits = shape.expectedBitsSet(keys);
    double deviations = 0;
    double squares = 0;
    double rates = 0;
    double hits = 0;
    for (int i = 0; i < filters; i++) {
      Cells cells = Cells.allocate(shape, true);
      random.longs(keys).forEach(cells::add);
      double deviation = cells.bitsSet() - expectedBits;
      deviations += deviation;
      squares += deviation * deviation;
      rates += cells.rate();
      hits += (double) random.longs(queries).filter(cells::contains).count();
    }
    double variance = shape.bitsSetVariance(keys);
    assertThat(deviations).isCloseTo(0, within(4 * Math.sqrt(filters * variance)));
    assertThat(squares / filters)
        .isCloseTo(variance, withinPercentage(400 * Math.sqrt(2.0 / filters)));
    assertThat(rates / filters).isCloseTo(shape.expectedRate(keys), withinPercentage(2));
    assertThat(hits).isCloseTo(rates * queries, within(4 * Math.sqrt(rates * queries)));
    assertThat(shape.keysThatSet(Math.round(expectedBits))).isCloseTo((double) keys, within(1.0));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void emptyAndOverfullFiltersHaveFiniteTheory(Shape shape) {
    assertThat(shape.expectedRate(0)).isCloseTo(0, within(1e-30));
    assertThat(shape.bitsSetVariance(0)).isZero();
    assertThat(shape.expectedRate(Long.MAX_VALUE)).isOne();
    assertThat(shape.bitsSetVariance(Long.MAX_VALUE)).isZero();
  }

  @Property(seed = "5", tries = 300)
  void sizingMeetsTheRateWithTheSmallestGrid(
      @ForAll @IntRange(max = 80) int keysInDecibels,
      @ForAll @IntRange(min = 1, max = 90) int rateInDecibels,
      @ForAll boolean halfProbes) {
    long keys = Math.round(Math.pow(10, keysInDecibels / 10.0));
    double rate = Math.pow(10, -rateInDecibels / 10.0);
    Sizing sizing = new Sizing(keys, rate, halfProbes);
    for (Shape shape : List.of(sizing.blocked(), sizing.scattered())) {
      assertThat(shape.expectedRate(keys)).isLessThanOrEqualTo(rate);
      if (shape.grid().columns() > 2) {
        PrimeGrid grid =
            PrimeGrid.of(primeBefore(shape.grid().rows()), primeBefore(shape.grid().columns()));
        Shape smaller =
            shape instanceof BlockedShape
                ? new BlockedShape(grid, shape.probes())
                : new ScatteredShape(grid, shape.probes());
        assertThat(smaller.expectedRate(keys)).isGreaterThan(rate);
      }
    }
    assertThat(sizing.preferred()).isIn(sizing.blocked(), sizing.scattered());
  }

  private static int primeBefore(int number) {
    return IntStream.iterate(number - 1, n -> n - 1)
        .filter(n -> BigInteger.valueOf(n).isProbablePrime(40))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void tenMillionKeysAtOneInAThousand() {
    Sizing sizing = new Sizing(10_000_000, 0.001, false);
    assertThat(sizing.preferred()).isInstanceOf(BlockedShape.class);
    assertThat(sizing.preferred().bits()).isLessThanOrEqualTo(161_000_000);
    // The textbook size, which Guava uses, is 143,775,875 bits.
    assertThat(sizing.scattered().bits() / 143_775_875.0).isBetween(1.0, 1.01);
    Shape half = new Sizing(10_000_000, 0.001, true).scattered();
    assertThat(half.probes()).isEqualTo(5);
    assertThat(half.bits() / 1e7).isBetween(17.28, 17.6);
  }
}
