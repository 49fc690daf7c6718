package dev.murmurlab.variants.internal.source;

import java.util.List;

/** The value of one key in a file. {@code place} holds the key's name and line. */
public record Setting(SourceText place, List<SourceText> values, boolean isList) {
  public static Setting of(SourceText place, SourceText value) {
    return new Setting(place, List.of(value), false);
  }

  public SourceText single() {
    if (isList) {
      throw place.error(SourceText.quote(place.value()) + " takes one value, not a list");
    }
    return values.get(0);
  }

  @Override
  public String toString() {
    List<String> shown =
        values.stream()
            .map(text -> text.value().replaceAll("\\s+", " "))
            .map(String::strip)
            .toList();
    return isList ? shown.toString() : shown.get(0);
  }
}
