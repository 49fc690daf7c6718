package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds real runs, today's and stored ones, to docs/results.schema.json. */
class ResultsSchemaTest {
  private static final Path CHECKOUT = Path.of("../..");

  /** The schema, closed to fields that it does not describe. */
  private static Schema strict() throws IOException {
    JsonNode schema = tree(CHECKOUT.resolve("docs/results.schema.json"));
    Stream.concat(Stream.of(schema), schema.get("$defs").valueStream())
        .forEach(object -> ((ObjectNode) object).put("additionalProperties", false));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(schema);
  }

  private static JsonNode tree(Path file) throws IOException {
    return Json.parse(Files.readString(file), JsonNode.class);
  }

  @ParameterizedTest
  @EnumSource
  void describesEveryFieldOfARun(RealRuns run) throws IOException {
    assertThat(strict().validate(tree(RunFolder.resultsIn(run.folder())))).isEmpty();
  }

  @Test
  void describesTheRunsThatAreStored() throws IOException {
    Schema schema = strict();
    try (Stream<Path> files = Files.walk(CHECKOUT.resolve("reports"))) {
      List<Path> stored =
          files
              .filter(
                  file ->
                      file.endsWith("results.json")
                          && !file.startsWith(CHECKOUT.resolve("reports/runs")))
              .toList();
      assertThat(stored).hasSizeGreaterThan(2);
      for (Path file : stored) {
        assertThat(schema.validate(tree(file))).as(file.toString()).isEmpty();
      }
    }
  }

  @Test
  void refusesAWrongOrAnUnknownField() throws IOException {
    JsonNode run = tree(RunFolder.resultsIn(RealRuns.CURVE.folder()));
    ((ObjectNode) run.at("/sweep/points/0/trial")).put("verdict", "maybe").put("more", 1);
    assertThat(strict().validate(run)).hasSize(2);
  }
}
