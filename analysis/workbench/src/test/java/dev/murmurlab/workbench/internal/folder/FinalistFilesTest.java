package dev.murmurlab.workbench.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The variant files of a search's finalists belong to the run, and come and go with it. */
class FinalistFilesTest {
  @TempDir Path folder;

  private RunResults earlier;
  private String definition;

  @BeforeEach
  void readAStoredSearch() throws IOException {
    earlier = RunFolder.read(Path.of("src/test/resources/run-schema-1"));
    definition = earlier.variants().get(0).definition().text();
  }

  @Test
  void aFileStaysInTheRunFolderWhateverItsName() throws IOException {
    assertThat(search("../a/b-0123abcd", definition).getParent())
        .isEqualTo(folder.resolve("variants"));
  }

  @Test
  void aRunThatDoesNotEndLeavesNone() throws IOException {
    try (RunFolder run = RunFolder.open(folder, List.of())) {
      run.addFinalist("a-0123abcd", definition);
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theNextSearchRemovesOnlyThoseThatAreUntouched() throws IOException {
    Path old = search("a-0123abcd", definition);
    Path edited = Files.writeString(old.resolveSibling("b-0123abcd.toml"), definition + "# mine");
    Files.copy(old, old.resolveSibling("my-copy.toml"));

    search("c-0123abcd", "name = 'c'");
    assertThat(old.getParent().toFile().list())
        .containsExactlyInAnyOrder("b-0123abcd.toml", "c-0123abcd.toml", "my-copy.toml");
    assertThatThrownBy(() -> search("b-0123abcd", definition)).hasMessageContaining("no run wrote");
    assertThat(edited).content().endsWith("# mine");
  }

  private Path search(String finalist, String text) throws IOException {
    try (RunFolder run = RunFolder.open(folder, List.of())) {
      Path file = run.addFinalist(finalist, text);
      run.write(earlier);
      return file;
    }
  }
}
