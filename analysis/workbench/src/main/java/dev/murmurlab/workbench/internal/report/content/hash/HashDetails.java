package dev.murmurlab.workbench.internal.report.content.hash;

import dev.murmurlab.workbench.internal.report.chart.TrialCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Pane;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All about one hash, as seen in one of its trials.
 *
 * @param attempt the trial's index: 0 is the screening
 */
record HashDetails(VariantResult variant, int attempt) {
  /**
   * A pane for each trial of each hash, and a few lines on each hash for the summary and the
   * terminal, with one witness or with that of every check.
   */
  static Block.Panes of(List<VariantResult> variants, @Nullable String winner, boolean everyCheck) {
    List<Pane> panes = new ArrayList<>();
    double mostCollisions = TrialCharts.mostCollisions(variants);
    for (VariantResult variant : variants) {
      for (int attempt = 0; attempt < variant.trials().size(); attempt++) {
        HashDetails details = new HashDetails(variant, attempt);
        panes.add(
            new Pane(
                Evidence.paneKey(variant, attempt),
                details.label(),
                details.parts(mostCollisions)));
      }
    }
    return new Block.Panes(
        panes,
        Evidence.mostTelling(variants.get(0)),
        variants.size() == 2 && winner == null ? Evidence.mostTelling(variants.get(1)) : "",
        variants.stream()
            .map(
                each ->
                    new Section(
                        "",
                        verdictLine(each),
                        each.name().equals(winner)
                            ? inFull(each)
                            : inBrief(each, everyCheck, variants.size() == 1)))
            .toList());
  }

  private static List<Block> inFull(VariantResult variant) {
    return Stream.concat(identity(variant).stream(), definition(variant).stream()).toList();
  }

  private static String verdictLine(VariantResult variant) {
    Trial trial = variant.lastTrial();
    return "%s: %s%s (%s%s)"
        .formatted(
            variant.name(),
            Format.word(variant.verdict()),
            Glossary.weaknessCount(variant),
            Trial.setting(trial.profile() + " profile", trial.doublings()),
            trial.findings().isEmpty() ? "" : "; " + Evidence.of(trial).tally());
  }

  /**
   * What a hash is, and why it did not pass. The opening has the weaknesses of one that passes
   * alone.
   */
  private static List<Block> inBrief(VariantResult variant, boolean everyCheck, boolean alone) {
    Trial trial = variant.lastTrial();
    List<Fact> facts = new ArrayList<>(TrialDetails.strengths(trial));
    if (Glossary.isWeakPass(variant) ? !alone : everyCheck) {
      variant.weaknesses().forEach(weakness -> facts.add(new Fact("Weakness", weakness)));
    }
    Definition definition = variant.definition();
    if (everyCheck && definition != null) {
      definition.warnings().forEach(warning -> facts.add(new Fact("Warning", warning)));
    }
    if (trial.failure() == null && trial.reason() != null) {
      facts.add(new Fact("Reason", trial.reason()));
    }
    List<Block> blocks =
        new ArrayList<>(List.of(new Paragraph(variant.description()), new Facts(facts)));
    trial.shownFailures().stream()
        .limit(everyCheck ? Long.MAX_VALUE : 1)
        .forEach(finding -> blocks.addAll(TrialDetails.witness(trial, finding)));
    return blocks;
  }

  private String label() {
    return attempt == 0
        ? variant.name()
        : "%s, confirmation %s (%s)".formatted(variant.name(), attempt, trial().setting());
  }

  /** The same parts for every hash, so that two can be laid out row by row. */
  private List<Section> parts(double mostCollisions) {
    List<Section> parts = new ArrayList<>();
    parts.add(new Section("identity", variant.name(), identity(variant)));
    parts.add(new Section("definition", "Definition", definition(variant)));
    parts.addAll(new TrialCharts(label(), trial(), mostCollisions).sections());
    parts.add(new Section("witnesses", "Witnesses", witnesses()));
    parts.add(
        new Section(
            "findings",
            "",
            TrialDetails.findings(
                "All " + trial().findings().size() + " findings of " + label(), trial())));
    return parts;
  }

  /** What a hash is, and how its trials went. */
  private static List<Block> identity(VariantResult variant) {
    List<Fact> facts = new ArrayList<>();
    String reason = Objects.requireNonNullElse(variant.reason(), "");
    facts.add(
        new Fact(
            "Verdict", Format.word(variant.verdict()) + Glossary.weaknessCount(variant), reason));
    variant.weaknesses().forEach(weakness -> facts.add(new Fact("Weakness", weakness)));
    facts.addAll(TrialDetails.strengths(variant.lastTrial()));
    String label = "Screening";
    for (Trial trial : variant.trials()) {
      String setting = trial.setting() + ", seed " + Format.seed(trial.seed());
      String outcome = trial.error() != null ? "ended in an error" : Evidence.of(trial).tally();
      facts.add(new Fact(label, setting, outcome));
      label = "Confirmation";
    }
    Timing timing = variant.timing();
    if (timing != null) {
      facts.add(Matrix.timeFact(timing));
    }
    facts.add(new Fact("Role", Format.word(variant.role())));
    String seed = variant.seedWidth() == 0 ? "no seed" : variant.seedWidth() + "-bit seed";
    facts.add(new Fact("Width", variant.width() + " bits", seed));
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
            : new Paragraph(
                variant.isMixer()
                    ? "A mixer is a function of one word, and its notation is its whole definition."
                    : "It is compiled code, so it has no variant file."));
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
    return facts;
  }

  private List<Block> witnesses() {
    String whole = attempt == 0 ? "the screening" : "confirmation " + attempt;
    Trial failed = variant.failedTrial().orElseGet(this::trial);
    if (failed.equals(trial())) {
      return TrialDetails.witnesses(failed, whole);
    }
    List<Block> blocks =
        new ArrayList<>(
            List.of(new Paragraph("It passed here, and then failed its last confirmation:")));
    blocks.addAll(TrialDetails.failures(failed));
    blocks.add(new Paragraph("This command repeats all of " + whole + "."));
    blocks.add(new Code(trial().command()));
    return blocks;
  }
}
