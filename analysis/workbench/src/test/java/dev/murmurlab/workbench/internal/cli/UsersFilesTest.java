package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses a file of the user's, and a run folder holds one whole run. */
class UsersFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"results.json", "report.html", "summary.md", "findings.csv", "junit.xml"})
  void aFileThatNoRunWroteStays(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "my own notes on murmurlab\n");
    Run run = shortTest();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(mine.toString(), "no run wrote it");
    assertThat(mine).hasContent("my own notes on murmurlab");
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @Test
  void aRunReplacesARunsFilesButNotOneThatTheUserPutAmongThem() throws IOException {
    assertThat(shortTest().status()).isZero();
    Files.delete(folder.resolve("results.json"));
    assertThat(shortTest().status()).isZero();
    assertThat(folder.toFile().list()).hasSize(6);

    Path mine = Files.writeString(folder.resolve("summary.md"), "mine");
    assertThat(shortTest().status()).isEqualTo(2);
    assertThat(Run.of("report", folder).status()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
  }

  @Test
  void aDrawnFileThatTheUserEditedIsTheirs() throws IOException {
    shortTest();
    Path summary = folder.resolve("summary.md");
    Files.writeString(summary, Files.readString(summary) + "My notes.\n");

    assertThat(shortTest().err()).contains("will not replace " + summary);
    assertThat(summary).content(UTF_8).endsWith("My notes.\n");
  }

  @Test
  void aRunsOwnFileIsNotReplacedWhileItIsTheInput() throws IOException {
    shortTest();
    Run run =
        Run.of(
            "test",
            "ideal",
            "--keys",
            folder.resolve("findings.csv"),
            "--verbatim",
            "--out",
            folder);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("findings.csv", "input");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSecondRunInAFolderIsRefused() throws Exception {
    try (RunFolder first = RunFolder.open(folder, List.of())) {
      Run second = Jvm.shell(first.path(), "murmurlab search mixer32 --budget 1 --out .");
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("another run is writing there");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWriteThatFailsMidwayLeavesTheEarlierRunWhole() throws Exception {
    shortTest();
    Map<String, String> before = contents();
    Run run =
        Jvm.shell(
            folder, "ulimit -f 40; murmurlab test murmur2 --profile quick --check sanity --out .");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("cannot write ./");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keysOnStandardInputAreNotReplacedByTheirFilter() throws Exception {
    Path keys = Files.writeString(folder.resolve("k.txt"), "a\nb\n");
    Run run = Jvm.shell(folder, "murmurlab filter build - --out k.txt < k.txt");

    assertThat(run.status()).isEqualTo(2);
    assertThat(keys).hasContent("a\nb\n");
  }

  private Run shortTest() {
    return Run.of("test", "promoted", "--profile", "quick", "--check", "sanity", "--out", folder);
  }

  private Map<String, String> contents() throws IOException {
    Map<String, String> contents = new HashMap<>();
    for (String name : folder.toFile().list()) {
      contents.put(name, Files.readString(folder.resolve(name)));
    }
    return contents;
  }
}
