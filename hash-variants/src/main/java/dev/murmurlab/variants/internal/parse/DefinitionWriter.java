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
    if (!program.outputs().equals(List.of("h"))) {
      lines.add(FileKeys.OUTPUT + " = " + list(program.outputs()));
    }
    if (layout.hasBlockLoop() || document.settings().containsKey(FileKeys.WORDS)) {
      lines.add(FileKeys.WORDS + " = " + list(layout.words()));
    }
    if (layout.wordBytes() * Byte.SIZE != layout.width()) {
      lines.add(FileKeys.WORD_WIDTH + " = " + layout.wordBytes() * Byte.SIZE);
    }
    if (layout.stride() != layout.blockBytes()) {
      lines.add(FileKeys.STRIDE + " = " + layout.stride());
    }
    lines.add(FileKeys.TAIL_MODE + " = " + string(layout.tailMode().keyword()));
    if (!resolved.parameters().isEmpty()) {
      lines.add("\n[" + FileKeys.PARAMS + "]");
      resolved.parameters().forEach((name, value) -> lines.add(name + " = " + parameter(value)));
    }
    lines.add("\n[" + FileKeys.STAGES + "]");
    for (String stage : FileKeys.STAGE_NAMES) {
      Setting setting = document.settings().get(FileKeys.stage(stage));
      if (setting != null) {
        lines.add(stage + " = " + stageText(setting.single().value()));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static String list(List<String> names) {
    return names.stream().map(DefinitionWriter::string).collect(Collectors.joining(", ", "[", "]"));
  }

  /** A step's first line has lost its indent, so the others keep theirs as they are. */
  private static String parameter(String value) {
    if (value.contains("\n")) {
      return value
          .lines()
          .map(DefinitionWriter::escape)
          .collect(Collectors.joining("\n", "\"\"\"\n", "\"\"\""));
    }
    return value.matches("\\d+") ? value : string(value);
  }

  private static String stageText(String text) {
    return text.strip().contains("\n")
        ? text.stripTrailing()
            .stripIndent()
            .lines()
            .dropWhile(String::isBlank)
            .map(line -> "  " + escape(line) + "\n")
            .collect(Collectors.joining("", "\"\"\"\n", "\"\"\""))
        : string(text.strip());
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
    before.put(FileKeys.OUTPUT, "[h]");
    before.put(FileKeys.WORD_WIDTH, Integer.toString(parent.width()));
    before.put(FileKeys.stage("tail"), StageNames.RUN_BLOCK);
    int wordBytes = resolved.program().layout().wordBytes();
    int blockBytes =
        parent.values(FileKeys.WORDS, "k").size()
            * (parent.width() == child.width() ? wordBytes : parent.width() / 8);
    before.put(FileKeys.STRIDE, Integer.toString(blockBytes));
    parent.settings().forEach((key, setting) -> before.put(key, shown(setting, child.width())));

    List<String> changes = new ArrayList<>();
    child
        .settings()
        .forEach(
            (key, setting) -> {
              String name = FileKeys.withoutTable(key);
              String old = before.getOrDefault(key, "none");
              boolean matters = !FileKeys.isParam(key) || resolved.parameters().containsKey(name);
              if (matters
                  && !old.replace(" ", "").equals(shown(setting, child.width()).replace(" ", ""))) {
                changes.add(name + ": " + old + " → " + shown(setting, child.width()));
              }
            });
    return List.copyOf(changes);
  }

  /** One spelling for each number, so that only a new value counts as a change. */
  private static String shown(Setting setting, int width) {
    String text = setting.toString();
    try {
      return text.isEmpty()
          ? "none"
          : Literals.format(Literals.parse(text, text.startsWith("-") ? width : 64));
    } catch (VariantException notANumber) {
      return text;
    }
  }
}
