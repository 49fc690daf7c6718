package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.TrialDetails;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints one hash's verdict, and its most telling failures with their witnesses. */
record FindingsPrinter(PrintWriter out) {
  void print(VariantResult variant) {
    List<Finding> failures =
        variant.screening().findings().stream()
            .filter(each -> each.verdict() == Verdict.FAIL)
            .toList();
    if (variant.verdict() == Outcome.ERROR || variant.verdict() == Outcome.UNJUDGED) {
      out.printf(
          "%s: %s: %s%n%n", variant.name(), Format.word(variant.verdict()), variant.reason());
      return;
    }
    out.printf(
        "%s: %s (%s; %d of %d findings failed)%n",
        variant.name(),
        Format.word(variant.verdict()) + Glossary.weaknessCount(variant),
        Trial.setting(variant.screening().profile() + " profile", variant.screening().doublings()),
        failures.size(),
        variant.screening().findings().size());
    for (Block.Fact strength : TrialDetails.strengths(variant.screening())) {
      String reach = variant.screening().hasChosenKeySets() ? " on these key sets alone" : "";
      out.println("  Strength" + reach + ": " + strength.value());
      out.println("    " + strength.remark());
    }
    variant
        .weaknesses()
        .forEach(weakness -> out.println("  Weakness: " + WrappedText.withKeysCut(weakness)));
    Definition definition = variant.definition();
    if (definition != null) {
      definition.warnings().forEach(warning -> out.println("  Warning: " + warning));
    }
    // The most telling failure comes first, then the least likely one of each other check.
    Map<String, Finding> shown = new LinkedHashMap<>();
    if (variant.screening().failure() != null) {
      shown.put(variant.screening().failure().check(), variant.screening().failure());
    }
    failures.stream()
        .sorted(Comparator.comparingDouble(Finding::log10p))
        .forEach(each -> shown.putIfAbsent(each.check(), each));
    shown.values().forEach(finding -> printFailure(variant.screening(), finding));
    out.println();
  }

  private void printFailure(Trial trial, Finding finding) {
    out.printf(
        "%n  %s on %s: %s%n",
        finding.check(), finding.keys(), MessageText.oneLine(finding.summary()));
    out.printf(
        "    Observed %s, expected %s; effect %.2g; log10 p = %.1f%n",
        Format.number(finding.observed(), 6),
        Format.number(finding.expected(), 6),
        finding.effect(),
        finding.log10p());
    if (finding.witness() != null) {
      out.println("    Witness: " + MessageText.oneLine(finding.witness()));
    }
    out.println("    Repeat: " + trial.repeat(finding));
  }
}
