package dev.murmurlab.workbench.internal.results.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings stored trials to the shape of their records, with the fields that older ones lack. */
final class OlderFiles {
  /** The checks and key sets that a trial's command names, which stand last but for its depth. */
  private static final Pattern NARROWING =
      Pattern.compile("( --(check|key-set) [\\w-]+)*( --depth -?\\d+)?$");

  private static final Pattern START = Pattern.compile(" --from '([^']+)'");

  private OlderFiles() {}

  static void complete(JsonNode node) {
    node.forEach(OlderFiles::complete);
    if (node.has("environment")) {
      completeTimes(node);
      Matcher start = START.matcher(node.path("command").asText());
      if (node.get("search") instanceof ObjectNode search && !search.has("start") && start.find()) {
        search.put("start", start.group(1));
      }
    }
    if (node instanceof ObjectNode object && object.has("profile") && object.has("findings")) {
      if (object.get("figures") instanceof ObjectNode figures
          && object.get("extraFigures") instanceof ObjectNode extra) {
        figures.setAll(extra);
      }
      if (!object.has("narrowing")) {
        object.set("narrowing", narrowing(object.path("command").asText()));
      }
      if (object.has("role") && !object.has("mixer")) {
        object.put(
            "mixer",
            !object.hasNonNull("definition")
                && object.path("description").asText().matches("The \\d+-bit mixer .*"));
      }
    }
  }

  /** Times had no choice of lengths: they were those of the run's keys, or else short. */
  private static void completeTimes(JsonNode run) {
    Lengths lengths = run.hasNonNull("keys") ? Lengths.OF_KEYS : Lengths.SHORT;
    for (JsonNode each : run.findValues("timing")) {
      if (each instanceof ObjectNode timing && !timing.has("lengths") && !timing.has("ofWords")) {
        timing.put("lengths", lengths.toString());
      }
    }
  }

  private static JsonNode narrowing(String command) {
    MatchResult options = NARROWING.matcher(command).results().findFirst().orElseThrow();
    return Json.tree(
        new Trial.Narrowing(
            named("--check", options.group()),
            named("--key-set", options.group()),
            null,
            command.substring(0, options.start())
                + Objects.requireNonNullElse(options.group(3), "")));
  }

  private static List<String> named(String option, String words) {
    return Pattern.compile(option + " (\\S+)")
        .matcher(words)
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
