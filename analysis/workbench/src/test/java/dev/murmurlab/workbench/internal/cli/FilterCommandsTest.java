package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.StaticFilter;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    JsonNode info = info(filter);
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
    JsonNode info = info(filter);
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

  @ParameterizedTest
  @ValueSource(strings = {"--capacity=1000", "--static", "--dynamic"})
  void aFilterRecordsHowItsKeysWereRead(String kind) throws IOException {
    Path keys = numbers(0, 1000);
    Run.of("filter", "build", keys, kind, "--key-format", "long", "--out", filter);

    assertThat(Run.of("filter", "query", filter, keys, "--count").out().strip()).isEqualTo("1000");
    assertThat(Run.of("filter", "query", filter, keys, "--key-format", "text").status())
        .isEqualTo(2);
    assertThat(info(filter).get("keyFormat").asText()).isEqualTo("long");
  }

  @Test
  void likeTakesTheRecordAndMergeRefusesAnother() throws IOException {
    Path second = folder.resolve("second.filter");
    Run.of("filter", "build", numbers(0, 500), "--key-format", "long", "--out", filter);
    Run.of("filter", "build", numbers(500, 1000), "--like", filter, "--out", second);
    assertThat(GridFilter.readFrom(second).mightContain(999)).isTrue();

    Run.of("filter", "build", numbers(500, 1000), "--out", second);
    assertThat(Run.of("filter", "merge", filter, second, "--out", filter).err())
        .contains("read as text, and those before it as long");
  }

  @Test
  void aReleasedFileHasNoRecordAndUnitesWithOneBuiltLikeIt() throws IOException {
    Path old = Path.of("../../src/test/resources/dbcb1de/grid-long.filter");
    Path keys = numbers(0, 1000);
    assertThat(Run.of("filter", "query", old, keys).err()).contains("give --key-format");
    assertThat(Run.of("filter", "query", old, keys, "--key-format", "long").out())
        .hasLineCount(1000);

    Run.of(
        "filter",
        "build",
        numbers(1000, 1010),
        "--like",
        old,
        "--key-format=long",
        "--out",
        filter);
    assertThat(Run.of("filter", "merge", old, filter, "--out", filter).status()).isZero();
    assertThat(Run.of("filter", "query", filter, numbers(0, 1010), "--key-format=long").out())
        .hasLineCount(1010);
  }

  @Test
  void aFormatThatWasGuessedOrIsKnownOfOnePartIsNotRecorded() throws IOException {
    Path old = Path.of("../../src/test/resources/dbcb1de/grid-long.filter");
    assertThat(Run.of("filter", "build", words, "--like", old, "--out", filter).err())
        .contains("give --key-format");
    assertThat(info(filter).get("keyFormat").isNull()).isTrue();

    Run.of("filter", "build", words, "--like", old, "--key-format=text", "--out", filter);
    Run.of("filter", "merge", filter, old, "--out", filter);
    assertThat(Run.of("filter", "query", filter, numbers(0, 1000), "--key-format=long").out())
        .hasLineCount(1000);
  }

  @Test
  void aRemovalThatProbablyLosesKeysChangesNothing() throws IOException {
    Run.of("filter", "build", numbers(0, 5000), "--dynamic", "--fpp=0.1", "--out", filter);
    byte[] before = Files.readAllBytes(filter);

    Run run = Run.of("filter", "remove", filter, numbers(4000, 9000));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("nothing was removed", "--force");
    assertThat(filter).hasBinaryContent(before);

    assertThat(Run.of("filter", "remove", filter, numbers(4000, 9000), "--force").status())
        .isZero();
    assertThat(info(filter).get("approximateCount").asLong()).isLessThanOrEqualTo(4000);
  }

  @Test
  void aColumnOfACsvFileGivesTheKeys() throws IOException {
    Path table =
        Files.writeString(folder.resolve("users.csv"), "id;email\n1;\"a;b@x.org\"\n2;c@x.org\n");
    Run.of("filter", "build", table, "--column", "email", "--out", filter);

    assertThat(GridFilter.readFrom(filter).mightContain("a;b@x.org")).isTrue();
    assertThat(Run.of("filter", "query", filter, table, "--column", "email").out().lines())
        .containsExactly("a;b@x.org", "c@x.org");
  }

  @Test
  void aSaturatedFilterWarnsAndHasNoCount() throws IOException {
    Run.of("filter", "build", numbers(0, 10_000), "--capacity", "100", "--out", filter);

    assertThat(Run.of("filter", "query", filter, words).err()).contains("over capacity");
    assertThat(info(filter).get("approximateCount").isNull()).isTrue();
  }

  @Test
  void aDynamicFilterGrowsAndForgets() throws IOException {
    Run.of(
        "filter", "build", numbers(0, 100), "--dynamic", "--key-format", "long", "--out", filter);
    assertThat(Run.of("filter", "add", filter, numbers(100, 9000)).err()).contains("9,000 keys");
    assertThat(Run.of("filter", "remove", filter, numbers(0, 8998)).err()).hasLineCount(1);
    assertThat(Run.of("filter", "remove", filter, numbers(8990, 8999)).err())
        .contains("8 of the 9 keys were not in the filter");

    assertThat(Run.of("filter", "query", filter, numbers(0, 9000)).out().lines())
        .containsExactly("8999");
    assertThat(info(filter).get("kind").asText()).isEqualTo("dynamic");
    assertThat(Run.of("filter", "info", filter).out()).contains("any number of keys");
    assertThat(Run.of("filter", "merge", filter, "--out", filter).err())
        .contains("cannot be merged");

    byte[] before = Files.readAllBytes(filter);
    Path broken = Files.writeString(folder.resolve("broken.txt"), "8999\nseven\n");
    assertThat(Run.of("filter", "remove", filter, broken).err()).contains("broken.txt:2");
    assertThat(filter).hasBinaryContent(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--capacity=9000", "--dynamic"})
  void addsAtOnceLoseNothing(String kind) throws Exception {
    Run.of("filter", "build", words, kind, "--out", filter);
    List<FutureTask<Run>> adds = new ArrayList<>();
    for (int from = 0; from < 8000; from += 2000) {
      Path keys = numbers(from, from + 2000);
      adds.add(new FutureTask<>(() -> Run.of("filter", "add", filter, keys)));
    }
    adds.forEach(add -> new Thread(add).start());
    for (FutureTask<Run> add : adds) {
      assertThat(add.get().status()).isZero();
    }

    assertThat(Run.of("filter", "query", filter, numbers(0, 8000), "--count").out().strip())
        .isEqualTo("8000");
  }

  /** The first merge has read the week and waits for its input while the second starts. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void twoMergesAtOnceLoseNothing() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("link"), filter);
    Path monday = folder.resolve("monday.filter");
    Path tuesday = folder.resolve("tuesday.filter");
    Run.of("filter", "build", numbers(0, 1), "--like", filter, "--out", monday);
    Run.of("filter", "build", numbers(1, 2), "--like", filter, "--out", tuesday);
    FutureTask<Run> second =
        new FutureTask<>(() -> Run.of("filter", "merge", link, tuesday, "--out", link));
    Thread other = new Thread(second);
    InputStream late =
        new InputStream() {
          @Override
          public int read() {
            other.start();
            Uninterruptibles.joinUninterruptibly(other, Duration.ofMillis(500));
            return -1;
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };
    System.setIn(new SequenceInputStream(late, Files.newInputStream(monday)));

    assertThat(Run.of("filter", "merge", filter, "-", "--out", filter).status()).isZero();
    assertThat(second.get().status()).isZero();
    assertThat(
            GridFilter.readFrom(filter)
                .mightContainEach(new String[] {"apple", "0", "1"}, new boolean[3]))
        .isEqualTo(3);
  }

  @Test
  void aSavedFilterWithAWeakSeedOpensWithAWarning() throws IOException {
    Run.of("filter", "build", words, "--hash", "1", "--out", filter);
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
        Murmurlab.commandLine(LocalWorkers::new)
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
        "build @words.txt --out @words.filter --hash 1 --seed 0x5475322f50281a72 | is weak",
        "build @words.txt --out @words.filter --static --hash 1 --seed 0x5475322f50281a72 | is weak",
        "build @words.txt --out @words.filter --static --fpp 1e-10 | at least 1e-9",
        "build @words.txt --out @words.filter --static --capacity 9 | --capacity cannot be used",
        "build @words.txt --out @words.filter --like @seeded.filter --seed 0 | --seed cannot be used",
        "build @words.txt --out @words.filter --like @static.filter | static.filter: is a static",
        "build @words.txt --out @words.filter --like @words.filter | words.filter",
        "merge @words.filter @static.filter --out @words.filter | cannot be merged",
        "query @words.txt @words.filter | words.txt: not a Murmurlab filter",
        "build @words.txt --out @words.filter --hash 0 | numbered 1 to",
        "build @words.txt --out @words.filter --dynamic --static | cannot be used",
        "build @words.txt --out @words.filter --dynamic --fpp 1e-7 | at least 1e-6",
        "add @static.filter @words.txt | takes no more keys",
        "add @words.txt @words.filter | not a filter file",
        "add @missing.filter @words.txt | no such file",
        "add - @words.txt | in place",
        "add @words.filter @words.txt --key-format hex | read as text",
        "remove @words.filter @words.txt | --dynamic",
        "query - - | cannot both",
        "info @ | is a folder",
        "merge @words.filter @seeded.filter --out @words.filter | differ in seed",
        "build @words.txt --out @notes.txt | not a filter file",
        "merge @words.filter --out @notes.txt | not a filter file",
        "query @words.filter @words.txt --key-format long | read as text",
        "build @words.txt --like @seeded.filter --key-format hex --out @words.filter | read as text",
      })
  void badInputGetsOneLineAndChangesNothing(String command, String message) throws IOException {
    Run.of("filter", "build", words, "--seed", "0x10", "--out", folder.resolve("seeded.filter"));
    Run.of("filter", "build", words, "--static", "--out", folder.resolve("static.filter"));
    Path notes = Files.writeString(folder.resolve("notes.txt"), "other keys\n");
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
    assertThat(notes).hasContent("other keys");
  }

  private static JsonNode info(Path file) throws IOException {
    return new ObjectMapper().readTree(Run.of("filter", "info", file, "--json").out());
  }

  private Path numbers(int from, int to) throws IOException {
    return Files.write(
        folder.resolve(from + ".txt"),
        IntStream.range(from, to).mapToObj(Integer::toString).toList());
  }
}
