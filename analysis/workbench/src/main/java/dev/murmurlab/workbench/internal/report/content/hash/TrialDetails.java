package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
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
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What a pane shows of any trial: its strength, its witnesses and its findings. */
public final class TrialDetails {
  private TrialDetails() {}

  /** A trial's strength, with each check's beside it; nothing if it measured none. */
  public static List<Fact> strengths(Trial trial) {
    String byCheck =
        trial.checkStrengths().entrySet().stream()
            .map(each -> each.getKey() + " " + each.getValue().text())
            .collect(joining(", "));
    return Stream.ofNullable(trial.strength())
        .map(
            strength ->
                new Fact(
                    trial.hasChosenKeySets() ? "Strength on these key sets alone" : "Strength",
                    strength.text(),
                    byCheck))
        .toList();
  }

  /** A failed finding in words, with the command that shows it again. */
  static List<Block> witness(Trial trial, Finding finding) {
    List<Fact> facts =
        new ArrayList<>(
            List.of(
                new Fact(
                    finding.check() + " on " + finding.keys(),
                    finding.summary(),
                    Optional.ofNullable(trial.checkStrengths().get(finding.check()))
                            .filter(unused -> trial.witnesses() != null)
                            .map(each -> "strength " + each.text() + "; ")
                            .orElse("")
                        + "log₁₀ p = "
                        + Format.fixed(finding.log10p(), 1))));
    if (finding.witness() != null) {
      facts.add(new Fact("Witness", finding.witness()));
    }
    return List.of(new Facts(facts), new Code("Repeat", trial.repeat(finding)));
  }

  /** A trial's failures, and the command that repeats the {@code whole} of it. */
  public static List<Block> witnesses(Trial trial, String whole) {
    List<Block> blocks = failures(trial);
    String none = blocks.isEmpty() ? "No finding failed. " : "";
    blocks.add(new Paragraph(none + "This command repeats all of " + whole + "."));
    blocks.add(new Code(trial.command()));
    return blocks;
  }

  static List<Block> failures(Trial trial) {
    List<Block> blocks = new ArrayList<>();
    trial.shownFailures().forEach(finding -> blocks.addAll(witness(trial, finding)));
    return blocks;
  }

  /** A trial's findings, the least likely first, folded under a title. */
  public static Table findings(String title, Trial trial) {
    List<Column> columns =
        List.of(
            Column.text("check"),
            Column.text("key set"),
            Column.text("finding"),
            Column.text("verdict"),
            Column.number("samples"),
            Column.number("observed"),
            Column.number("expected"),
            Column.number("effect"),
            Column.number("log₁₀ p"));
    List<List<Cell>> rows =
        trial.findings().stream()
            .sorted(comparingDouble(Finding::log10p))
            .map(TrialDetails::row)
            .toList();
    return new Table("findings", title, true, columns, rows);
  }

  private static List<Cell> row(Finding finding) {
    boolean failed = finding.verdict() == Verdict.FAIL;
    // A passing finding's words only repeat its numbers, and would double the page's size.
    String words =
        finding.verdict() == Verdict.PASS
            ? ""
            : Objects.requireNonNullElse(finding.witness(), finding.summary());
    return List.of(
        Cell.of(finding.check()),
        Cell.of(finding.keys()),
        Cell.of(finding.measure()).withNote(words),
        Cell.of(Format.word(finding.verdict())).withTone(failed ? Tone.FAIL : Tone.PLAIN),
        Cell.count(finding.samples()),
        rounded(Format.number(finding.observed(), 4)),
        rounded(Format.number(finding.expected(), 4)),
        rounded(Format.effect(finding.effect())),
        rounded(Format.fixed(finding.log10p(), 1)));
  }

  /** Sorts by the digits shown: the others would not compress, and findings.csv has them. */
  private static Cell rounded(String number) {
    return Cell.of(number, Double.parseDouble(number.replace(",", "")));
  }
}
