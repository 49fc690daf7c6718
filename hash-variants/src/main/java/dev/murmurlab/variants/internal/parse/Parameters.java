package dev.murmurlab.variants.internal.parse;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.internal.Spelling;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The numbers, mixers and steps that stages can name. It remembers which of them they did. */
final class Parameters {
  private final int width;
  private final Map<String, SourceText> declared;
  private final Map<String, String> used = new LinkedHashMap<>();

  Parameters(int width, Map<String, SourceText> declared) {
    this.width = width;
    this.declared = declared;
  }

  boolean declares(String name) {
    return declared.containsKey(name);
  }

  Set<String> names() {
    return new TreeSet<>(declared.keySet());
  }

  /** The parameters and built-in mixers that were named, each with its value written out. */
  Map<String, String> used() {
    return used;
  }

  Optional<Long> number(String name) {
    SourceText text = declared.get(name);
    if (text == null) {
      return Optional.empty();
    }
    if (!Literals.looksLikeNumber(text.value()) && !text.value().matches("\\p{XDigit}{8,}")) {
      throw text.error(
          "%s is used as a number, but is %s".formatted(name, SourceText.quote(text.value())));
    }
    long value = text.parse(number -> Literals.parse(number, width));
    used.put(name, Literals.format(value));
    return Optional.of(value);
  }

  /** The text of a step, which a statement calls. */
  SourceText step(SourceText name) {
    SourceText text = declared.get(name.value());
    if (text == null) {
      throw name.error(
          "unknown step %s: define it under [params], as in \"(x, y) { x += y }\"%s"
              .formatted(SourceText.quote(name.value()), Spelling.suggest(name.value(), names())));
    }
    used.put(name.value(), text.value());
    return text;
  }

  /** Where the value of {@code name} was set if it is a parameter, and otherwise {@code use}. */
  SourceText placeOf(SourceText use) {
    return declared.getOrDefault(use.value(), use);
  }

  Optional<Mixer> mixer(SourceText name) {
    if (!declares(name.value()) && !Mixer.names().contains(name.value())) {
      return Optional.empty();
    }
    Mixer mixer = placeOf(name).parse(text -> Mixer.parse(text, width));
    used.put(name.value(), mixer.toString());
    return Optional.of(mixer);
  }
}
