package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Reads the releases' fixtures. */
public final class Released {
  static final List<String> COMMITS = List.of("e8a85e7", "dbcb1de");
  private static final Path FOLDER = Path.of("src/test/resources/released");

  private Released() {}

  static Path folder(String commit) {
    return FOLDER.resolve(commit);
  }

  /** The rows of a table in every release, each after the commit that wrote it. */
  static List<Arguments> rows(String table) throws IOException {
    List<Arguments> rows = new ArrayList<>();
    for (String commit : COMMITS) {
      Files.readAllLines(folder(commit).resolve(table)).stream()
          .skip(1)
          .forEach(row -> rows.add(Arguments.of((Object[]) (commit + "\t" + row).split("\t", -1))));
    }
    return rows;
  }

  /**
   * Unpacks a run folder or an input, such as {@code dbcb1de/fit}, unless it is in the target
   * already. The run folders lack only report.html, for its size.
   */
  public static Path unpack(String name, Path target) {
    Path commit = Path.of(name).getName(0);
    Path unpacked = target.resolve(name);
    if (Files.exists(unpacked)) {
      return unpacked;
    }
    try (FileSystem zip = FileSystems.newFileSystem(FOLDER.resolve(commit).resolve("runs.zip"));
        Stream<Path> entries = Files.walk(zip.getPath(name.substring(name.indexOf('/') + 1)))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path file = target.resolve(commit).resolve(entry.toString());
        Files.createDirectories(file.getParent());
        Files.copy(entry, file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return unpacked;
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
