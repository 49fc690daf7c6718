package dev.murmurlab.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The catalogue's text files, which a jar cannot list without an index. */
final class CatalogueFiles {
  static final ImmutableList<String> NAMES =
      text("index.txt")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .collect(ImmutableList.toImmutableList());

  private CatalogueFiles() {}

  static Document document(String name) {
    return Document.parse(text(name + Document.EXTENSION), name + Document.EXTENSION);
  }

  private static String text(String file) {
    try {
      return Resources.toString(
          Resources.getResource(CatalogueFiles.class, "catalogue/" + file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
