package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands list, show, hash and export. Expected hashes are the original C programs'. */
class VariantCommandsTest {
  @Test
  void listNamesTheCatalogueTheControlsAndThePeers() {
    assertThat(Run.of("list").out().lines().map(line -> line.substring(0, line.indexOf(' '))))
        .containsAll(Catalogue.names())
        .contains("promoted", "ideal", "rapidhash");
  }

  @Test
  void hashPrintsALineAKeyPaddedToTheWidth() {
    assertThat(Run.of("hash", "murmur3-32", "é", "").out().lines())
        .containsExactly("10110787", "00000000");
    assertThat(Run.of("hash", "murmur1", "--hex", "9A8E").out().lines())
        .containsExactly("a6e753c0");
    assertThat(Run.of("hash", "murmur3-128", "--seed", "0xffffffff", "abc").out().lines())
        .containsExactly("5a2d798580260f18");
  }

  @Test
  void hashPrintsBothWordsOfAWideHashAndTakesAKeyFile(@TempDir Path folder) throws IOException {
    Path keys =
        Files.writeString(
            folder.resolve("keys.txt"), "\uFEFFhello\r\n\r\n" + "hello\n".repeat(20_000));
    assertThat(Run.of("hash", "xxh3-128", "--seed", 5, "hello", "--keys", keys).out().lines())
        .hasSize(20_002)
        .containsOnly("10156cb93956553d3d02167611370dd0");
  }

  @ParameterizedTest
  @CsvSource({
    "hash murmur2 a --seed-width 8, --seed-width is ignored",
    "show fmix32 --width 32, --width is ignored",
    "hash murmur2 a --classpath ., --classpath is ignored",
    "hash murmur2 a --encoding UTF-16, --encoding is ignored",
    "hash murmur2 a --seed 0x100000000, murmur2 has a seed of 32 bits",
    "hash java:java.lang.String#hashCode a --seed-width 8, takes 0 seed bits",
  })
  void anOptionWithoutEffectGetsAWarning(String command, String warning) {
    Run run = Run.of((Object[]) command.split(" ", -1));
    assertThat(run.status()).isZero();
    assertThat(run.err()).startsWith("warning: ").contains(warning).hasLineCount(1);
  }

  @Test
  void whatShowPrintsIsTheSameVariantAgain(@TempDir Path folder) throws IOException {
    String shown = Run.of("show", "murmur64a-repaired").out();
    assertThat(shown)
        .contains("30F19AA9", "0000bd199be5a78e".repeat(2), "# parent        murmur64a");
    Path file = Files.writeString(folder.resolve("mine.toml"), shown);
    assertThat(Run.of("hash", file, "hello").out().lines()).containsExactly("5c8920c6b909e0cd");
    assertThat(Run.of("show", file).out()).contains("30F19AA9");
  }

  @Test
  void showGivesAMixersInverse() {
    assertThat(Run.of("show", "16", "7feb352d", "15", "846ca68b", "16").out())
        .contains("inverse  xorr:16,mul:43021123,xorr:15,xorr:30,mul:1d69e2a5,xorr:16");
    assertThat(Run.of("show", "mul:2").out()).contains("inverse  none");
  }

  @Test
  void showListsWhatASpaceLeavesOpen(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("s.toml"), "extends = 'murmur2'\nparams.r = '9..20'");
    assertThat(Run.of("show", file).out()).contains("r: 9 to 20");
    assertThat(Run.of("hash", file, "key").err()).contains("s.toml:2:", "run 'search'");
  }

  @Test
  void exportPrintsSourceAndKeepsWarningsOutOfIt() {
    Run c = Run.of("export", "robustbf", "--to", "c");
    assertThat(c.out()).isEqualTo(Catalogue.variant("robustbf").cSource());
    assertThat(c.err()).contains("reads only 4 bytes of every 7");
    assertThat(Run.of("export", "murmur2", "--to", "java", "--class", "Mine").out())
        .contains("public final class Mine", "public static int hash(");
  }

  @Test
  void rapidhashIsExportedFromTheEntryThatHasItsValues() {
    assertThat(Run.of("export", "rapidhash", "--to", "c").out())
        .isEqualTo(Catalogue.variant("rapidhash-v3").cSource());
    Random random = new Random(1);
    for (long seed : new long[] {0, random.nextLong()}) {
      List<String> command =
          new ArrayList<>(List.of("hash", "rapidhash", "--hex", "--seed=" + seed));
      for (int length = 0; length < 350; length++) {
        byte[] key = new byte[length];
        random.nextBytes(key);
        command.add(HexFormat.of().formatHex(key));
      }
      String builtIn = Run.of(command.toArray()).out();
      command.set(1, "rapidhash-v3");
      assertThat(Run.of(command.toArray()).out()).hasLineCount(350).isEqualTo(builtIn);
    }
  }

  @Test
  void showGivesTheCodeOfAll128Bits() {
    assertThat(Run.of("show", "murmur3-x64-128").out()).contains("6384BA69");
  }

  @Test
  void aMethodThatThrowsGetsOneLine() {
    String method = "java:" + SampleHashes.class.getName() + "#throwing";
    for (Run run : List.of(Run.of("hash", method, "key"), Run.of("show", method))) {
      assertThat(run.status()).isEqualTo(3);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("the hash threw", "not yet").hasLineCount(1);
    }
  }

  @Test
  void theUsersClassPathComesBeforeMurmurlabsOwn(@TempDir Path folder) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("SampleHashes.java"),
            """
            package dev.murmurlab.workbench.internal.cli;
            public class SampleHashes {
              public static int jdk(byte[] key, int offset, int length, long seed) { return 42; }
            }
            """);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
        .isZero();
    String method = "java:" + SampleHashes.class.getName() + "#jdk";
    assertThat(Run.of("hash", method, "--classpath", folder, "key").out().lines())
        .containsExactly("0000002a");
  }

  @Test
  void outputThatIsLostIsNotDone() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();
    int status =
        Murmurlab.commandLine(LocalWorkers::new)
            .setOut(new PrintWriter(closed))
            .setErr(new PrintWriter(err))
            .execute("export", "murmur2", "--to", "c");
    assertThat(status).isEqualTo(3);
    assertThat(err.toString()).contains("cannot write to standard output");
  }

  @ParameterizedTest
  @CsvSource({
    "show murmur3_32, did you mean 'murmur3-32'?",
    "show fmix46, did you mean 'fmix64'?",
    "show 16 7feb352d, end with a shift",
    "hash murmur2 --hex 00 abc, is not hex",
    "hash murmur2 caf\uFFFD, --hex",
    "export komihash --to c, has no variant definition",
    "export murmur2 --to c --class X, needs --to java"
  })
  void badInputIsOneLineAndNoOutput(String command, String cause) {
    Run run = Run.of((Object[]) command.split(" ", -1));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }
}
