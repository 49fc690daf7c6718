package dev.murmurlab.workbench.internal.report;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.io.MessageText;
import dev.murmurlab.workbench.internal.report.Block.Code;
import dev.murmurlab.workbench.internal.report.Block.Column;
import dev.murmurlab.workbench.internal.report.Block.Fact;
import dev.murmurlab.workbench.internal.report.Block.Facts;
import dev.murmurlab.workbench.internal.report.Block.Hashes;
import dev.murmurlab.workbench.internal.report.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.Block.Table;
import dev.murmurlab.workbench.internal.report.Cell.Tone;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** summary.md: the report without its figures, in GitHub's Markdown. */
final class MarkdownSummary {
  /** What starts emphasis, code, a link, a cell, a formula, a heading or a bare address. */
  private static final Pattern INLINE_MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]|~$#]|:(?=//)|(?<=www)\\.");

  /** What starts a list or a rule at the start of a line. */
  private static final Pattern BLOCK_MARKUP = Pattern.compile("^[-+=]|(?<=^\\d{1,9})[.)](?= |$)");

  private final @Nullable String winner;
  private final List<String> paragraphs = new ArrayList<>();

  private MarkdownSummary(@Nullable String winner) {
    this.winner = winner;
  }

  static String of(Outline outline, @Nullable String winner) {
    MarkdownSummary summary = new MarkdownSummary(winner);
    summary.heading(1, outline.headline());
    summary.add(new Paragraph(outline.conclusion()));
    outline.opening().forEach(summary::add);
    for (Section section : outline.sections()) {
      summary.heading(2, section.title());
      section.blocks().forEach(summary::add);
    }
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
    } else if (block instanceof Facts facts) {
      paragraphs.add(facts.facts().stream().map(MarkdownSummary::item).collect(joining("\n")));
    } else if (block instanceof Table table) {
      addTable(table);
    } else if (block instanceof Hashes hashes) {
      hashes.variants().forEach(this::addHash);
    }
  }

  /** The winner in full, and of every other hash what it is and why it did not pass. */
  private void addHash(VariantResult variant) {
    heading(3, variant.name());
    if (variant.name().equals(winner)) {
      HashDetails.identity(variant).forEach(this::add);
      HashDetails.definition(variant).forEach(this::add);
      return;
    }
    add(new Paragraph(variant.description()));
    Trial trial = Evidence.lastTrial(variant);
    if (trial.failure() != null) {
      HashDetails.witness(trial, trial.failure()).forEach(this::add);
    } else if (trial.error() != null) {
      add(new Facts(List.of(new Fact("error", trial.error()))));
    } else {
      add(new Facts(List.of(new Fact(trial.profile(), Evidence.of(trial).tally()))));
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
