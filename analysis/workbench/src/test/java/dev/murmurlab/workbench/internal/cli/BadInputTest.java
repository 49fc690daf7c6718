package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values that a library refuses for us are the input's fault all the same, and not ours. */
class BadInputTest {
  @TempDir static Path folder;

  @BeforeAll
  static void writeKeys() throws IOException {
    Files.writeString(folder.resolve("keys"), "a\nb\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test xxh3 --check nope --out @/run",
        "test xxh3 --depth 99 --out @/run",
        "test xxh3 --key-set user --out @/run",
        "test xxh3 --key-length -1 --out @/run",
        "test xxh3 --key-length 8 --keys @/keys --out @/run",
        "test fmix64 --key-set slices --out @/run",
        "fit xxh3 --keys @/keys --buckets 1 --out @/run",
        "fit xxh3 --keys @/keys --buckets 4x6 --out @/run",
        "filter build @/keys --fpp 2 --out @/filter",
        "filter build @/keys --capacity 0x7fffffffffffffff --out @/filter",
        "export murmur2 --to java --class 1st",
        "bias fmix64 --exact",
        "hash xxh3 --hex zz",
        "show no\0name",
      })
  void isOneLineAndStatusTwo(String command) {
    Run run = Run.of((Object[]) command.replace("@", folder.toString()).split(" "));

    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err().lines().filter(line -> line.startsWith("murmurlab: "))).hasSize(1);
  }
}
