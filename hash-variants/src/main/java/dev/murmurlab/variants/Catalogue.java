package dev.murmurlab.variants;

import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.variants.internal.source.CatalogueFiles;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.List;

/** The variants that come with Murmurlab. */
public final class Catalogue {
  private Catalogue() {}

  /** Every entry's name, the published hashes first. */
  public static List<String> names() {
    return CatalogueFiles.NAMES;
  }

  /**
   * The entry of that name.
   *
   * @throws VariantException if there is none; it suggests the nearest
   */
  public static Variant variant(String name) {
    if (name.equals("promoted")) {
      throw new VariantException(
          "the promoted hash is no catalogue entry: Hash64.promoted() is its code, and `murmurlab show promoted` prints its variant file");
    }
    if (!names().contains(name)) {
      throw new VariantException(
          "no variant "
              + SourceText.quote(name)
              + " in the catalogue"
              + Spelling.suggest(name, names()));
    }
    return new Space(CatalogueFiles.document(name)).onlyVariant();
  }
}
