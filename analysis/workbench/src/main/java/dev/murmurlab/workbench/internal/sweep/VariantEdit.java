package dev.murmurlab.workbench.internal.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.blame.FailureText;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes a variant with some of its settings replaced. */
final class VariantEdit {
  private static final TomlMapper TOML = new TomlMapper();
  private static final List<String> OUTSIDE_PARAMS = List.of("stride", "tail_mode");

  private VariantEdit() {}

  /**
   * The variant under another name, with these values.
   *
   * @throws IllegalArgumentException if it has no such setting, or a value does not suit it
   */
  static Variant of(Variant base, String name, String description, Map<String, String> values)
      throws IOException {
    ObjectNode file = TOML.readValue(base.definition(), ObjectNode.class);
    ObjectNode params = file.withObjectProperty("params");
    file.put("name", name).put("description", description);
    for (Map.Entry<String, String> value : values.entrySet()) {
      String setting = value.getKey();
      if (!OUTSIDE_PARAMS.contains(setting) && !params.has(setting)) {
        List<String> known =
            new ArrayList<>(params.propertyStream().map(Map.Entry::getKey).toList());
        known.addAll(OUTSIDE_PARAMS);
        throw new InputException(
            "%s has no %s to vary; it has %s and %s"
                .formatted(
                    base.name(),
                    MessageText.quote(setting),
                    String.join(", ", known),
                    Variation.HASH_SEED));
      }
      (OUTSIDE_PARAMS.contains(setting) ? file : params).put(setting, value.getValue());
    }
    try {
      return Variant.parse(TOML.writeValueAsString(file), "point");
    } catch (VariantException e) {
      // The line is one of a text that the user never saw.
      throw new VariantException(
          description + ": " + FailureText.describe(e).replaceFirst("^point(:\\d+)*: ", ""));
    }
  }
}
