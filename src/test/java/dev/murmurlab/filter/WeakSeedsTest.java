package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The seeds come from inverting hash 1's seed mix modulo 2⁶⁴ + 1, in big integers. */
class WeakSeedsTest {
  private static final Hash64 HASH_1 = GridHashes.numbered(1);
  private static final long ZEROING = 0x5475322f50281a72L;

  /** These are all the seeds whose mix is a multiple of 2⁶⁰. */
  @ParameterizedTest
  @ValueSource(
      longs = {
        ZEROING,
        0x45089bed7b74ef30L,
        0xa4a6556eb3ec615cL,
        0x04440eefec63d389L,
        0x63e1c87124db45b5L,
        0x359c05aba6c1c3edL,
        0xf4d778ae17b0a846L,
        0xb412ebb0889f8c9fL,
        0x734e5eb2f98e70f8L,
        0xd2ec18343205e325L,
        0xc37f81f25d52b7e2L,
        0x231d3b7395ca2a0fL,
        0x82baf4f4ce419c3bL,
        0xe258ae7606b90e68L,
        0x13b0a531c116feccL,
        0x92278b36a2f4c77eL
      })
  void aSeedThatHidesTheLengthIsRefused(long seed) {
    byte[] padded = {'a', 'b', 0, 0, 0, 0, 0, 0, 0, 0};
    assertThat(HASH_1.hash(padded, 0, 2, seed)).isEqualTo(HASH_1.hash(padded, 0, 10, seed));
    assertRefused(seed);
  }

  @ParameterizedTest
  @CsvSource({
    "92bbda35c8ce74e3, 3, 257",
    "8400597371d6d72a, 7, 257",
    "722641322aa813d8, 8, 65537",
    "ea294b6ee9002a5a, 8, 274177",
    "307372450b44b70f, 8, 5"
  })
  void aSeedUnderWhichCountersCollideIsRefused(String hex, int length, int stride) {
    long seed = Long.parseUnsignedLong(hex, 16);
    ByteBuffer key = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
    long[] hashes =
        LongStream.range(0, 2L * stride + 2000)
            .map(n -> HASH_1.hash(key.putLong(0, n).array(), 0, length, seed))
            .sorted()
            .toArray();
    assertThat(IntStream.range(1, hashes.length).anyMatch(i -> hashes[i] == hashes[i - 1]))
        .isTrue();
    assertRefused(seed);
  }

  @Test
  void ordinarySeedsAreTaken() {
    LongStream seeds =
        LongStream.concat(LongStream.range(-5000, 5000), new SplittableRandom(1).longs(50_000));
    assertThat(seeds.filter(seed -> WeakSeeds.witness(HASH_1, seed).isPresent())).isEmpty();
    GridFilter other = GridFilter.builder(9, 0.1).seed(ZEROING).hash("m", Filters.MURMUR3).build();
    assertThat(other.hasWeakSeed()).isFalse();
  }

  @Test
  void aSavedFilterWithOneOpensAndSaysSo() throws IOException {
    byte[] stored = Filters.bytesOf(GridFilter.builder(100, 0.001).hash(1).build());
    GridFilter saved = Filters.read(Filters.edited(stored, file -> file.putLong(20, ZEROING)));
    assertThat(saved.hasWeakSeed()).isTrue();
    assertThat(Filters.read(stored).hasWeakSeed()).isFalse();
    saved.add("a key of some length");
    GridFilter union = saved.emptyCopy();
    union.addAll(saved);
    assertThat(union.mightContain("a key of some length")).isTrue();
  }

  private static void assertRefused(long seed) {
    String message = "(0x%x) is weak".formatted(seed);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.builder(10_000, 0.001).seed(seed).hash("h", HASH_1).build())
        .withMessageContaining(message);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.builder(10_000, 0.001).hash(1).seed(seed).build())
        .withMessageContaining(message);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> StaticFilter.builder(0.001).hash("h", HASH_1).seed(seed))
        .withMessageContaining(message);
  }
}
