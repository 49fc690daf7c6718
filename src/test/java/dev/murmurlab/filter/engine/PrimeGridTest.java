package dev.murmurlab.filter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrimeGridTest {
  private static final int[] PRIMES =
      IntStream.range(2, 46_400).filter(n -> BigInteger.valueOf(n).isProbablePrime(40)).toArray();

  @Property(seed = "1", tries = 3000)
  void addressesAreTrueRemainders(
      @ForAll @LongRange(min = 1, max = PrimeGrid.MAX_CELLS) long cells, @ForAll long hash) {
    assertRemainders(PrimeGrid.atLeast(cells), hash);
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "3, 2", "17, 2", "479, 443", "46351, 46301", "2, 1000000007"})
  void remaindersHoldWhereTheQuotientSteps(int rows, int columns) {
    PrimeGrid grid = PrimeGrid.of(rows, columns);
    SplittableRandom random = new SplittableRandom(2);
    LongStream.concat(LongStream.of(0, -1, Long.MIN_VALUE, 1L << 32), random.longs(300))
        .map(hash -> hash - Long.remainderUnsigned(hash, grid.cells()))
        .flatMap(multiple -> LongStream.rangeClosed(-6, 6).map(step -> multiple + step))
        .forEach(hash -> assertRemainders(grid, hash));
  }

  private static void assertRemainders(PrimeGrid grid, long hash) {
    assertThat(new long[] {grid.row(hash), grid.column(hash), grid.cell(hash)})
        .as("%x on %s", hash, grid)
        .containsExactly(
            Long.remainderUnsigned(hash, grid.rows()),
            Long.remainderUnsigned(hash, grid.columns()),
            Long.remainderUnsigned(hash, grid.cells()));
  }

  @Test
  void atLeastGivesTheFirstGridOfTheSeriesThatIsLargeEnough() {
    long smallest = 1;
    for (int i = 3; smallest <= PrimeGrid.MAX_CELLS; i++) {
      PrimeGrid expected = PrimeGrid.of(PRIMES[i + 3], PRIMES[i - 3]);
      assertThat(PrimeGrid.atLeast(smallest)).isEqualTo(expected);
      assertThat(PrimeGrid.atLeast(expected.cells())).isEqualTo(expected);
      smallest = expected.cells() + 1L;
    }
  }

  @Test
  void theLargestBlockedShapeIsAGridOfTheSeries() {
    assertThat(PrimeGrid.atLeast(BlockedShape.MAX_CELLS).cells()).isEqualTo(BlockedShape.MAX_CELLS);
  }

  @ParameterizedTest
  @CsvSource({"61, 61", "15, 7", "7, 1", "-7, 5", "2147483647, 3"})
  void refusesOtherSides(int rows, int columns) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PrimeGrid.of(rows, columns))
        .withMessageContaining("not " + rows);
  }
}
