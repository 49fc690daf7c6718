package dev.murmurlab.variants;

import static com.dynatrace.hash4j.hashing.Hashing.murmur3_128;
import static com.dynatrace.hash4j.hashing.Hashing.rapidhashV3;
import static com.dynatrace.hash4j.hashing.Hashing.wyhashFinal4;
import static com.dynatrace.hash4j.hashing.Hashing.xxh32;
import static com.dynatrace.hash4j.hashing.Hashing.xxh64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.google.common.hash.Hashing;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The Murmurs' vectors are outputs of the original C programs, but those of murmur3-x86-128 are
 * from libmurmurhash 1.5. FNV-1a's are from GNU libstdc++, on bytes below 0x80, since it
 * sign-extends the others. The codes are SMHasher's. The values of murmur64a-repaired-2 are from a
 * separate Python program.
 */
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
    assertThat(AllBits.of(compiled(name), bytes, Long.decode(seed)))
        .isEqualTo(new BigInteger(expected, 16));
  }

  @ParameterizedTest
  @CsvSource({
    "murmur1, 9EA7D056",
    "murmur2, 27864C1E",
    "murmur2a, 7FBD4396",
    "murmur64a, 1F0D3804",
    "murmur64b, DD537C05",
    "murmur3-32, B0F57EE3",
    "murmur3-x64-128, 6384BA69",
    "murmur3-x86-128, B3ECE62A",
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
  void theSecondRepairMatchesItsReference() {
    assertThat(hash("murmur64a-repaired-2", new byte[0], 0)).isEqualTo(0x6393d51c06c618dcL);
    assertThat(hash("murmur64a-repaired-2", "hello, world".getBytes(UTF_8), 7))
        .isEqualTo(0xd6ef917950acc3b3L);
  }

  @Test
  void neitherTailBytesNorSeedsAreSignExtended() {
    // From the test suite of FNV's authors.
    assertThat(hash("fnv1a", new byte[] {-1, 0, 0, 1}, 0)).isEqualTo(0x6961196491cc682dL);
    assertThat(hash("murmur3-32", "é".getBytes(UTF_8), 0)).isEqualTo(0x10110787L);
    assertThat(hash("murmur3-32", "a😀".getBytes(UTF_8), 0)).isEqualTo(0xe325d8b4L);
    assertThat(hash("murmur3-128", "abc".getBytes(UTF_8), 0xffffffffL))
        .isEqualTo(0x5a2d798580260f18L);
  }

  static Stream<Arguments> libraries() {
    return Stream.of(
        hash4j("xxh64", seed -> xxh64(seed)),
        hash4j("wyhash", seed -> wyhashFinal4(seed)),
        hash4j("rapidhash-v3", seed -> rapidhashV3(seed)),
        library(
            "xxh32",
            (key, offset, length, seed) ->
                Integer.toUnsignedLong(xxh32((int) seed).hashBytesToInt(key, offset, length))),
        library(
            "murmur3-x64-128",
            (Hash128)
                (key, offset, length, seed, out) -> {
                  var hash = murmur3_128((int) seed).hashBytesTo128Bits(key, offset, length);
                  out[0] = hash.getLeastSignificantBits();
                  out[1] = hash.getMostSignificantBits();
                }));
  }

  private static Arguments hash4j(String name, LongFunction<Hasher64> seeded) {
    return library(
        name,
        (key, offset, length, seed) -> seeded.apply(seed).hashBytesToLong(key, offset, length));
  }

  private static Arguments library(String name, Hash64 hash) {
    return Arguments.of(name, hash);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("libraries")
  void agreesWithHash4jAtEveryLength(String name, Hash64 library) {
    Random random = new Random(1);
    for (int length = 0; length <= 700; length++) {
      byte[] key = new byte[length];
      random.nextBytes(key);
      long seed = random.nextLong();
      assertThat(AllBits.of(compiled(name), key, seed))
          .as("%s bytes", length)
          .isEqualTo(AllBits.of(library, key, seed));
    }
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
