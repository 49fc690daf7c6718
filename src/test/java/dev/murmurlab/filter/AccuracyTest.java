package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rate asked for is the rate delivered. FilterAccuracy, in the benchmarks, goes further. */
class AccuracyTest {
  enum Keys {
    RANDOM(n -> littleEndian(new SplittableRandom(n).nextLong())),
    COUNTERS(Keys::littleEndian),
    HIGH_BITS(n -> littleEndian(Long.reverse(n))),
    URLS(n -> ("https://example.com/item/" + n + "?page=1").getBytes(UTF_8));

    @SuppressWarnings("ImmutableEnumChecker")
    final LongFunction<byte[]> key;

    Keys(LongFunction<byte[]> key) {
      this.key = key;
    }

    private static byte[] littleEndian(long value) {
      return ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(value).array();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0.5",
    "1500, 0.5",
    "220, 0.01",
    "1100, 0.001",
    "20000, 0.1",
    "50000, 0.001",
    "50000, 0.0001"
  })
  void theMeasuredRateIsAtMostTheRateAskedFor(int capacity, double fpp) {
    int filters = Math.min(100, 100_000 / capacity);
    int queries = 200_000 / filters;
    for (Layout layout : Layout.values()) {
      for (Keys keys : Keys.values()) {
        GridFilter.Builder builder = GridFilter.builder(capacity, fpp).layout(layout);
        if (keys == Keys.HIGH_BITS) {
          builder.halfProbes();
        }
        double hits = 0;
        double predicted = 0;
        for (int seed = 0; seed < filters; seed++) {
          // Even numbers go in and odd ones are asked for, so both are of one population.
          GridFilter filter = builder.seed(seed).build();
          LongStream.range(0, capacity).forEach(n -> filter.add(keys.key.apply(2 * n)));
          hits +=
              (double)
                  LongStream.range(0, queries)
                      .filter(n -> filter.mightContain(keys.key.apply(2 * n + 1)))
                      .count();
          predicted += filter.currentFpp() * queries;
          assertThat(filter.isOverCapacity()).isFalse();
        }
        double allowed = fpp * filters * queries;
        assertThat(hits)
            .as("%s, %s", layout, keys)
            .isLessThan(allowed + 5 * Math.sqrt(allowed))
            .isCloseTo(predicted, within(5 * Math.sqrt(predicted) + 2));
      }
    }
  }
}
