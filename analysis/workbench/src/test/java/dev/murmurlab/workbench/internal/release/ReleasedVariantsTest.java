package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedVariantsTest {
  static List<Arguments> variants() throws IOException {
    return Released.rows("variants.tsv");
  }

  static List<Arguments> points() throws IOException {
    return Released.rows("spaces.tsv");
  }

  @ParameterizedTest
  @MethodSource("variants")
  void aVariantKeepsItsFingerprintAndItsHashes(
      String commit, String name, String fingerprint, String digest) throws IOException {
    Variant variant =
        name.endsWith(".toml")
            ? Variant.read(Released.folder(commit).resolve(name))
            : Variant.parse("extends = '" + name + "'", name);

    assertThat(variant.fingerprint()).isEqualTo(fingerprint);
    assertThat(Variant.parse(variant.definition(), name).fingerprint()).isEqualTo(fingerprint);
    assertThat(digest(variant.compile())).isEqualTo(digest);
  }

  /** A checkpoint stores points, so the order of a space's dimensions is part of the format. */
  @ParameterizedTest
  @MethodSource("points")
  void aSpaceKeepsItsPoints(String commit, String file, String values, String identity)
      throws IOException {
    Space space = Space.read(Released.folder(commit).resolve(file));
    long[] point = Pattern.compile(" ").splitAsStream(values).mapToLong(Long::parseLong).toArray();

    assertThat(
            space.isMixerSpace()
                ? space.mixerAt(point).toString()
                : space.variantAt(point, "point").fingerprint())
        .isEqualTo(identity);
  }

  private static String digest(Hash64 hash) {
    Random random = new Random(1);
    long digest = 0;
    for (int length = 0; length < 300; length++) {
      byte[] key = new byte[length];
      random.nextBytes(key);
      long seed = random.nextLong();
      digest = 31 * digest + hash.hash(key, 0, length, seed);
      if (hash instanceof Hash128 wide) {
        long[] words = new long[2];
        wide.hash(key, 0, length, seed, words);
        digest = 31 * digest + words[1];
      }
    }
    return HexFormat.of().toHexDigits(digest);
  }
}
