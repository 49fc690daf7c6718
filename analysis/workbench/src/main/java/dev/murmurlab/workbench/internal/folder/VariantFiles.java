package dev.murmurlab.workbench.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import dev.murmurlab.workbench.internal.io.FileBatch;
import dev.murmurlab.workbench.internal.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The variant files that a search or a sweep leaves in its folder, under {@code variants}. */
final class VariantFiles {
  private final Path folder;
  private final List<Path> inputs;
  private final Supplier<Map<Path, String>> earlier;

  /** {@code earlier} gives the files of the run that is in the run folder now. */
  VariantFiles(Path runFolder, List<Path> inputs, Supplier<Map<String, String>> earlier) {
    this.folder = runFolder.resolve("variants");
    this.inputs = inputs;
    this.earlier = Suppliers.memoize(() -> byPath(earlier.get()));
  }

  /** Where a variant's file will be. Refuses now if it could not be written at the end. */
  Path reserve(String name, String text) throws IOException {
    Path file = file(name);
    if (Files.exists(file)) {
      claim(file, text);
    }
    return file;
  }

  /** The earlier run's files go with its results, unless the user has changed them. */
  void replace(FileBatch batch, Map<String, String> texts) throws IOException {
    Map<Path, String> files = byPath(texts);
    for (Map.Entry<Path, String> old : earlier.get().entrySet()) {
      Path file = old.getKey();
      if (!files.containsKey(file)
          && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          && !OutputFile.isAmong(file, inputs)
          && text(file).equals(old.getValue())) {
        batch.remove(claim(file, old.getValue()));
      }
    }
    for (Map.Entry<Path, String> file : files.entrySet()) {
      batch.add(claim(file.getKey(), file.getValue()), OutputFile.Content.of(file.getValue()));
    }
  }

  private OutputFile claim(Path file, String text) throws IOException {
    return OutputFile.claim(
        file, inputs, old -> text(old).equals(text) || text(old).equals(earlier.get().get(file)));
  }

  private Map<Path, String> byPath(Map<String, String> texts) {
    Map<Path, String> files = new TreeMap<>();
    texts.forEach((name, text) -> files.put(file(name), text));
    return files;
  }

  /** A name is free text, and a slash in it must not lead out of the run folder. */
  private Path file(String name) {
    return folder.resolve(name.replaceAll("[^\\w-]", "_") + ".toml");
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
  }
}
