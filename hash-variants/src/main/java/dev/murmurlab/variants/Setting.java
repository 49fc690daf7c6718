package dev.murmurlab.variants;

import java.util.List;

/** The value of one key in a file. {@code place} holds the key's name and line. */
record Setting(Text place, List<Text> values, boolean isList) {
  static Setting of(Text place, Text value) {
    return new Setting(place, List.of(value), false);
  }

  Text single() {
    if (isList) {
      throw place.error(Text.quote(place.value()) + " takes one value, not a list");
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
