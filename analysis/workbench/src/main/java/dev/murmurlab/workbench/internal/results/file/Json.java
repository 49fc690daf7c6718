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
    return convert(stored(file, schema), type, file);
  }

  /**
   * Whether a file is a JSON object with a schema number and that field, as ours of its kind are.
   */
  public static boolean isStored(Path file, String field) throws IOException {
    try {
      JsonNode tree = MAPPER.readTree(file.toFile());
      return tree.path("schema").isInt() && tree.has(field);
    } catch (JsonProcessingException e) {
      return false;
    }
  }

  static ObjectNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  static JsonNode stored(Path file, int schema) throws IOException {
    JsonNode tree;
    try {
      tree = MAPPER.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException e) {
      throw new IOException(file + ": is damaged: it is cut short, or is not JSON", e);
    }
    if (!tree.path("schema").isInt()) {
      throw new IOException(file + ": has no schema number, so Murmurlab did not write it");
    }
    if (tree.path("schema").intValue() != schema) {
      throw new IOException(
          "%s: has schema %s, and this version of Murmurlab reads schema %d"
              .formatted(file, tree.path("schema"), schema));
    }
    OlderFiles.complete(tree);
    return tree;
  }

  static <T> T convert(JsonNode tree, Class<T> type, Path file) throws IOException {
    try {
      T value = MAPPER.treeToValue(tree, type);
      Optional<String> missing = RequiredFields.firstNull(value);
      if (missing.isPresent()) {
        throw new IOException(file + ": is damaged: " + missing.get() + " is missing or null");
      }
      return value;
    } catch (JsonMappingException e) {
      String path = e.getPath().stream().map(Json::step).collect(Collectors.joining());
      throw new IOException(
          file
              + ": is damaged: "
              + (path.isEmpty() ? "a field" : path)
              + " is missing or of the wrong kind",
          e);
    }
  }

  private static String step(JsonMappingException.Reference step) {
    return step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName();
  }
}
