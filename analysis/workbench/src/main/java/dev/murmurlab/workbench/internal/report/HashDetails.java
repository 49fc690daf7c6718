package dev.murmurlab.workbench.internal.report;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.Block.Code;
import dev.murmurlab.workbench.internal.report.Block.Column;
import dev.murmurlab.workbench.internal.report.Block.Fact;
import dev.murmurlab.workbench.internal.report.Block.Facts;
import dev.murmurlab.workbench.internal.report.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.Block.Table;
import dev.murmurlab.workbench.internal.report.Cell.Tone;
import dev.murmurlab.workbench.internal.results.Definition;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * All about one hash, as seen in one of its trials.
 *
 * @param place the hash's index in the run
 * @param attempt the trial's index: 0 is the screening
 */
record HashDetails(int place, VariantResult variant, int attempt) {
  /** One for each trial of each hash. */
  static List<HashDetails> of(List<VariantResult> variants) {
    List<HashDetails> all = new ArrayList<>();
    for (int place = 0; place < variants.size(); place++) {
      for (int attempt = 0; attempt <= variants.get(place).confirmations().size(); attempt++) {
        all.add(new HashDetails(place, variants.get(place), attempt));
      }
    }
    return all;
  }

  /** The key of the trial that a hash failed, or else of its screening, which all hashes share. */
  static String mostTelling(int place, VariantResult variant) {
    int attempt = variant.failedTrial().isPresent() ? variant.confirmations().size() : 0;
    return new HashDetails(place, variant, attempt).key();
  }

  /** What the page knows this trial by. Names are users' text, so they make poor keys. */
  String key() {
    return place + "." + attempt;
  }

  String label() {
    return attempt == 0
        ? variant.name()
        : "%s, confirmation %s (%s)".formatted(variant.name(), attempt, trial().profile());
  }

  /** The same parts for every hash, so that two can be laid out row by row. */
  List<Section> parts() {
    List<Section> parts = new ArrayList<>();
    parts.add(new Section("identity", variant.name(), identity(variant)));
    parts.add(new Section("definition", "Definition", definition(variant)));
    parts.addAll(TrialCharts.of(label(), trial()));
    parts.add(new Section("witnesses", "Witnesses", witnesses()));
    parts.add(new Section("findings", "", findings()));
    return parts;
  }

  /** What a hash is, and how its trials went. */
  static List<Block> identity(VariantResult variant) {
    List<Fact> facts = new ArrayList<>();
    String reason = Objects.requireNonNullElse(variant.reason(), "");
    facts.add(new Fact("Verdict", Format.word(variant.verdict()), reason));
    String label = "Screening";
    for (Trial trial : Evidence.trials(variant)) {
      String setting = trial.profile() + ", seed " + Format.seed(trial.seed());
      String outcome = trial.error() != null ? "threw an error" : Evidence.of(trial).tally();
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

  static List<Block> definition(VariantResult variant) {
    Definition definition = variant.definition();
    return List.of(
        definition != null
            ? new Code(definition.text().strip())
            : new Paragraph("This hash is Java code, so it has no variant file."));
  }

  /** A failed finding in words, with the command that shows it again. */
  static List<Block> witness(Trial trial, Finding finding) {
    String witness = Objects.requireNonNullElse(finding.witness(), "");
    String label = finding.check() + " on " + finding.keys();
    return List.of(
        new Facts(List.of(new Fact(label, finding.summary(), witness))),
        new Code(trial.repeat(finding)));
  }

  private Trial trial() {
    return Evidence.trials(variant).get(attempt);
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
