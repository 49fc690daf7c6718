package dev.murmurlab.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.murmurlab.filter.Hash64;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CEmitterTest {
  private static final int LENGTHS = 130;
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

  /** Without its macro, the compiler is taken to have no 128-bit integers, as MSVC has none. */
  @ParameterizedTest
  @CsvSource({"-O0, 100", "-U__SIZEOF_INT128__, 125"})
  void generatedVariantsEqualTheInterpreter(String flag, int first) throws Exception {
    List<Interpreter> oracles =
        IntStream.range(first, first + 25).mapToObj(RandomVariants::generate).toList();
    List<Variant> variants =
        IntStream.range(0, oracles.size())
            .mapToObj(i -> Variant.parse(oracles.get(i).toml("v" + i), "generated"))
            .toList();
    Iterator<String> printed = hashesFromC(variants, flag);
    for (Interpreter oracle : oracles) {
      assertPrinted(printed, oracle.toString(), oracle::hash);
    }
  }

  @Test
  void theCatalogueCompilesWithoutWarningsAndEqualsItsJava() throws Exception {
    List<Variant> variants = Catalogue.names().stream().map(Catalogue::variant).toList();
    Iterator<String> printed =
        hashesFromC(variants, "-O2", "-Wall", "-Wextra", "-pedantic", "-Werror");
    for (Variant variant : variants) {
      Hash64 hash = variant.compile();
      assertPrinted(printed, variant.name(), (key, seed) -> AllBits.of(hash, key, seed));
      assertThat(variant.cSource()).doesNotContain("__builtin", "__attribute");
    }
  }

  @Test
  void theCodeIsRightWherePointersHave32Bits() throws Exception {
    Path empty =
        Files.writeString(
            folder.resolve("empty.c"), "#include <stdio.h>\nint main(void) { return 0; }");
    String probe = "gcc -m32 -o \"$0.out\" \"$0\" && \"$0.out\" && echo runs; true";
    assumeTrue(
        run("sh", "-c", probe, empty.toString()).contains("runs")
            || (System.getenv("CI") != null && System.getProperty("os.arch").equals("amd64")),
        "gcc cannot build 32-bit programs");
    List<Variant> variants =
        Stream.of("fold16", "fold16-signed", "murmur3-32").map(Catalogue::variant).toList();
    Iterator<String> printed =
        hashesFromC(variants, "-m32", "-O2", "-Wall", "-Wextra", "-pedantic", "-Werror");
    for (Variant variant : variants) {
      Hash64 hash = variant.compile();
      assertPrinted(printed, variant.name(), (key, seed) -> AllBits.of(hash, key, seed));
    }
  }

  private static void assertPrinted(
      Iterator<String> printed, String what, BiFunction<byte[], Long, BigInteger> expected) {
    byte[] bytes = new byte[LENGTHS];
    for (int length = 0; length < LENGTHS; length++) {
      bytes[length] = (byte) (length * 157 + 201);
      assertThat(new BigInteger(printed.next(), 16))
          .as("%s bytes of %s", length, what)
          .isEqualTo(expected.apply(Arrays.copyOf(bytes, length), SEED * length));
    }
  }

  private Iterator<String> hashesFromC(List<Variant> variants, String... flags) throws Exception {
    StringBuilder source = new StringBuilder("#include <stdio.h>\n");
    variants.forEach(variant -> source.append(variant.cSource()));
    source.append("int main(void) {\nuint8_t key[%s], out[16];\n".formatted(LENGTHS));
    source.append(
        "for (int i = 0; i < %s; i++) key[i] = (uint8_t)(i * 157 + 201);\n".formatted(LENGTHS));
    for (Variant variant : variants) {
      String call = "%s_hash(key, n, 0x%xULL * n".formatted(variant.name().replace('-', '_'), SEED);
      String print =
          variant.width() == 128
              ? call + ", out); for (int i = 15; i >= 0; i--) printf(\"%02x\", out[i]); puts(\"\");"
              : "printf(\"%llx\\n\", (unsigned long long)" + call + "));";
      source.append("for (size_t n = 0; n < %s; n++) { %s }\n".formatted(LENGTHS, print));
    }
    source.append("(void)out;\n");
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
