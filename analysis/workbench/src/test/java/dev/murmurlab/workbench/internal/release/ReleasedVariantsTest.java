package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ReleasedVariantsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/released/variants.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aVariantKeepsItsFingerprintAndItsHashes(String name, String fingerprint, String digest)
      throws IOException {
    Variant variant =
        name.endsWith(".toml")
            ? Variant.read(Released.FOLDER.resolve(name))
            : Variant.parse("extends = '" + name + "'", name);

    assertThat(variant.fingerprint()).isEqualTo(fingerprint);
    assertThat(Variant.parse(variant.definition(), name).fingerprint()).isEqualTo(fingerprint);
    assertThat(digest(variant.compile())).isEqualTo(digest);
  }

  /** A checkpoint stores points, so the order of a space's dimensions is part of the format. */
  @ParameterizedTest
  @CsvFileSource(resources = "/released/spaces.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aSpaceKeepsItsPoints(String file, String values, String identity) throws IOException {
    Space space = Space.read(Released.FOLDER.resolve(file));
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
      digest = 31 * digest + hash.hash(key, 0, length, random.nextLong());
    }
    return HexFormat.of().toHexDigits(digest);
  }
}
