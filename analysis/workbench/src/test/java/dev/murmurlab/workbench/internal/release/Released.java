package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads the release's fixtures. */
public final class Released {
  static final Path FOLDER = Path.of("src/test/resources/released");

  private Released() {}

  /** Unpacks the run folders, with their inputs. They lack only report.html, for its size. */
  static void unpackRuns(Path target) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(FOLDER.resolve("runs.zip"));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path file = target.resolve(entry.toString().substring(1));
        Files.createDirectories(file.getParent());
        Files.copy(entry, file);
      }
    }
  }

  /** Every value in a JSON text, by its path. */
  public static Map<String, String> values(String json) throws IOException {
    Map<String, String> values = new TreeMap<>();
    collect("", new ObjectMapper().readTree(json), values);
    assertThat(values).isNotEmpty();
    return values;
  }

  /** The paths in a JSON text, whichever item of a list has them. */
  static Set<String> fields(String json) throws IOException {
    Set<String> fields = new TreeSet<>();
    for (String path : values(json).keySet()) {
      // A field that was null or empty may have parts now, so each path brings its parents.
      for (String field = path.replaceAll("\\[\\d+]", "[]");
          !field.isEmpty();
          field = field.replaceFirst("(\\.[^.\\[]*|\\[])$", "")) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static void collect(String path, JsonNode node, Map<String, String> values) {
    if (node.isEmpty()) {
      values.put(path, node.toString());
    } else if (node.isArray()) {
      for (int i = 0; i < node.size(); i++) {
        collect(path + "[" + i + "]", node.get(i), values);
      }
    } else {
      node.forEachEntry((name, value) -> collect(path + "." + name, value, values));
    }
  }
}
