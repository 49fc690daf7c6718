package dev.murmurlab.workbench.internal.report.render;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A report within 100 columns: its opening, the sections that are meant for the terminal, and last,
 * where the eye rests, its conclusion. Commands stay on one line, so that they can be copied.
 */
public final class TerminalText {
  static final int COLUMNS = 100;

  /** A key in hex that would fill several lines. The page and the commands have it whole. */
  private static final Pattern LONG_KEY = Pattern.compile("([0-9a-f]{16})[0-9a-f]{81,}");

  private TerminalText() {}

  /** The report's text. */
  public static String of(Outline outline) {
    List<String> paragraphs = new ArrayList<>(List.of(prose(outline.headline(), "", "")));
    outline.opening().forEach(block -> paragraphs.add(of(block)));
    outline.sections().stream()
        .filter(Section::inTerminal)
        .forEach(section -> section.blocks().forEach(block -> paragraphs.add(of(block))));
    paragraphs.add(prose(outline.conclusion(), "", ""));
    return paragraphs.stream().filter(text -> !text.isEmpty()).collect(joining("\n"));
  }

  /** One block's lines, each with its end; none for what only the page can show. */
  public static String of(Block block) {
    return of(block, "");
  }

  private static String of(Block block, String indent) {
    if (block instanceof Block.Paragraph paragraph && !paragraph.detail()) {
      return prose(paragraph.text(), indent, indent);
    }
    if (block instanceof Block.Code code) {
      String label = code.label().isEmpty() ? "" : code.label() + ": ";
      return Format.printable(label + code.text()).indent(indent.length() + 2);
    }
    if (block instanceof Block.Facts facts) {
      return facts.facts().stream()
          .map(fact -> fact.label() + ": " + withRemark(fact.value(), fact.remark()))
          .map(text -> prose(text, indent, indent + "  "))
          .collect(joining());
    }
    if (block instanceof Block.Table table && !table.folded()) {
      return prose(table.title(), "", "") + new TerminalTable(table).text();
    }
    if (block instanceof Block.Panes panes) {
      return panes.brief().stream().map(TerminalText::indented).collect(joining("\n"));
    }
    return "";
  }

  private static String indented(Section section) {
    return prose(section.title(), "", "")
        + section.blocks().stream().map(block -> of(block, "  ")).collect(joining());
  }

  static String withRemark(String text, String remark) {
    return remark.isEmpty() ? text : text + " (" + remark + ")";
  }

  /** Running text, with one indent for its first line and another for the rest. */
  static String prose(String text, String first, String rest) {
    List<String> lines = lines(LONG_KEY.matcher(text).replaceAll("$1…"), COLUMNS - rest.length());
    return lines.isEmpty() ? "" : first + String.join("\n" + rest, lines) + "\n";
  }

  /**
   * As many words a line as fit, or one that does not. Only a space breaks, so names stay whole.
   */
  static List<String> lines(String text, int columns) {
    return Pattern.compile("\\S.{0," + (columns - 1) + "}(?<!≥)(?= |$)|(≥ )?\\S+")
        .matcher(MessageText.oneLine(text))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
