package dev.murmurlab.workbench.internal.report.render;

import com.google.common.base.Splitter;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as a LaTeX {@code tabular}, which needs no package. Its text stays text. */
public final class LatexTable {
  /** A column with longer text wraps. */
  private static final int LONGEST_ON_A_LINE = 40;

  /** TeX's own characters, those that its default font lacks, and the signs that reports use. */
  private static final Escaper ESCAPER = escaper();

  private static final Pattern SMALL_DIGITS = Pattern.compile("[₀-₉]+|[⁰¹²³⁴-⁹⁻][⁰¹²³⁴-⁹·]*");

  private LatexTable() {}

  private static Escaper escaper() {
    Escapers.Builder builder = Escapers.builder();
    "#$%&_{}".chars().forEach(each -> builder.addEscape((char) each, "\\" + (char) each));
    // After a row's end, a bracket or a star would be its argument. The others form ligatures.
    "[]*-'".chars().forEach(each -> builder.addEscape((char) each, "{" + (char) each + "}"));
    "\\^~\"`"
        .chars()
        .forEach(
            each ->
                builder.addEscape(
                    (char) each, "\\texttt{\\char" + (each == '`' ? 18 : each) + "}"));
    Splitter.on(' ')
        .withKeyValueSeparator(':')
        .split(
            "<:< >:> |:| ≥:\\geq ≤:\\leq ×:\\times ÷:\\div ±:\\pm −:- σ:\\sigma †:\\dagger ★:\\star ✓:\\surd →:\\to")
        .forEach((sign, maths) -> builder.addEscape(sign.charAt(0), "$" + maths + "$"));
    return builder.build();
  }

  /** The file's text. */
  public static String of(Table table) {
    StringBuilder text =
        new StringBuilder(
            (table.title().isEmpty() ? "" : "% " + escape(table.title()) + "\n")
                + "\\begin{tabular}{");
    IntStream.range(0, table.columns().size())
        .forEach(column -> text.append(alignment(table, column)));
    text.append("}\n\\hline\n")
        .append(row(table.columns().stream().map(Column::heading).map(LatexTable::escape)))
        .append("\\hline\n");
    table.rows().forEach(row -> text.append(row(row.stream().map(LatexTable::cell))));
    return text.append("\\hline\n\\end{tabular}\n").toString();
  }

  private static String alignment(Table table, int column) {
    if (table.rows().stream()
        .anyMatch(row -> words(row.get(column)).length() > LONGEST_ON_A_LINE)) {
      return "p{15em}";
    }
    return switch (table.columns().get(column).align()) {
      case LEFT -> "l";
      case CENTER -> "c";
      case RIGHT -> "r";
    };
  }

  private static String row(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private static String words(Cell cell) {
    return TerminalText.withRemark(cell.text(), cell.aside());
  }

  private static String cell(Cell cell) {
    String text = TerminalText.withRemark(figure(cell.text()), figure(cell.aside()));
    return cell.tone() == Cell.Tone.STRONG ? "\\textbf{" + text + "}" : text;
  }

  /** A power of two or of ten is set as one. */
  private static String figure(String text) {
    return text.matches("2\\^-[\\d.]+")
        ? "$2^{" + text.substring(2) + "}$"
        : text.matches("[\\d.]+e-\\d+")
            ? "$" + text.replace("e", "\\times10^{") + "}$"
            : escape(text);
  }

  private static String escape(String text) {
    // A hyphen needs its braces only beside another.
    String escaped =
        ESCAPER
            .escape(MessageText.oneLine(Format.printable(text)))
            .replaceAll("\\{-}(?!\\{-})", "-");
    return SMALL_DIGITS
        .matcher(escaped)
        .replaceAll(
            digits ->
                Matcher.quoteReplacement(
                    "$%s{%s}$"
                        .formatted(
                            digits.group().matches("[₀-₉]+") ? "_" : "^",
                            Normalizer.normalize(digits.group(), Normalizer.Form.NFKC)
                                .replace('−', '-')
                                .replace('·', '.'))));
  }
}
