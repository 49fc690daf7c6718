package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.filter.internal.ribbon.HashList;
import dev.murmurlab.filter.internal.ribbon.Ribbon;
import dev.murmurlab.filter.internal.ribbon.RibbonSolver;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticFilterTest {
  @Test
  void everySmallSizeBuildsAndLosesNoKey() {
    StaticFilter.Builder builder = StaticFilter.builder(0.01);
    for (int keys = 0; keys < 1500; builder.add(keys++)) {
      StaticFilter filter = builder.build();
      assertThat(filter.approximateCount()).isEqualTo(keys);
      assertThat(Filters.found(filter, 0, keys)).isEqualTo(keys);
      assertThat(filter.currentFpp()).isLessThan(0.0102);
    }
  }

  @Test
  void theEmptySetHasNoKey() {
    StaticFilter empty = StaticFilter.builder(0.5).build();
    assertThat(Filters.found(empty, 0, 1000)).isZero();
    assertThat(empty.mightContainEach(new long[300], new boolean[300])).isZero();
    assertThat(empty.currentFpp()).isZero();
  }

  @Property(seed = "13", tries = 60)
  void orderAndDuplicatesChangeNoByte(
      @ForAll @IntRange(min = 1, max = 20_000) int count,
      @ForAll @IntRange(min = 1, max = 90) int tenthsOfDecades,
      @ForAll long seed) {
    double rate = Math.max(1e-9, Math.pow(10, -tenthsOfDecades / 10.0));
    SplittableRandom random = new SplittableRandom(seed);
    long[] keys = random.longs(count).toArray();
    StaticFilter filter = StaticFilter.builder(rate).addAll(keys).build();
    assertThat(filter.mightContainEach(keys, new boolean[count])).isEqualTo(count);

    Arrays.sort(keys);
    StaticFilter.Builder again = StaticFilter.builder(rate).addAll(keys);
    assertThat(Filters.bytesOf(again.build())).isEqualTo(Filters.bytesOf(filter));
    random.ints(random.nextBoolean() ? 1 : 2L * count, 0, count).forEach(i -> again.add(keys[i]));
    assertThat(Filters.bytesOf(again.build())).isEqualTo(Filters.bytesOf(filter));
  }

  @Test
  void aMillionCopiesOfOneKeyAreOneKey() {
    assertThat(Filters.bytesOf(StaticFilter.builder(0.001).addAll(new long[1_000_000]).build()))
        .isEqualTo(Filters.bytesOf(StaticFilter.builder(0.001).add(0).build()));
  }

  /** Counters as their own hashes have no offset, and multiples of a grid's size have one cell. */
  @ParameterizedTest
  @ValueSource(longs = {1, 1L << 40, 34, 19 * 3, 23 * 5})
  void hashesThatPileUpStillBuild(long step) {
    for (int keys : new int[] {3000, 6000, 12_000}) {
      HashList hashes = new HashList();
      LongStream.range(0, keys).forEach(n -> hashes.add(step * n));
      RibbonSolver.Solution solved = RibbonSolver.solve(hashes, 0.01);
      Ribbon ribbon = solved.shape().open(solved.words());
      assertThat(LongStream.range(0, keys).filter(n -> ribbon.contains(step * n)).count())
          .isEqualTo(keys);
    }
  }

  /** Absent keys come from the population of the present ones. The margin is four deviations. */
  @ParameterizedTest
  @ValueSource(doubles = {0.9, 0.5, 0.3, 0.03, 0.0078125, 0.001, 0.0001})
  void theRateIsAsAsked(double rate) {
    LongUnaryOperator[] populations = {
      n -> n, n -> n << 32, Long::reverse, n -> n * 0x9e3779b97f4a7c15L
    };
    int queries = 1_000_000;
    for (LongUnaryOperator population : populations) {
      long[] present =
          LongStream.range(0, 100_000).map(n -> population.applyAsLong(2 * n)).toArray();
      long[] absent =
          LongStream.range(0, queries).map(n -> population.applyAsLong(2 * n + 1)).toArray();
      StaticFilter filter = StaticFilter.builder(rate).addAll(present).build();
      assertThat((double) filter.mightContainEach(absent, new boolean[queries]))
          .isCloseTo(
              rate * queries,
              within(4 * Math.sqrt(rate * (1 - rate) * queries) + 0.002 * rate * queries));
      assertThat(filter.currentFpp()).isCloseTo(rate, withinPercentage(0.5));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 0.001, 12.5",
    "100000, 0.001, 10.1",
    "1000000, 0.01, 6.78",
    "1000000, 1e-9, 30.1"
  })
  void itIsNearTheLimitOfSize(int keys, double rate, double mostBits) {
    StaticFilter filter = Filters.withKeys(StaticFilter.builder(rate), 0, keys);
    assertThat((double) filter.bitSize() / keys).isBetween(-Math.log(rate) / Math.log(2), mostBits);
  }

  @Test
  void aBuildAllocatesAtMost32BytesAKey() {
    long[] keys = LongStream.range(0, 1_000_000).toArray();
    assertThat(Filters.allocatedBy(() -> StaticFilter.builder(1e-9).addAll(keys).build()))
        .isLessThan(32L * keys.length);
  }

  @Test
  void batchesEqualSingleCalls() {
    String[] texts = IntStream.range(0, 3000).mapToObj(n -> "ü" + n).toArray(String[]::new);
    byte[][] bytes = Arrays.stream(texts).map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
    StaticFilter filter = StaticFilter.builder(0.2).addAll(Arrays.copyOf(bytes, 1000)).build();
    boolean[] answers = new boolean[3000];
    int found = filter.mightContainEach(texts, 700, 2000, answers);
    for (int i = 0; i < 3000; i++) {
      assertThat(answers[i]).isEqualTo(i >= 700 && i < 2700 && filter.mightContain(bytes[i]));
      found -= answers[i] ? 1 : 0;
    }
    assertThat(found).isZero();
  }

  @Test
  void anotherSeedHasOtherFalsePositives() {
    StaticFilter first = Filters.withKeys(StaticFilter.builder(0.01), 0, 10_000);
    StaticFilter second = Filters.withKeys(StaticFilter.builder(0.01).seed(1), 0, 10_000);
    assertThat(
            LongStream.range(10_000, 1_010_000)
                .filter(first::mightContain)
                .filter(second::mightContain)
                .count())
        .isBetween(60L, 140L);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 9e-10, 1, Double.NaN})
  void refusesARateThatItCannotDeliver(double rate) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> StaticFilter.builder(rate))
        .withMessageContaining("not " + rate);
  }

  @Test
  void theSeedComesBeforeTheKeys() {
    assertThatIllegalStateException().isThrownBy(() -> StaticFilter.builder(0.1).add(1).seed(2));
  }
}
