package dev.murmurlab.variants.internal.parse;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.Setting;
import dev.murmurlab.variants.internal.source.StageNames;
import dev.murmurlab.variants.internal.source.VariantFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a variant back as text: whole, or as what it changes in its parent. */
public final class DefinitionWriter {
  private DefinitionWriter() {}

  public static String toml(VariantFile document, ProgramParser.Resolved resolved) {
    Program program = resolved.program();
    BlockLayout layout = program.layout();
    List<String> lines = new ArrayList<>();
    lines.add(FileKeys.NAME + " = " + string(document.name()));
    if (!document.description().isEmpty()) {
      lines.add(FileKeys.DESCRIPTION + " = " + string(document.description()));
    }
    if (document.control()) {
      lines.add(FileKeys.CONTROL + " = true");
    }
    if (document.peer()) {
      lines.add(FileKeys.PEER + " = true");
    }
    lines.add(FileKeys.WIDTH + " = " + layout.width());
    lines.add(FileKeys.SEED_WIDTH + " = " + program.seedWidth());
    lines.add(
        layout.words().stream()
            .map(DefinitionWriter::string)
            .collect(Collectors.joining(", ", FileKeys.WORDS + " = [", "]")));
    if (layout.stride() != layout.blockBytes()) {
      lines.add(FileKeys.STRIDE + " = " + layout.stride());
    }
    lines.add(FileKeys.TAIL_MODE + " = " + string(layout.tailMode().keyword()));
    if (!resolved.parameters().isEmpty()) {
      lines.add("\n[" + FileKeys.PARAMS + "]");
      resolved
          .parameters()
          .forEach(
              (name, value) ->
                  lines.add(name + " = " + (value.matches("\\d+") ? value : string(value))));
    }
    lines.add("\n[" + FileKeys.STAGES + "]");
    for (String stage : FileKeys.STAGE_NAMES) {
      Setting setting = document.settings().get(FileKeys.stage(stage));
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

  public static List<String> changes(
      VariantFile parent, VariantFile child, ProgramParser.Resolved resolved) {
    Map<String, String> before = new LinkedHashMap<>();
    before.put(FileKeys.SEED_WIDTH, Integer.toString(parent.width()));
    before.put(FileKeys.TAIL_MODE, BlockLayout.TailMode.PARTIAL.keyword());
    before.put(FileKeys.WORDS, "[k]");
    before.put(FileKeys.stage("tail"), StageNames.RUN_BLOCK);
    Setting words = parent.settings().get(FileKeys.WORDS);
    int blockBytes = (words == null ? 1 : words.values().size()) * parent.width() / 8;
    before.put(FileKeys.STRIDE, Integer.toString(blockBytes));
    parent.settings().forEach((key, setting) -> before.put(key, shown(setting)));

    List<String> changes = new ArrayList<>();
    child
        .settings()
        .forEach(
            (key, setting) -> {
              String name = FileKeys.withoutTable(key);
              String old = before.getOrDefault(key, "none");
              boolean matters = !FileKeys.isParam(key) || resolved.parameters().containsKey(name);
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
      return text.isEmpty() ? "none" : Literals.format(Literals.parse(text, 64));
    } catch (VariantException notANumber) {
      return text;
    }
  }
}
