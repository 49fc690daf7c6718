package dev.murmurlab.variants;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a variant back as text: whole, or as what it changes in its parent. */
final class Definition {
  private Definition() {}

  static String toml(Document document, Resolver.Resolved resolved) {
    Program program = resolved.program();
    Layout layout = program.layout();
    List<String> lines = new ArrayList<>();
    lines.add(Keys.NAME + " = " + string(document.name()));
    if (!document.description().isEmpty()) {
      lines.add(Keys.DESCRIPTION + " = " + string(document.description()));
    }
    if (document.control()) {
      lines.add(Keys.CONTROL + " = true");
    }
    lines.add(Keys.WIDTH + " = " + layout.width());
    lines.add(Keys.SEED_WIDTH + " = " + program.seedWidth());
    lines.add(
        layout.words().stream()
            .map(Definition::string)
            .collect(Collectors.joining(", ", Keys.WORDS + " = [", "]")));
    if (layout.stride() != layout.blockBytes()) {
      lines.add(Keys.STRIDE + " = " + layout.stride());
    }
    lines.add(Keys.TAIL_MODE + " = " + string(layout.tailMode().keyword()));
    if (!resolved.parameters().isEmpty()) {
      lines.add("\n[" + Keys.PARAMS + "]");
      resolved
          .parameters()
          .forEach(
              (name, value) ->
                  lines.add(name + " = " + (value.matches("\\d+") ? value : string(value))));
    }
    lines.add("\n[" + Keys.STAGES + "]");
    for (String stage : Keys.STAGE_NAMES) {
      Setting setting = document.settings().get(Keys.stage(stage));
      if (setting != null) {
        lines.add(stage + " = " + stageText(setting.single().value().strip()));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static String stageText(String text) {
    return text.contains("\n")
        ? text.lines()
            .map(line -> "  " + escape(line.strip()) + "\n")
            .collect(Collectors.joining("", "\"\"\"\n", "\"\"\""))
        : string(text);
  }

  private static String string(String text) {
    return '"' + escape(text) + '"';
  }

  /** TOML's escapes are JSON's, and it also forbids a bare DEL. */
  private static String escape(String text) {
    return new String(JsonStringEncoder.getInstance().quoteAsString(text))
        .replace("\u007f", "\\u007f");
  }

  static List<String> changes(Document parent, Document child, Resolver.Resolved resolved) {
    Map<String, String> before = new LinkedHashMap<>();
    before.put(Keys.SEED_WIDTH, Integer.toString(parent.width()));
    before.put(Keys.TAIL_MODE, Layout.TailMode.PARTIAL.keyword());
    before.put(Keys.WORDS, "[k]");
    before.put(Keys.stage("tail"), StageParser.RUN_BLOCK);
    Setting words = parent.settings().get(Keys.WORDS);
    int blockBytes = (words == null ? 1 : words.values().size()) * parent.width() / 8;
    before.put(Keys.STRIDE, Integer.toString(blockBytes));
    parent.settings().forEach((key, setting) -> before.put(key, shown(setting)));

    List<String> changes = new ArrayList<>();
    child
        .settings()
        .forEach(
            (key, setting) -> {
              String name = Keys.withoutTable(key);
              String old = before.getOrDefault(key, "none");
              boolean matters = !Keys.isParam(key) || resolved.parameters().containsKey(name);
              if (matters && !old.replace(" ", "").equals(shown(setting).replace(" ", ""))) {
                changes.add(name + ": " + old + " → " + shown(setting));
              }
            });
    return List.copyOf(changes);
  }

  /** One spelling for each number, so that only a new value counts as a change. */
  private static String shown(Setting setting) {
    String text = setting.toString();
    try {
      return text.isEmpty() ? "none" : Numbers.format(Numbers.parse(text, 64));
    } catch (VariantException notANumber) {
      return text;
    }
  }
}
