package dev.murmurlab.workbench.internal.results.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** results.json: the components of a run's record, after its schema and its kind. */
public final class ResultsFile {
  private static final int SCHEMA = 1;

  /** The fields that every kind has, if only empty, so that one query reads any run. */
  private static final String COMMON =
      """
      {"winner": null, "tied": [], "variants": [], "search": null, "paper": null}""";

  private static final List<String> EXTRA_FIGURES =
      List.of("avalancheInputBits", "failedBins", "fixedAvalanche", "fixedIndependence");

  private ResultsFile() {}

  /** Reads a results.json. */
  public static RunResults read(Path file) throws IOException {
    JsonNode tree = Json.stored(file, SCHEMA);
    String kind = tree.path("kind").asText();
    for (Class<?> type : RunResults.kinds()) {
      if (kindOf(type).equals(kind)) {
        return Json.convert(tree, type.asSubclass(RunResults.class), file);
      }
    }
    throw new IOException(
        "%s: is damaged, or of a later version: its kind of run is '%s'".formatted(file, kind));
  }

  /** The run as results.json holds it. */
  public static JsonNode of(RunResults run) {
    ObjectNode tree =
        JsonNodeFactory.instance
            .objectNode()
            .put("schema", SCHEMA)
            .put("kind", kindOf(run.getClass()));
    tree.setAll(Json.tree(run));
    splitFigures(tree);
    Json.parse(COMMON, ObjectNode.class).forEachEntry(tree::putIfAbsent);
    return tree;
  }

  /** The format holds a trial's figures in two objects, which reading joins again. */
  private static void splitFigures(JsonNode node) {
    node.forEach(ResultsFile::splitFigures);
    if (node instanceof ObjectNode trial && trial.has("figures") && trial.has("findings")) {
      trial.putNull("extraFigures");
      if (trial.get("figures") instanceof ObjectNode figures) {
        ObjectNode extra = trial.putObject("extraFigures");
        EXTRA_FIGURES.forEach(name -> extra.set(name, figures.remove(name)));
      }
    }
  }

  private static String kindOf(Class<?> type) {
    return type.getSimpleName().replaceFirst("Run$", "").toLowerCase(Locale.ROOT);
  }
}
