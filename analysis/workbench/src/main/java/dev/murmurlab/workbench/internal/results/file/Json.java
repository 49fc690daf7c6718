package dev.murmurlab.workbench.internal.results.file;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** The one way in which records become JSON and come back. */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private Json() {}

  /** The value as compact JSON. */
  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads back what {@link #write} wrote. */
  public static <T> T parse(String json, Class<T> type) {
    try {
      return MAPPER.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a stored file whose {@code schema} field must be the given one. A missing field is null,
   * so a schema can gain nullable fields and still open older files.
   */
  public static <T> T read(Path file, int schema, Class<T> type) throws IOException {
    try {
      JsonNode tree = MAPPER.readTree(Files.readAllBytes(file));
      if (!tree.path("schema").isInt()) {
        throw new IOException(file + ": has no schema number, so Murmurlab did not write it");
      }
      if (tree.path("schema").intValue() != schema) {
        throw new IOException(
            "%s: has schema %s, and this version of Murmurlab reads schema %d"
                .formatted(file, tree.path("schema"), schema));
      }
      mergeExtraFigures(tree);
      T value = MAPPER.treeToValue(tree, type);
      Optional<String> missing = RequiredFields.firstNull(value);
      if (missing.isPresent()) {
        throw new IOException(file + ": is damaged: " + missing.get() + " is missing or null");
      }
      return value;
    } catch (JsonMappingException e) {
      String path = e.getPath().stream().map(Json::step).collect(Collectors.joining());
      throw new IOException(file + ": is damaged: " + path + " is missing or of the wrong kind", e);
    } catch (JsonProcessingException e) {
      throw new IOException(file + ": is damaged: it is cut short, or is not JSON", e);
    }
  }

  /** Older files hold a trial's figures in two objects. */
  private static void mergeExtraFigures(JsonNode tree) {

    if (tree.get("figures") instanceof ObjectNode figures
        && tree.get("extraFigures") instanceof ObjectNode extra) {
      figures.setAll(extra);
    }
    tree.forEach(Json::mergeExtraFigures);
  }

  private static String step(JsonMappingException.Reference step) {
    return step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName();
  }
}
