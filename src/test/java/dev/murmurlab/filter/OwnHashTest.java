package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's hash gives the rate that was asked for, or is refused. */
class OwnHashTest {
  /** The ways in which 32 bits come to be a long. */
  static List<Hash64> narrow() {
    return List.of(
        widened(Integer::toUnsignedLong),
        widened(value -> value),
        widened(value -> (long) value << 32),
        widened(value -> value * 0x9e3779b97f4a7c15L));
  }

  private static Hash64 widened(IntToLongFunction widen) {
    return (key, offset, length, seed) ->
        widen.applyAsLong(
            Hashing.murmur3_32_fixed(Math.toIntExact(seed)).hashBytes(key, offset, length).asInt());
  }

  /** Shared values alone give a rate of 0.000023 here, which is a quarter of what is allowed. */
  @ParameterizedTest
  @MethodSource("narrow")
  void aNarrowHashKeepsTheRateAndReportsIt(Hash64 hash) throws IOException {
    double shared = 100_000 * 0x1p-32;
    for (MembershipFilter built :
        List.of(
            Filters.withKeys(GridFilter.builder(100_000, 1e-4).hash("m3", hash), 0, 100_000),
            Filters.withKeys(StaticFilter.builder(1e-4).hash("m3", hash), 0, 100_000))) {
      MembershipFilter filter =
          MembershipFilter.wrap(ByteBuffer.wrap(Filters.bytesOf(built)), "m3", hash);
      assertThat(Filters.found(filter, 0, 1000)).isEqualTo(1000);
      assertThat(Filters.found(filter, 100_000, 400_000)).isLessThan(52);
      assertThat(filter.currentFpp()).isEqualTo(built.currentFpp()).isLessThan(1.02e-4);
      assertThat(filter.currentFpp() - filter.state.store.rate())
          .isBetween(0.99 * shared, 3 * shared);
    }
  }

  @ParameterizedTest
  @MethodSource("narrow")
  void aRateThatItCannotGiveIsRefused(Hash64 hash) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.builder(10_000_000, 0.001).hash("m3", hash).build())
        .withMessageMatching("the hash 'm3' has about 3[012] bits, too few for 10000000 keys.*");
  }

  /** It has all 64 bits on random keys, and few on counters. */
  @Test
  void aPolynomialHashIsRefused() {
    Hash64 times31 =
        (key, offset, length, seed) ->
            IntStream.range(offset, offset + length)
                .mapToLong(i -> key[i])
                .reduce(0, (h, b) -> 31 * h + b);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.builder(100_000, 0.001).hash("31", times31).build())
        .withMessageContaining("too few for 100000 keys");
  }

  @Test
  void aStaticFilterIsRefusedOnceItsKeysAreKnown() {
    StaticFilter.Builder builder = StaticFilter.builder(1e-7).hash("m3", narrow().get(0));
    assertThat(Filters.withKeys(builder, 0, 10).currentFpp()).isLessThan(1.01e-7);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Filters.withKeys(builder, 0, 1000))
        .withMessageContaining("32 bits, too few for 1000 keys");
  }

  @Test
  void aHashThatMixesNothingAndTakesOneSizeOfKeyGetsTheRate() {
    Hash64 identity =
        (key, offset, length, seed) -> {
          if (length != Long.BYTES) {
            throw new IllegalArgumentException("not a long");
          }
          return Long.reverseBytes(ByteBuffer.wrap(key).getLong(offset));
        };
    GridFilter filter =
        Filters.withKeys(GridFilter.builder(20_000, 0.01).hash("id", identity), 0, 20_000);
    assertThat(filter.currentFpp()).isLessThan(0.01);
    assertThat(Filters.found(filter, 20_000, 120_000) / 1e5)
        .isCloseTo(filter.currentFpp(), within(0.0015));
  }
}
