package dev.murmurlab.variants.internal.source;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The catalogue's text files, which a jar cannot list without an index. */
public final class CatalogueFiles {
  private static final String FOLDER = "/dev/murmurlab/variants/catalogue/";

  public static final ImmutableList<String> NAMES =
      text("index.txt")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .collect(ImmutableList.toImmutableList());

  private CatalogueFiles() {}

  public static VariantFile document(String name) {
    return VariantFile.parse(text(name + VariantFile.EXTENSION), name + VariantFile.EXTENSION);
  }

  private static String text(String file) {
    try {
      return Resources.toString(
          Resources.getResource(CatalogueFiles.class, FOLDER + file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
