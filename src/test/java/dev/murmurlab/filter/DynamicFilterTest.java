package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.filter.AccuracyTest.Keys;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The promises of a dynamic filter. CuckooStoreTest has the model, the races and the depths. */
class DynamicFilterTest {
  @Test
  void itStartsSmallGrowsWithoutStepsAndShrinksAgain() {
    DynamicFilter filter = DynamicFilter.create(0.001);
    long empty = filter.bitSize();
    assertThat(empty / 8).isLessThan(4000);
    for (long keys = 0; keys < 400_000; ) {
      filter.addAll(LongStream.range(keys, keys += 2000).toArray());
      assertThat(filter.bitSize()).isLessThanOrEqualTo(28 * Math.max(100_000, keys));
    }
    assertThat(Filters.bytesOf(filter).length * 8.0 / filter.bitSize()).isBetween(0.98, 1.0);

    assertThat(filter.removeAll(LongStream.range(0, 360_000).toArray())).isEqualTo(360_000);
    assertThat(Filters.found(filter, 360_000, 400_000)).isEqualTo(40_000);
    assertThat(filter.approximateCount()).isEqualTo(40_000);
    assertThat(filter.bitSize()).isLessThan(50 * 40_000);
    filter.removeAll(LongStream.range(360_000, 400_000).toArray());
    assertThat(filter.bitSize()).isEqualTo(empty);
    assertThat(filter.currentFpp()).isZero();
    assertThat(filter.remove(1)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "COUNTERS, 0, 0.001",
    "HIGH_BITS, 0, 0.1",
    "URLS, 0, 0.01",
    "RANDOM, 0, 1e-6",
    "HIGH_BITS, 100000, 0.001",
    "COUNTERS, 2000, 0.1",
    "URLS, 20000, 0.001"
  })
  void theMeasuredRateIsAtMostTheRateAskedFor(Keys keys, int expected, double fpp) {
    DynamicFilter filter = DynamicFilter.create(expected, fpp);
    int queries = 100_000;
    long added = 0;
    for (int size : new int[] {2000, 20_000, 100_000, 200_000}) {
      // Even numbers go in and odd ones are asked for, so both are of one population.
      LongStream.range(added, size).forEach(n -> filter.add(keys.key.apply(2 * n)));
      added = size;
      double predicted = filter.currentFpp() * queries;
      long hits =
          LongStream.range(0, queries)
              .filter(n -> filter.mightContain(keys.key.apply(2 * n + 1)))
              .count();

      assertThat(filter.currentFpp()).isLessThan(fpp);
      assertThat((double) hits)
          .isCloseTo(predicted, within(4 * Math.sqrt(predicted) + 0.03 * predicted + 2));
      if (size == expected && size >= 100_000) {
        assertThat(filter.bitSize()).isLessThan(16L * size);
      }
    }
  }

  @Test
  void oneKeyAddedAgainAndAgainIsOnlyCounted() {
    DynamicFilter filter = DynamicFilter.create(0.001);
    filter.addAll(LongStream.range(1, 30_000).toArray());
    long before = filter.bitSize();
    assertThat(filter.add(0)).isTrue();
    assertThat(filter.add(0)).isFalse();
    filter.addAll(new long[99_998]);
    assertThat(filter.bitSize() - before).isLessThan(1000);
    // Its block splits, and merges again.
    filter.addAll(LongStream.range(30_000, 100_000).toArray());
    filter.removeAll(LongStream.range(1, 100_000).toArray());

    assertThat(filter.removeAll(new long[99_999])).isEqualTo(99_999);
    assertThat(filter.mightContain(0)).isTrue();
    assertThat(filter.remove(0)).isTrue();
    assertThat(filter.mightContain(0)).isFalse();
    assertThat(filter.remove(0)).isFalse();
  }

  @Test
  void aKeyThatIsAddedInOneFormIsRemovedInAnother() {
    DynamicFilter filter = DynamicFilter.create(0.001);
    UUID id = new UUID(0x6162636465666768L, 0x696a6b6c6d6e6f70L);
    String text = "abcdefghijklmnop";
    byte[] bytes = text.getBytes(UTF_8);
    for (int i = 0; i < 8; i++) {
      filter.add(id);
    }

    assertThat(filter.remove(id)).isTrue();
    assertThat(filter.remove(text)).isTrue();
    assertThat(filter.remove(bytes)).isTrue();
    assertThat(filter.remove(("<" + text).getBytes(UTF_8), 1, 16)).isTrue();
    assertThat(filter.remove(ByteBuffer.wrap(bytes))).isTrue();
    assertThat(filter.removeObject(text, (key, sink) -> sink.putString(key))).isTrue();
    assertThat(filter.removeAll(new String[] {text, "absent", text}, 0, 2)).isOne();
    assertThat(filter.mightContainEach(new byte[][] {bytes}, new boolean[1])).isOne();
    assertThat(filter.removeAll(new byte[][] {bytes, bytes})).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 0.1, not -1",
    "1000000001, 0.1, not 1000000001",
    "0, 9e-7, 1e-6",
    "0, NaN, NaN",
    "0, 1, not 1.0"
  })
  void refusesWhatItCannotDeliver(long expected, double fpp, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DynamicFilter.create(expected, fpp))
        .withMessageContaining(message);
  }

  @Test
  void aHashMustBeKnownAndWideEnough() {
    DynamicFilter.Builder builder = DynamicFilter.builder(0, 0.001);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.hash(GridHashes.LATEST + 1))
        .withMessageContaining("numbered 1 to " + GridHashes.LATEST);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.hash("m3", OwnHashTest.narrow().get(0)).build())
        .withMessageContaining("32 bits");
  }

  @Test
  void outOfMemoryAnAddIsRefusedAndNothingIsLost() throws Exception {
    assertThat(Filters.runInNewJvm(DynamicFilterTest.class, "-Xmx10m", "-XX:+UseSerialGC"))
        .endsWith("all kept");
  }

  /** Fills the heap, with room set aside for the report. */
  public static void main(String[] args) {
    DynamicFilter filter = DynamicFilter.create(1e-6);
    byte[][] reserve = new byte[3 << 10][1 << 10];
    long keys = 0;
    try {
      for (; ; keys++) {
        filter.add(keys);
      }
    } catch (OutOfMemoryError e) {
      Arrays.fill(reserve, null);
    }
    boolean kept = keys > 50_000 && filter.approximateCount() == keys;
    for (long key = 0; key < keys; key++) {
      kept &= filter.remove(key);
    }
    System.out.print(kept && filter.currentFpp() == 0 ? "all kept" : "lost some of " + keys);
  }
}
