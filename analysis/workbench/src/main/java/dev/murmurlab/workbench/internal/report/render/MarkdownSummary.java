package dev.murmurlab.workbench.internal.report.render;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** summary.md: the report without its figures, in GitHub's Markdown. */
public final class MarkdownSummary {
  /** What starts emphasis, code, a link, a cell, a formula, a heading or a bare address. */
  private static final Pattern INLINE_MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]|~$#]|:(?=//)|(?<=www)\\.");

  /** What starts a list or a rule at the start of a line. */
  private static final Pattern BLOCK_MARKUP = Pattern.compile("^[-+=]|(?<=^\\d{1,9})[.)](?= |$)");

  private final List<String> paragraphs = new ArrayList<>();

  private MarkdownSummary() {}

  /** The summary's text. */
  public static String of(Outline outline) {
    MarkdownSummary summary = new MarkdownSummary();
    summary.heading(1, outline.headline());
    summary.add(new Paragraph(outline.conclusion()));
    outline.opening().forEach(summary::add);
    outline.sections().forEach(section -> summary.add(2, section));
    return String.join("\n\n", summary.paragraphs) + "\n";
  }

  private void heading(int level, String title) {
    paragraphs.add("#".repeat(level) + " " + escape(title));
  }

  private void add(Block block) {
    if (block instanceof Paragraph paragraph && !paragraph.text().isBlank()) {
      paragraphs.add(escape(paragraph.text()));
    } else if (block instanceof Code code) {
      paragraphs.add(fenced(code.text()));
    } else if (block instanceof Facts facts && !facts.facts().isEmpty()) {
      paragraphs.add(facts.facts().stream().map(MarkdownSummary::item).collect(joining("\n")));
    } else if (block instanceof Table table) {
      addTable(table);
    } else if (block instanceof Block.Panes panes) {
      panes.brief().forEach(section -> add(3, section));
    }
  }

  private void add(int level, Section section) {
    heading(level, section.title());
    int afterHeading = paragraphs.size();
    section.blocks().forEach(this::add);
    // A section of figures alone has nothing to show here.
    if (paragraphs.size() == afterHeading) {
      paragraphs.remove(afterHeading - 1);
    }
  }

  private void addTable(Table table) {
    if (!table.title().isEmpty()) {
      paragraphs.add("**" + escape(table.title()) + "**");
    }
    List<String> lines = new ArrayList<>();
    lines.add(line(table.columns().stream().map(column -> escape(column.heading()))));
    lines.add(line(table.columns().stream().map(MarkdownSummary::rule)));
    table.rows().forEach(row -> lines.add(line(row.stream().map(MarkdownSummary::cell))));
    paragraphs.add(String.join("\n", lines));
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |"));
  }

  private static String rule(Column column) {
    return switch (column.align()) {
      case LEFT -> "---";
      case CENTER -> ":-:";
      case RIGHT -> "--:";
    };
  }

  private static String cell(Cell cell) {
    String text = escape(cell.text());
    return (cell.tone() == Tone.STRONG ? "**" + text + "**" : text) + bracketed(cell.aside());
  }

  private static String item(Fact fact) {
    return "- **" + escape(fact.label()) + "**: " + escape(fact.value()) + bracketed(fact.remark());
  }

  private static String bracketed(String remark) {
    return remark.isEmpty() ? "" : " (" + escape(remark) + ")";
  }

  private static String fenced(String text) {
    int longestRun =
        Pattern.compile("`+")
            .matcher(text)
            .results()
            .mapToInt(run -> run.group().length())
            .max()
            .orElse(0);
    String fence = "`".repeat(Math.max(3, longestRun + 1));
    return fence + "\n" + Format.printable(text) + "\n" + fence;
  }

  private static String escape(String text) {
    String line = MessageText.oneLine(Format.printable(text)).strip();
    String inline = INLINE_MARKUP.matcher(line).replaceAll("\\\\$0");
    return BLOCK_MARKUP
        .matcher(inline)
        .replaceFirst("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
