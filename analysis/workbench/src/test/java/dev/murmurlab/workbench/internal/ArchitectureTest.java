package dev.murmurlab.workbench.internal;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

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
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(ending))
          .filter(file -> !file.toString().endsWith("-info" + ending))
          .toList();
    }
  }
}
