package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.StaticFilter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The filter commands, as a user runs them. */
class FilterCommandsTest {
  private final InputStream standardInput = System.in;
  private final PrintStream standardOutput = System.out;

  @TempDir Path folder;
  private Path words;
  private Path filter;

  @BeforeEach
  void buildAFilter() throws IOException {
    words = Files.writeString(folder.resolve("words.txt"), "\uFEFFapple\r\n\r\ncafé\r\n two \r\n");
    filter = folder.resolve("words.filter");
    assertThat(Run.of("filter", "build", words, "--out", filter).status()).isZero();
  }

  @AfterEach
  void restoreTheStandardStreams() {
    System.setIn(standardInput);
    System.setOut(standardOutput);
  }

  @Test
  void queryPrintsOrCountsTheKeysThatMayBePresent() throws IOException {
    Path asked = Files.writeString(folder.resolve("asked.txt"), "Apple\ncafé\ntwo\n two \napple");
    assertThat(Run.of("filter", "query", filter, asked).out().lines())
        .containsExactly("café", " two ", "apple");
    assertThat(Run.of("filter", "query", filter, asked, "--count").out().lines())
        .containsExactly("3");
    assertThat(GridFilter.readFrom(filter).mightContain("café")).isTrue();
  }

  @Test
  void aPipeGivesTheSameFilterAsAFile() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(Files.readAllBytes(words)));
    System.setOut(new PrintStream(out, false, UTF_8));
    assertThat(Run.of("filter", "build", "-", "--out", "-").status()).isZero();
    assertThat(filter).hasBinaryContent(out.toByteArray());

    System.setIn(new ByteArrayInputStream(out.toByteArray()));
    assertThat(Run.of("filter", "info", "-").out()).contains("about 3 keys");
    System.setIn(new ByteArrayInputStream(Arrays.copyOf(out.toByteArray(), out.size() + 1)));
    assertThat(Run.of("filter", "info", "-").err()).contains("more bytes follow");
  }

  @Test
  void mergeUnitesAndWarnsWhenOverCapacity() throws IOException {
    Path second = folder.resolve("second.filter");
    Run.of("filter", "build", numbers(0, 5000), "--key-format", "long", "--out", filter);
    Run.of("filter", "build", numbers(5000, 10_000), "--key-format", "long", "--out", second);
    assertThat(Run.of("filter", "merge", filter, second, "--out", filter).err())
        .contains("over capacity");
    GridFilter union = GridFilter.readFrom(filter);
    assertThat(IntStream.range(0, 10_000).allMatch(union::mightContain)).isTrue();

    JsonNode info = new ObjectMapper().readTree(Run.of("filter", "info", filter, "--json").out());
    assertThat(info.get("layout").asText()).isEqualTo("blocked");
    assertThat(info.get("capacity").asLong()).isEqualTo(5000);
    assertThat(info.get("approximateCount").asLong()).isBetween(9700L, 10_300L);
    assertThat(info.get("overCapacity").asBoolean()).isTrue();
  }

  @Test
  void aStaticFilterIsBuiltQueriedAndDescribed() throws IOException {
    System.setIn(new ByteArrayInputStream("b\na\nb\ncafé\n".getBytes(UTF_8)));
    Run build =
        Run.of("filter", "build", "-", "--static", "--fpp", "1e-6", "--seed", "3", "--out", filter);
    assertThat(build.err()).hasLineCount(1).contains("3 distinct keys");
    assertThat(StaticFilter.readFrom(filter).mightContain("a")).isTrue();
    assertThat(Run.of("filter", "query", filter, words).out().lines()).containsExactly("café");
    assertThat(Run.of("filter", "info", filter).out()).contains("static", "seed 3", "1.00e-06");
    JsonNode info = new ObjectMapper().readTree(Run.of("filter", "info", filter, "--json").out());
    assertThat(info.get("kind").asText()).isEqualTo("static");
    assertThat(info.get("approximateCount").asLong()).isEqualTo(3);
    assertThat(info.has("probes")).isFalse();
  }

  @Test
  void aFilterBuiltLikeAnotherMergesWithIt() throws IOException {
    Path second = folder.resolve("second.filter");
    Run.of(
        "filter",
        "build",
        numbers(0, 900),
        "--layout",
        "scattered",
        "--seed",
        "9",
        "--out",
        filter);
    Run.of("filter", "build", words, "--like", filter, "--out", second);
    assertThat(GridFilter.readFrom(second).approximateCount()).isEqualTo(3);
    assertThat(Run.of("filter", "merge", filter, second, "--out", second).status()).isZero();
    assertThat(
            GridFilter.readFrom(second)
                .mightContainEach(new String[] {"apple", "899"}, new boolean[2]))
        .isEqualTo(2);
  }

  @Test
  void aSavedFilterWithAWeakSeedOpensWithAWarning() throws IOException {
    assertThat(Run.of("filter", "info", filter).err()).isEmpty();
    byte[] bytes = Files.readAllBytes(filter);
    ByteBuffer stored = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    stored.putLong(20, 0x5475322f50281a72L);
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, 108);
    stored.putInt(108, (int) crc.getValue());
    Files.write(filter, bytes);
    Run info = Run.of("filter", "info", filter, "--json");
    assertThat(info.status()).isZero();
    assertThat(info.err()).hasLineCount(1).contains("warning", "0x5475322f50281a72) is weak");
    assertThat(new ObjectMapper().readTree(info.out()).get("weakSeed").asBoolean()).isTrue();
    assertThat(
            Run.of("filter", "build", words, "--like", filter, "--out", folder.resolve("new"))
                .status())
        .isEqualTo(2);
  }

  @Test
  void queryStopsWhenItsOutputIsClosed() throws IOException {
    Path keys = numbers(0, 200_000);
    Run.of("filter", "build", keys, "--out", filter);
    InputStream in = new ByteArrayInputStream(Files.readAllBytes(keys));
    System.setIn(in);
    Writer closed = Writer.nullWriter();
    closed.close();
    int status =
        Murmurlab.commandLine()
            .setOut(new PrintWriter(closed))
            .execute("filter", "query", filter.toString(), "-");
    assertThat(status).isEqualTo(3);
    assertThat(in.available()).isPositive();
  }

  @Test
  void noKeysGiveAnEmptyFilterAndAWarning() {
    System.setIn(InputStream.nullInputStream());
    Run run = Run.of("filter", "build", "-", "--out", filter);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("warning: the input held no keys");
  }

  @Test
  void aFilterSentToAClosedPipeIsIncomplete() {
    PrintStream closed = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    closed.close();
    System.setOut(closed);
    assertThat(Run.of("filter", "build", words, "--out", "-").status()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "build @words.txt --out @words.filter --fpp 1 | below 1, not 1.0",
        "build @words.txt --out @words.filter --capacity 0 | at least 1, not 0",
        "build @words.txt --out @words.filter --capacity 18446744073709551615 | '18446744073709551615' is too large",
        "build @words.txt --out @words.filter --key-format hex | words.txt:1",
        "build @missing.txt --out @words.filter | missing.txt: no such file",
        "build @words.txt --out @words.txt | is the key file",
        "build @words.txt --out @words.filter --seed 0x5475322f50281a72 | is weak",
        "build @words.txt --out @words.filter --static --seed 0x5475322f50281a72 | is weak",
        "build @words.txt --out @words.filter --static --fpp 1e-10 | at least 1e-9",
        "build @words.txt --out @words.filter --static --capacity 9 | --capacity cannot be used",
        "build @words.txt --out @words.filter --like @seeded.filter --seed 0 | --seed cannot be used",
        "build @words.txt --out @words.filter --like @static.filter | static.filter: is a static",
        "build @words.txt --out @words.filter --like @words.filter | words.filter",
        "merge @words.filter @static.filter --out @words.filter | cannot be merged",
        "query @words.txt @words.filter | words.txt: not a Murmurlab filter",
        "query - - | cannot both",
        "info @ | is a folder",
        "merge @words.filter @seeded.filter --out @words.filter | differ in seed: 0 and 16",
      })
  void badInputGetsOneLineAndChangesNothing(String command, String message) throws IOException {
    Run.of("filter", "build", words, "--seed", "0x10", "--out", folder.resolve("seeded.filter"));
    Run.of("filter", "build", words, "--static", "--out", folder.resolve("static.filter"));
    byte[] filterBefore = Files.readAllBytes(filter);
    byte[] wordsBefore = Files.readAllBytes(words);
    Run run =
        Run.of(
            Splitter.on(' ')
                .splitToStream("filter " + command)
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(filter).hasBinaryContent(filterBefore);
    assertThat(words).hasBinaryContent(wordsBefore);
  }

  private Path numbers(int from, int to) throws IOException {
    return Files.write(
        folder.resolve(from + ".txt"),
        IntStream.range(from, to).mapToObj(Integer::toString).toList());
  }
}
