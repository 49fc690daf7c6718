package dev.murmurlab.workbench.internal.foreign.c;

import dev.murmurlab.workbench.internal.io.ExitHook;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** A temporary folder that goes, with its files, when it is closed or a signal ends the JVM. */
final class ScratchFolder implements AutoCloseable {
  private final Path folder;
  private final ExitHook exit;

  ScratchFolder() throws IOException {
    folder = Files.createTempDirectory("murmurlab");
    File root = folder.toFile();
    exit =
        new ExitHook(
            () -> {
              Stream.ofNullable(root.listFiles()).flatMap(Arrays::stream).forEach(File::delete);
              root.delete();
            });
  }

  Path resolve(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() {
    exit.close();
  }
}
