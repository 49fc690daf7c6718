package dev.murmurlab.workbench.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The variant files of a search's finalists belong to the run, and come and go with it. */
class FinalistFilesTest {
  private static final Path STORED = Path.of("src/test/resources/run-schema-1/results.json");
  private static final String FIRST = "murmur64-097c461c";
  private static final String SECOND = "murmur64-27b21e4d";

  @TempDir Path folder;
  @TempDir Path source;

  @Test
  void aFileStaysInTheRunFolderWhateverItsName() throws IOException {
    Folders.write(folder, search("../a/b", "c"));
    assertThat(folder.resolve("variants").toFile().list())
        .containsExactlyInAnyOrder("___a_b.toml", "c.toml");
  }

  @Test
  void aRunThatDoesNotEndLeavesNone() throws IOException {
    try (RunFolder run = RunFolder.open(folder, List.of())) {
      run.addFinalist("a", "name = 'a'");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theNextSearchRemovesOnlyThoseThatAreUntouched() throws IOException {
    Folders.write(folder, search("a", "b"));
    Path variants = folder.resolve("variants");
    Path edited = variants.resolve("b.toml");
    Files.writeString(edited, Files.readString(edited) + "# mine");
    Files.copy(variants.resolve("a.toml"), variants.resolve("my-copy.toml"));

    Folders.write(folder, search("c", "d"));
    assertThat(variants.toFile().list())
        .containsExactlyInAnyOrder("b.toml", "c.toml", "d.toml", "my-copy.toml");
    assertThatThrownBy(() -> Folders.write(folder, search("a", "b")))
        .hasMessageContaining("no run wrote");
    assertThat(edited).content().endsWith("# mine");
  }

  /** A stored search, with other names for its two finalists. */
  private RunResults search(String first, String second) throws IOException {
    Files.writeString(
        source.resolve("results.json"),
        Files.readString(STORED).replace(FIRST, first).replace(SECOND, second));
    return RunFolder.read(source);
  }
}
