package dev.murmurlab.workbench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the modules that the command line is built from to the shape in docs/architecture.md. */
class ArchitectureTest {
  static final List<String> MODULES =
      List.of("src", "hash-variants", "analysis/battery", "analysis/testkit", "analysis/workbench");

  private static final Path ROOT = Path.of("../..");
  private static final Pattern USE =
      Pattern.compile("(?m)^\\s+(dev\\.murmurlab\\S*)\\s+-> (dev\\.murmurlab\\S*)");
  private static final Pattern ROOM_USE =
      Pattern.compile("workbench\\.internal\\.(\\w+)\\S*\\s+-> \\S*workbench\\.internal\\.(\\w+)");
  private static final Pattern API = Pattern.compile("dev\\.murmurlab\\.\\w+");

  /**
   * A module's root package is left out: its entry points call the rooms, which build its records.
   */
  @ParameterizedTest
  @FieldSource("MODULES")
  void theRoomsHaveNoCycle(String module) throws IOException {
    MutableGraph<String> uses = GraphBuilder.directed().build();
    USE.matcher(dependencies(module))
        .results()
        .filter(use -> !API.matcher(use.group(1)).matches())
        .forEach(use -> uses.putEdge(use.group(1), use.group(2)));

    assertThat(uses.edges())
        .as("uses within a cycle")
        .noneMatch(use -> reaches(uses, use.target(), use.source()));
  }

  /** The table in the docs is the rule: a package may use only those in the rows below its own. */
  @Test
  void theWorkbenchHasTheLayersThatTheDocsClaim() throws IOException {
    List<List<String>> layers =
        Files.readString(ROOT.resolve("docs/architecture.md"))
            .split("\\| Package \\| Job \\|\n", -1)[1]
            .lines()
            .skip(1)
            .takeWhile(line -> line.startsWith("|"))
            .map(
                line ->
                    List.of(
                        line.substring(1, line.indexOf('|', 1))
                            .replace("`", "")
                            .strip()
                            .split(", ", -1)))
            .toList();
    ToIntFunction<String> depth = room -> Iterables.indexOf(layers, layer -> layer.contains(room));

    assertThat(
            ROOM_USE
                .matcher(dependencies("analysis/workbench"))
                .results()
                .map(use -> List.of(use.group(1), use.group(2)))
                .distinct())
        .hasSizeGreaterThan(20)
        .filteredOn(use -> !use.get(0).equals(use.get(1)))
        .allMatch(use -> depth.applyAsInt(use.get(0)) >= 0, "is in the table")
        .allMatch(
            use -> depth.applyAsInt(use.get(0)) < depth.applyAsInt(use.get(1)), "points down");
  }

  /** A check must not be able to tell which hash it judges. */
  @Test
  void theBatteryKnowsNoVariantAndNoPromotedHash() throws IOException {
    for (Path source : files(ROOT.resolve("analysis/battery/src/main/java"), ".java")) {
      assertThat(source).content(UTF_8).doesNotContain("dev.murmurlab.variants", "GridHash");
    }
  }

  @Test
  void aClassNameMeansOneThing() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : MODULES) {
      String main = module.equals("src") ? "src/main/java" : module + "/src/main/java";
      sources.addAll(files(ROOT.resolve(main), ".java"));
    }

    assertThat(sources.stream().collect(groupingBy(Path::getFileName)).values())
        .hasSizeGreaterThan(100)
        .filteredOn(twins -> twins.size() > 1)
        .isEmpty();
  }

  private static boolean reaches(Graph<String> uses, String from, String to) {
    return Graphs.reachableNodes(uses, from).contains(to);
  }

  private static String dependencies(String module) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-verbose:package"));
    files(ROOT.resolve(module).resolve("target/classes"), ".class")
        .forEach(file -> arguments.add(file.toString()));
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, arguments.toArray(String[]::new));
    assertThat(text.toString()).containsPattern(USE);
    return text.toString();
  }

  /** The files with an ending, without package-info and module-info. */
  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder.toRealPath())) {
      return all.filter(file -> file.toString().endsWith(ending))
          .filter(file -> !file.toString().endsWith("-info" + ending))
          .toList();
    }
  }
}
