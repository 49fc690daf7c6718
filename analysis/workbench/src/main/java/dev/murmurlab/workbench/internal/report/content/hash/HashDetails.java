package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.chart.TrialCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Pane;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.Definition;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All about one hash, as seen in one of its trials.
 *
 * @param attempt the trial's index: 0 is the screening
 */
record HashDetails(VariantResult variant, int attempt) {
  /** A pane for each trial of each hash, and a few lines on each hash for the summary. */
  static Block.Panes of(List<VariantResult> variants, @Nullable String winner) {
    List<Pane> panes = new ArrayList<>();
    for (VariantResult variant : variants) {
      for (int attempt = 0; attempt < variant.trials().size(); attempt++) {
        HashDetails details = new HashDetails(variant, attempt);
        panes.add(new Pane(Evidence.paneKey(variant, attempt), details.label(), details.parts()));
      }
    }
    return new Block.Panes(
        panes,
        variants.stream()
            .map(
                each ->
                    new Section(
                        "", each.name(), each.name().equals(winner) ? inFull(each) : inBrief(each)))
            .toList());
  }

  private static List<Block> inFull(VariantResult variant) {
    return Stream.concat(identity(variant).stream(), definition(variant).stream()).toList();
  }

  /** What a hash is, and why it did not pass. */
  private static List<Block> inBrief(VariantResult variant) {
    List<Block> blocks = new ArrayList<>(List.of(new Paragraph(variant.description())));
    Trial trial = variant.lastTrial();
    if (trial.failure() != null) {
      blocks.addAll(witness(trial, trial.failure()));
    } else if (trial.error() != null) {
      blocks.add(new Facts(List.of(new Fact("error", trial.error()))));
    } else {
      blocks.add(new Facts(List.of(new Fact(trial.profile(), Evidence.of(trial).tally()))));
    }
    return blocks;
  }

  private String label() {
    return attempt == 0
        ? variant.name()
        : "%s, confirmation %s (%s)".formatted(variant.name(), attempt, trial().profile());
  }

  /** The same parts for every hash, so that two can be laid out row by row. */
  private List<Section> parts() {
    List<Section> parts = new ArrayList<>();
    parts.add(new Section("identity", variant.name(), identity(variant)));
    parts.add(new Section("definition", "Definition", definition(variant)));
    parts.addAll(TrialCharts.of(label(), trial()));
    parts.add(new Section("witnesses", "Witnesses", witnesses()));
    parts.add(new Section("findings", "", findings()));
    return parts;
  }

  /** What a hash is, and how its trials went. */
  private static List<Block> identity(VariantResult variant) {
    List<Fact> facts = new ArrayList<>();
    String reason = Objects.requireNonNullElse(variant.reason(), "");
    facts.add(new Fact("Verdict", Format.word(variant.verdict()), reason));
    String label = "Screening";
    for (Trial trial : variant.trials()) {
      String setting = trial.profile() + ", seed " + Format.seed(trial.seed());
      String outcome = trial.error() != null ? "ended in an error" : Evidence.of(trial).tally();
      facts.add(new Fact(label, setting, outcome));
      label = "Confirmation";
    }
    Timing timing = variant.timing();
    if (timing != null) {
      facts.add(Matrix.timeFact(timing));
    }
    facts.add(new Fact("Role", Format.word(variant.role())));
    facts.add(new Fact("Width", variant.width() + " bits", variant.seedWidth() + "-bit seed"));
    Definition definition = variant.definition();
    if (definition != null) {
      facts.addAll(readFromText(definition));
    }
    return List.of(new Paragraph(variant.description()), new Facts(facts));
  }

  private static List<Block> definition(VariantResult variant) {
    Definition definition = variant.definition();
    return List.of(
        definition != null
            ? new Code(definition.text().strip())
            : new Paragraph("This hash is Java code, so it has no variant file."));
  }

  /** A failed finding in words, with the command that shows it again. */
  private static List<Block> witness(Trial trial, Finding finding) {
    String witness = Objects.requireNonNullElse(finding.witness(), "");
    String label = finding.check() + " on " + finding.keys();
    return List.of(
        new Facts(List.of(new Fact(label, finding.summary(), witness))),
        new Code(trial.repeat(finding)));
  }

  private Trial trial() {
    return variant.trials().get(attempt);
  }

  private static List<Fact> readFromText(Definition definition) {
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Fingerprint", definition.fingerprint()));
    if (definition.parent() != null) {
      facts.add(new Fact("Parent", definition.parent()));
    }
    definition.changes().forEach(change -> facts.add(new Fact("Change", change)));
    definition.warnings().forEach(warning -> facts.add(new Fact("Warning", warning)));
    List<String> collision = definition.seedIndependentCollision();
    if (!collision.isEmpty()) {
      String keys = String.join(" and ", collision);
      facts.add(new Fact("Chosen keys", "two collide under every seed", "in hex, " + keys));
    }
    return facts;
  }

  /** The most telling failure, and then the largest of every other check. */
  private List<Block> witnesses() {
    Trial trial = variant.failedTrial().orElseGet(this::trial);
    Set<Finding> shown = new LinkedHashSet<>();
    if (trial.failure() != null) {
      shown.add(trial.failure());
    }
    for (Evidence check : Evidence.of(trial).byCheck().values()) {
      if (check.findings().stream().noneMatch(shown::contains)) {
        check.largest(Verdict.FAIL).ifPresent(shown::add);
      }
    }
    List<Block> blocks = new ArrayList<>();
    if (!trial.equals(trial())) {
      blocks.add(new Paragraph("It passed here, and then failed its last confirmation:"));
    }
    shown.forEach(finding -> blocks.addAll(witness(trial, finding)));
    String none = shown.isEmpty() ? "No finding failed. " : "";
    String whole = attempt == 0 ? "the screening" : "confirmation " + attempt;
    blocks.add(new Paragraph(none + "This command repeats all of " + whole + "."));
    blocks.add(new Code(trial().command()));
    return blocks;
  }

  private Table findings() {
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
        trial().findings().stream()
            .sorted(comparingDouble(Finding::log10p))
            .map(HashDetails::row)
            .toList();
    return new Table("All " + rows.size() + " findings of " + label(), true, columns, rows);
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
