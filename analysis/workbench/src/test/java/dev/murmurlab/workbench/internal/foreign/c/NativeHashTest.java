package dev.murmurlab.workbench.internal.foreign.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.dynatrace.hash4j.hashing.Hashing;
import com.google.common.primitives.Bytes;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.cli.Jvm;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.isolation.BatchHash;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Native hashes, beside Java code that computes the same. */
@EnabledOnOs(OS.LINUX)
class NativeHashTest {
  private static final String XXHASH = "native:libxxhash.so.0#";

  @TempDir static Path folder;
  private static Path keys;
  private static List<byte[]> bytes;

  @BeforeAll
  static void needACompilerAndTheLibraries() throws Exception {
    String probe =
        "cc --version && PATH=$PATH:/sbin && ldconfig -p | grep libxxhash.so.0 && ldconfig -p | grep libmurmurhash.so.2";
    assumeTrue(
        "true".equals(System.getenv("CI")) || Jvm.shell(folder, probe).status() == 0,
        "needs cc, libxxhash and libmurmurhash");
    Random random = new Random(1);
    bytes =
        IntStream.concat(IntStream.range(1, 70), IntStream.of(5000, 100_000, 3))
            .mapToObj(byte[]::new)
            .toList();
    bytes.forEach(random::nextBytes);
    keys =
        Files.write(folder.resolve("keys"), bytes.stream().map(HexFormat.of()::formatHex).toList());
  }

  @Test
  void aLibrarysFunctionOfEachWidthGivesItsValues() {
    assertThat(values(XXHASH + "XXH64", 64))
        .isEqualTo(expected(key -> "%016x".formatted(Hashing.xxh64(7).hashBytesToLong(key))));
    assertThat(values(XXHASH + "XXH32", 32))
        .isEqualTo(expected(key -> "%08x".formatted(Hashing.xxh32(7).hashBytesToInt(key))));
    assertThat(values("native:libmurmurhash.so.2#lmmh_x64_128", 128))
        .isEqualTo(
            expected(
                key -> {
                  var value = Hashing.murmur3_128(7).hashBytesTo128Bits(key);
                  return "%016x%016x"
                      .formatted(value.getLeastSignificantBits(), value.getMostSignificantBits());
                }));
  }

  @Test
  void ourOwnExportHasTheFindingsOfItsVariant() throws IOException {
    String source = write("murmur2.c", Run.of("export", "murmur2", "--to", "c").out());
    Path out = folder.resolve("run");

    Run run =
        Run.of(
            "test",
            source + "#murmur2_hash",
            "murmur2",
            "--width=32",
            "--profile=quick",
            "--check=sanity",
            "--out",
            out);

    List<VariantResult> results = RunFolder.read(out).variants();
    assertThat(results.get(0).screening().findings())
        .as(run.err())
        .isNotEmpty()
        .isEqualTo(results.get(1).screening().findings());
    assertThat(results.get(0).screening().command()).contains("#murmur2_hash --width 32");
  }

  @Test
  void aCrashAHangAndAnExitAreTheHashsErrors() throws IOException {
    String file =
        write(
            "unruly.c",
            """
            #include <stdint.h>
            #include <stdlib.h>
            #define HASH(name) static uint64_t name(const void *key, size_t length, uint64_t seed)
            HASH(crashes) { return *(volatile uint64_t *)0; }
            HASH(aborts) { abort(); }
            HASH(exits) { exit(0); }
            HASH(hangs) { for (volatile int i = 0;; i = 0) {} }
            """);
    Path out = folder.resolve("unruly");
    System.setProperty("murmurlab.hangSeconds", "2");
    try {
      Run run =
          Run.of(
              "select",
              file + "#crashes",
              file + "#aborts",
              file + "#exits",
              file + "#hangs",
              "--out",
              out);
      assertThat(run.status()).isEqualTo(3);
    } finally {
      System.clearProperty("murmurlab.hangSeconds");
    }
    assertThat(RunFolder.read(out).variants())
        .extracting(each -> each.reason().replace(", while it was being timed", ""))
        .containsExactly(
            "the hash crashed with SIGSEGV",
            "the hash crashed with SIGABRT",
            "the hash exited with status 0",
            "the hash hung: no call returned for 2 s");
    assertThat(Path.of(".")).isDirectoryNotContaining("glob:**hs_err*");
  }

  @Test
  void aSourceFilesHashMayLackASeedOrWriteItsResult() throws IOException {
    String file =
        write(
            "forms.c",
            """
            unsigned seedless(const char *key, unsigned long length) { return key[0] + length; }
            void writes(const void *key, int length, unsigned seed, void *out) {
              *(unsigned *)out = length << 8 | seed;
            }
            """);

    assertThat(Run.of("hash", file + "#seedless", "--width=32", "ab").out().lines())
        .containsExactly("00000063");
    assertThat(Run.of("hash", file + "#writes", "--width=32", "--seed=7", "ab").out().lines())
        .containsExactly("00000207");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "uint64_t f(const void *k, size_t n, uint64_t s) { return n + s; } | 64 | 64",
        "uint64_t f(const char *k, int n, uint32_t s) { return n + s; } | 64 | 32",
        "int f(void *k, size_t n, int s) { return n + s; } | 32 | 32",
        "void f(const void *k, int n, uint16_t s, uint64_t *o) { *o = s; } | 64 | 16",
        "#define f(k, n) ((uint64_t)(n) * 3) | 64 | 0",
      })
  void theWidthsComeFromTheTypes(String code, int width, int seedBits) throws IOException {
    String file = write("types.c", "#include <stddef.h>\n#include <stdint.h>\n" + code + "\n");

    CompiledHash compiled = CompiledHash.of(Path.of(file), "f", null);

    assertThat(List.of(compiled.width(), compiled.seedBits())).containsExactly(width, seedBits);
  }

  @Test
  void aBatchAndACallWithoutTheBridgeGiveTheSameValues() throws IOException {
    byte[] joined = Bytes.concat(bytes.get(2), bytes.get(69), bytes.get(8));
    int[] starts = {0, 3, 3, 5003, 5012};
    long[] seeds = {7, -1};
    for (int words = 1; words <= 2; words++) {
      String name = words == 1 ? XXHASH + "XXH64" : "native:libmurmurhash.so.2#lmmh_x64_128";
      NativeHash bridged = NativeHash.named(name, 64 * words, false);
      Hash64 mapped =
          new NativeHash(bridged.library(), bridged.symbol(), null, null, 64 * words, false).load();
      long[] batch = new long[8 * words];
      ((BatchHash) bridged.load()).hashAll(joined, starts, seeds, batch);
      for (int i = 0; i < 8; i++) {
        int start = starts[i % 4];
        int length = starts[i % 4 + 1] - start;
        long[] single = {mapped.hash(joined, start, length, seeds[i / 4]), 0};
        if (mapped instanceof Hash128 wide) {
          wide.hash(joined, start, length, seeds[i / 4], single);
        }
        assertThat(Arrays.copyOfRange(batch, i * words, (i + 1) * words))
            .isEqualTo(Arrays.copyOf(single, words));
      }
    }
  }

  @Test
  void aLibraryStaysLoadedWhileItsHashIsInUse() throws Exception {
    String file = write("kept.c", "long f(const char *key, long length) { return length; }");
    Hash64 hash = NativeHash.named(file + "#f", null, false).load();

    System.gc();
    // JNA unloads from a thread of its own.
    Thread.sleep(200);

    assertThat(hash.hash(new byte[5], 0, 5, 0)).isEqualTo(5);
  }

  @Test
  void aHashOfOneLengthIsProbedWithNoOther() throws IOException {
    String file =
        write(
            "fixed.c",
            "long f(const char *key, long n, long seed) { if (n != 12) __builtin_trap(); return ~seed; }");

    Candidate hash = new Candidates(new HashSettings("", null, null, 12)).resolve(file + "#f");

    assertThat(hash.source()).isInstanceOf(HashSource.Foreign.class);
  }

  @Test
  void whatAHashPrintsGoesToStandardError() throws Exception {
    write(
        "prints.c",
        "#include <stdio.h>\nlong f(const char *k, long n) { printf(\"%ld bytes, \", n); return 1; }");

    Run run = Jvm.shell(folder, "murmurlab hash 'prints.c#f' abc");

    assertThat(run.out().lines()).containsExactly("0000000000000001");
    assertThat(run.err()).contains("3 bytes, ");
  }

  @Test
  void aCrashWithoutTheWidthHintsAtIt() {
    assertThat(Run.of("hash", "native:libmurmurhash.so.2#lmmh_x64_128", "key").err())
        .contains("crashed", "--width 128");
  }

  @Test
  void aWidthThatIsTooGreatGetsAWarning() {
    assertThat(Run.of("hash", XXHASH + "XXH32", "key").err()).contains("upper 32 of the 64 bits");
    assertThat(Run.of("hash", XXHASH + "XXH64", "key").err()).isEmpty();
  }

  @Test
  void itsTimeIsMarked() throws IOException {
    List<Candidate> field =
        new Candidates(HashSettings.NONE).field(List.of(XXHASH + "XXH64", "xxh3"));
    Map<String, Timing> timings =
        Stopwatch.time(field, Workload.of(null, null), done -> {}).timings();

    assertThat(Json.write(timings.get(XXHASH + "XXH64"))).contains("\"nativeCall\":true");
    assertThat(Json.write(timings.get("xxh3"))).doesNotContain("native");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "native:libxxhash.so.0#XXH65 | exports no function XXH65",
        "native:./libnone.so#f | cannot load ./libnone.so",
        "native:libxxhash.so.0 | native:LIBRARY#SYMBOL",
        "none.c#f | none.c: no such file",
        "@narrow.c#f | returns fewer than 64 bits",
        "@narrow.c#secret | secret writes no result",
        "@narrow.c#swapped | takes its seed before its length",
        "hash.cpp#f | only C is compiled",
        "@narrow.c#g | function 'g'",
        "@broken.c#f | broken.c:1:",
      })
  void aMistakeGetsOneLine(String name, String message) throws IOException {
    write(
        "narrow.c",
        """
        short f(const void *key, unsigned long length, int seed) { return 1; }
        long secret(const char *key, long length, long seed, const long *words) { return *words + *key; }
        long swapped(const char *key, long seed, long length) {
          while (length--) seed = 31 * seed + key[length];
          return seed;
        }
        """);
    write("broken.c", "not C;");

    Run run = Run.of("hash", name.replace("@", folder + "/"), "key");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
  }

  private static String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static List<String> values(String name, int width) {
    Run run = Run.of("hash", name, "--width", width, "--seed=7", "--hex", "--keys", keys);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out().lines().toList();
  }

  private static List<String> expected(Function<byte[], String> hash) {
    return bytes.stream().map(hash).toList();
  }
}
