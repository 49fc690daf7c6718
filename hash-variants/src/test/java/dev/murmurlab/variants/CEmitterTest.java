package dev.murmurlab.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.murmurlab.filter.Hash64;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CEmitterTest {
  private static final int LENGTHS = 80;
  private static final long SEED = 0xf1e2d3c4b5a69788L;

  @TempDir Path folder;

  @BeforeAll
  static void needsGcc() throws InterruptedException {
    try {
      run("gcc", "--version");
    } catch (IOException missing) {
      assumeTrue(System.getenv("CI") != null, "gcc is not installed");
    }
  }

  @Test
  void generatedVariantsEqualTheInterpreter() throws Exception {
    List<Interpreter> oracles =
        IntStream.range(100, 160).mapToObj(RandomVariants::generate).toList();
    List<Variant> variants =
        IntStream.range(0, oracles.size())
            .mapToObj(i -> Variant.parse(oracles.get(i).toml("v" + i), "generated"))
            .toList();
    Iterator<String> printed = hashesFromC(variants, "-O0");
    for (Interpreter oracle : oracles) {
      assertPrinted(
          printed, oracle.toString(), (key, offset, length, seed) -> oracle.hash(key, seed));
    }
  }

  @Test
  void theCatalogueCompilesWithoutWarningsAndEqualsItsJava() throws Exception {
    List<Variant> variants = Catalogue.names().stream().map(Catalogue::variant).toList();
    Iterator<String> printed =
        hashesFromC(variants, "-O2", "-Wall", "-Wextra", "-pedantic", "-Werror");
    for (Variant variant : variants) {
      assertPrinted(printed, variant.name(), variant.compile());
    }
  }

  private static void assertPrinted(Iterator<String> printed, String what, Hash64 expected) {
    byte[] bytes = new byte[LENGTHS];
    for (int length = 0; length < LENGTHS; length++) {
      bytes[length] = (byte) (length * 157 + 201);
      assertThat(printed.next())
          .as("%s bytes of %s", length, what)
          .isEqualTo(
              Long.toHexString(
                  expected.hash(Arrays.copyOf(bytes, length), 0, length, SEED * length)));
    }
  }

  private Iterator<String> hashesFromC(List<Variant> variants, String... flags) throws Exception {
    StringBuilder source = new StringBuilder("#include <stdio.h>\n");
    variants.forEach(variant -> source.append(variant.cSource()));
    source.append("int main(void) {\nuint8_t key[%s];\n".formatted(LENGTHS));
    source.append(
        "for (int i = 0; i < %s; i++) key[i] = (uint8_t)(i * 157 + 201);\n".formatted(LENGTHS));
    for (Variant variant : variants) {
      source.append(
          "for (size_t n = 0; n < %s; n++) printf(\"%%llx\\n\", (unsigned long long)%s_hash(key, n, 0x%xULL * n));\n"
              .formatted(LENGTHS, variant.name().replace('-', '_'), SEED));
    }
    Path file = Files.writeString(folder.resolve("hashes.c"), source.append("}\n"));
    String program = folder.resolve("hashes").toString();
    List<String> gcc = new ArrayList<>(List.of("gcc", "-std=c99", "-o", program, file.toString()));
    gcc.addAll(List.of(flags));
    run(gcc.toArray(String[]::new));
    return run(program).lines().iterator();
  }

  private static String run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
