package dev.murmurlab.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import dev.murmurlab.filter.Hash64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The vectors are outputs of the original C programs; the codes are SMHasher's. */
class PublishedHashesTest {
  private static final Map<String, Hash64> COMPILED = new HashMap<>();

  private static Hash64 compiled(String name) {
    return COMPILED.computeIfAbsent(name, unused -> Catalogue.variant(name).compile());
  }

  private static long hash(String name, byte[] key, long seed) {
    return compiled(name).hash(key, 0, key.length, seed);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/reference-vectors.tsv", delimiter = '\t', numLinesToSkip = 1)
  void matchesTheOriginalProgram(String name, String seed, String key, String expected) {
    byte[] bytes = HexFormat.of().parseHex(key == null ? "" : key);
    assertThat(hash(name, bytes, Long.decode(seed)))
        .isEqualTo(Long.parseUnsignedLong(expected, 16));
  }

  @ParameterizedTest
  @CsvSource({
    "murmur1, 9EA7D056",
    "murmur2, 27864C1E",
    "murmur2a, 7FBD4396",
    "murmur64a, 1F0D3804",
    "murmur3-32, B0F57EE3",
    "murmur64a-repaired, 30F19AA9"
  })
  void hasItsVerificationCode(String name, String code) {
    assertThat(VerificationCode.of(compiled(name), Catalogue.variant(name).width()))
        .isEqualTo(code);
  }

  @Test
  void repairedHashMatchesItsReference() {
    assertThat(hash("murmur64a-repaired", new byte[0], 0)).isEqualTo(0x2f29cd921e2bb333L);
    assertThat(hash("murmur64a-repaired", "hello".getBytes(UTF_8), 0))
        .isEqualTo(0x5c8920c6b909e0cdL);
  }

  @Test
  void neitherTailBytesNorSeedsAreSignExtended() {
    assertThat(hash("murmur3-32", "é".getBytes(UTF_8), 0)).isEqualTo(0x10110787L);
    assertThat(hash("murmur3-32", "a😀".getBytes(UTF_8), 0)).isEqualTo(0xe325d8b4L);
    assertThat(hash("murmur3-128", "abc".getBytes(UTF_8), 0xffffffffL))
        .isEqualTo(0x5a2d798580260f18L);
  }

  @Property(seed = "1")
  void agreesWithGuava(@ForAll byte[] key, @ForAll int seed) {
    assertThat(hash("murmur3-32", key, seed))
        .isEqualTo(Hashing.murmur3_32_fixed(seed).hashBytes(key).padToLong());
    // Guava sign-extends a negative seed, which the original does not.
    int positive = seed >>> 1;
    assertThat(hash("murmur3-128", key, positive))
        .isEqualTo(Hashing.murmur3_128(positive).hashBytes(key).asLong());
  }
}
