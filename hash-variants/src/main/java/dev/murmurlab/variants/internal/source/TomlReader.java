package dev.murmurlab.variants.internal.source;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.murmurlab.variants.internal.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one file's settings. Jackson's tree has no positions, so the lines for messages are found
 * by search. tomlj has positions, but refuses the bare constants above 2^63 that variant files
 * have.
 */
final class TomlReader {
  private static final TomlMapper TOML = new TomlMapper();

  private static final Pattern LONG_DIGITS = Pattern.compile("\\b(?:\\d_?){19,40}(?![\\w.])");

  private final SourceText file;
  private final Map<String, Setting> settings = new LinkedHashMap<>();

  private TomlReader(SourceText file) {
    this.file = file;
  }

  static Map<String, Setting> read(String text, String origin) {
    String clean = text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    TomlReader reader = new TomlReader(new SourceText(clean + "\n", origin, 1));
    reader.tree().properties().forEach(entry -> reader.topLevel(entry.getKey(), entry.getValue()));
    return reader.settings;
  }

  private JsonNode tree() {
    try {
      JsonNode read = TOML.readTree(file.value());
      String asFloats = LONG_DIGITS.matcher(file.value()).replaceAll("$0e0");
      return asFloats.equals(file.value()) ? read : withLongIntegers(read, TOML.readTree(asFloats));
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation();
      int line = location == null ? 1 : Math.max(1, location.getLineNr());
      if ("Duplicate key".equals(e.getOriginalMessage())) {
        line = lineWithTextBefore(line);
      }
      String text = file.value().lines().skip(line - 1).findFirst().orElse("").strip();
      throw new SourceText("", file.origin(), line)
          .error("not valid TOML: " + e.getOriginalMessage() + describe(text));
    }
  }

  /** Shows the line, and names a character that a word processor may have put into it. */
  private static String describe(String line) {
    String unusual =
        line.codePoints()
            .filter(c -> c > '~')
            .mapToObj(c -> ", which holds U+%04X %s".formatted(c, Character.getName(c)))
            .findFirst()
            .orElse("");
    return line.isEmpty() ? "" : " in " + SourceText.quote(line) + unusual;
  }

  /**
   * Jackson misreads an integer of 19 digits without a word, and drops the sign of a longer one,
   * but it reads floats exactly. So it reads the text again with "e0" after every such run of
   * digits, and such an integer is taken from there. Only the parser decides what is a number or a
   * string.
   */
  private static JsonNode withLongIntegers(JsonNode read, JsonNode asFloats) {
    if (read instanceof ObjectNode table) {
      table
          .properties()
          .forEach(
              entry ->
                  entry.setValue(
                      withLongIntegers(entry.getValue(), asFloats.path(entry.getKey()))));
    } else if (read instanceof ArrayNode list) {
      for (int i = 0; i < list.size(); i++) {
        list.set(i, withLongIntegers(list.get(i), asFloats.path(i)));
      }
    } else if (read.isIntegralNumber() && asFloats.isBigDecimal()) {
      return BigIntegerNode.valueOf(asFloats.bigIntegerValue());
    }
    return read;
  }

  /** Jackson reports a duplicate only once it has read on to the next key. */
  private int lineWithTextBefore(int line) {
    List<String> lines = file.value().lines().toList();
    int before = Math.min(line - 1, lines.size());
    while (before > 1 && lines.get(before - 1).matches("\\s*(#.*)?")) {
      before--;
    }
    return Math.max(1, before);
  }

  private void topLevel(String key, JsonNode value) {
    int offset = find(key, 0);
    SourceText place = place(key, offset);
    if (!FileKeys.TOP_LEVEL.contains(key)) {
      String hint =
          FileKeys.STAGE_NAMES.contains(key)
              ? "; it belongs under [stages]"
              : Spelling.suggest(key, FileKeys.TOP_LEVEL);
      throw place.error(
          "unknown key "
              + SourceText.quote(key)
              + (hint.isEmpty() ? "; a parameter belongs under [params]" : hint));
    }
    if (!key.equals(FileKeys.PARAMS) && !key.equals(FileKeys.STAGES)) {
      add(key, value, offset);
      return;
    }
    if (!value.isObject()) {
      throw place.error(key + " must be a table: write [" + key + "] on a line of its own");
    }
    for (Map.Entry<String, JsonNode> entry : value.properties()) {
      int entryOffset = find(entry.getKey(), offset);
      checkTableKey(key, place(entry.getKey(), entryOffset));
      add(key + "." + entry.getKey(), entry.getValue(), entryOffset);
    }
  }

  private static void checkTableKey(String table, SourceText key) {
    String name = key.value();
    boolean isStage = FileKeys.STAGE_NAMES.contains(name);
    if (FileKeys.TOP_LEVEL.contains(name) && !FileKeys.ALSO_PARAMETERS.contains(name)) {
      throw key.error(
          SourceText.quote(name) + " belongs above the first table, not in [" + table + "]");
    }
    if (table.equals(FileKeys.STAGES) && !isStage) {
      throw key.error(
          "unknown key %s in [stages], which are start, block, tail and finish%s"
              .formatted(SourceText.quote(name), Spelling.suggest(name, FileKeys.STAGE_NAMES)));
    }
    if (table.equals(FileKeys.PARAMS) && isStage) {
      throw key.error(SourceText.quote(name) + " belongs under [stages]");
    }
    if (table.equals(FileKeys.PARAMS)
        && (!StageNames.isName(name) || StageNames.RESERVED.contains(name))) {
      throw key.error(
          SourceText.quote(name)
              + " cannot name a parameter: use a letter, then letters, digits or '_', and none of "
              + String.join(", ", StageNames.RESERVED));
    }
  }

  private void add(String key, JsonNode value, int offset) {
    SourceText place = place(FileKeys.withoutTable(key), offset);
    List<SourceText> values = new ArrayList<>();
    int from = offset;
    for (JsonNode element : value.isArray() ? value : List.of(value)) {
      if (element.isContainerNode()) {
        throw place.error(
            SourceText.quote(place.value()) + " must be a number, a string or a list of them");
      }
      String text = element.asText();
      int found = element.isTextual() ? file.value().indexOf(text, from) : -1;
      from = Math.max(from, found);
      values.add(place(FileKeys.isStage(key) ? text : text.strip(), from));
    }
    if (values.isEmpty()) {
      throw place.error(SourceText.quote(place.value()) + " is an empty list");
    }
    settings.put(key, new Setting(place, List.copyOf(values), value.isArray()));
  }

  /** The offset of a key or table header, or {@code from} if it is written in some rarer way. */
  private int find(String key, int from) {
    String before = "(?m)(?:^\\h*+\\[?\\h*+|[.{,]\\h*+)[\"']?";
    Matcher matcher =
        Pattern.compile(before + Pattern.quote(key) + "[\"']?\\h*[=.\\]]").matcher(file.value());
    return matcher.find(from) ? matcher.start() : from;
  }

  private SourceText place(String value, int offset) {
    return file.slice(offset, offset).withValue(value);
  }
}
