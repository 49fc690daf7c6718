package dev.murmurlab.workbench.internal.folder;

import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Run folders for tests. */
public final class Folders {
  private Folders() {}

  public static void write(Path path, RunResults results) throws IOException {
    try (RunFolder folder = RunFolder.open(path, List.of())) {
      folder.write(results);
    }
  }
}
