package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class PairCommandTest {
  @TempDir Path folder;

  private Run pair(String line) {
    List<Object> words = new ArrayList<>(Splitter.on(' ').splitToList("pair " + line));
    words.addAll(List.of("--out", folder.resolve("run")));
    return Run.of(words.toArray());
  }

  private JsonNode pairs() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("run/results.json").toFile()).get("pairs");
  }

  /** Thomas Ahle's pair. In C, it collided under 11,767 of 2^24 seeds. */
  @Test
  void measuresAPublishedPair() throws IOException {
    String zeros = "00".repeat(16);
    Run run =
        pair(
            "xxh3 --first 0x%s51151210404400000000008204000105 --second %sAEEAEDEFBFBBFFFFFFFFFF7DFBFFFEFA --budget 1e6"
                .formatted(zeros, zeros));

    assertThat(run.status()).isZero();
    assertThat(pairs().at("/0/log2Rate").asDouble()).isCloseTo(-10.48, within(0.25));
    assertThat(pairs().at("/0/second").asText())
        .isEqualTo(zeros + "aeeaedefbfbbffffffffff7dfbfffefa");
  }

  @Test
  void reportsEachHashAndACommandThatRepeatsItsCount() throws IOException {
    Run run = pair("murmur64a ideal --budget 1000000 --fail-above -32");
    JsonNode pairs = pairs();

    assertThat(run.status()).isEqualTo(1);
    assertThat(pairs.findValuesAsText("name")).containsExactly("murmur64a", "ideal");
    assertThat(pairs.at("/0/log2Rate").doubleValue()).isZero();
    assertThat(List.of("first", "second", "log2Rate"))
        .allMatch(name -> pairs.get(1).get(name).isNull());
    assertThat(run.out()).contains("No pair was found in ideal", "two complemented words");
    assertThat(folder.resolve("run/junit.xml")).content().containsOnlyOnce("<failure");
    assertThat(Run.of("report", folder.resolve("run")).status()).isZero();

    pair(pairs.at("/0/count/command").asText().replace("murmurlab pair ", ""));
    assertThat(pairs().at("/0/count")).isEqualTo(pairs.at("/0/count"));
  }

  /** Ahle gives 0.91 for two bits in a key that matches two of komihash's constants. */
  @Test
  void takesConstantsFromAClass() throws IOException {
    pair("komihash --budget 1s");

    assertThat(Math.pow(2, pairs().at("/0/log2Rate").asDouble(-64))).isGreaterThan(0.88);
  }

  /** Its words trade places, and any other length is an error. */
  public static long ofTwelveBytes(byte[] key, long seed) {
    if (key.length != 12) {
      throw new IllegalArgumentException();
    }
    ByteBuffer words = ByteBuffer.wrap(key);
    return new SplittableRandom(seed + words.getInt(4) + 31L * (words.getInt(0) + words.getInt(8)))
        .nextLong();
  }

  @Test
  void givesAHashOfFixedSizeKeysNoOther() throws Exception {
    Run run =
        pair(
            "java:%s#ofTwelveBytes --classpath %s --key-length 12 --budget 1e6"
                .formatted(
                    getClass().getName(),
                    Path.of(
                        getClass().getProtectionDomain().getCodeSource().getLocation().toURI())));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(pairs().at("/0/log2Rate").asDouble(-64)).isZero();
    assertThat(pairs().at("/0/first").asText()).hasSize(24);
    assertThat(pairs().at("/0/count/command").asText()).contains("--key-length 12");
  }

  @Test
  void takesConstantsFromACFile() throws IOException {
    assumeTrue(
        Files.exists(Path.of("/usr/bin/cc")) || System.getenv("CI") != null, "cc is missing");
    Path file =
        Files.writeString(
            folder.resolve("mine.c"),
            """
            #include <stdint.h>
            #include <stddef.h>
            #include <string.h>
            #define SECRET 0x8bb84b93962eacc9ULL
            static uint64_t fold(uint64_t a, uint64_t b) {
              __uint128_t p = (__uint128_t)a * b;
              return (uint64_t)p ^ (uint64_t)(p >> 64);
            }
            uint64_t mine(const void *key, size_t length, uint64_t seed) {
              uint64_t h = fold(seed + length, SECRET);
              for (size_t at = 0; at < length; at += 16) {
                uint64_t w[2] = {0, 0};
                memcpy(w, (const char *)key + at, length - at < 16 ? length - at : 16);
                h = fold(w[0] ^ SECRET, w[1] ^ h);
              }
              return h;
            }
            """);

    assertThat(pair(file + "#mine --budget 1s").out()).contains("under all of");
    assertThat(pairs().at("/0/first").asText()).contains("c9ac2e96934bb88b");
  }

  @ParameterizedTest
  @CsvSource({
    "--first 00, --second is missing",
    "--first 0 --second 00, is not hex",
    "--first 0a --second 0A, must differ",
    "--key-length 0, must be from 1 to 1024",
    "--key-length 2 --first 0000 --second 01, has 1 bytes",
    "--budget 100, --budget is '100'",
    "--budget soon, --budget is 'soon'",
    "--fail-above 32, must be from -128 to 0"
  })
  void refusesBadInput(String options, String message) {
    Run run = pair("fold16 " + options);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(folder.resolve("run")).doesNotExist();
  }
}
