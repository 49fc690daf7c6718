package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.results.Contest;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Prints a run for the terminal: a ranked table for a selection, and the findings for a test. */
public record RunPrinter(PrintWriter out) {
  public void print(RunResults run) {
    Provenance.KeyFileSummary keys = run.provenance().keys();
    if (keys != null) {
      out.printf(
          "Keys: %,d from %s, after removing %,d duplicates.%n%n",
          keys.distinct(), keys.file(), keys.duplicates());
    }
    if (run instanceof SweepRun swept) {
      new SweepPrinter(out).print(swept.sweep());
    }
    if (run instanceof SearchRun searched) {
      new SearchPrinter(out, searched).print();
    } else if (run instanceof TestRun) {
      run.variants().forEach(new FindingsPrinter(out)::print);
    } else if (!run.variants().isEmpty()) {
      new RankingPrinter(out).print(run.variants());
    }
    printUnjudged(run.variants());
    if (run instanceof TestRun
        && run.variants().stream().anyMatch(each -> each.strength() != null)) {
      WrappedText.print(out, Glossary.STRENGTH);
    }
    WrappedText.print(out, run.conclusion());
    if (run instanceof Contest contest && !contest.standings().tied().isEmpty()) {
      WrappedText.print(
          out, "Tied with it: " + String.join(", ", contest.standings().tied()) + ".");
    }
    if (run instanceof SearchRun searched) {
      new SearchPrinter(out, searched).printAdvice();
    }
  }

  private void printUnjudged(List<VariantResult> variants) {
    Set<String> seedless = new LinkedHashSet<>();
    Set<String> tooFew = new LinkedHashSet<>();
    for (VariantResult variant : variants) {
      for (Finding finding : variant.screening().findings()) {
        if (finding.verdict() != Verdict.UNJUDGED) {
          continue;
        }
        boolean ofSeeds = finding.keys().contains("seed") || finding.check().equals("sanity");
        if (variant.seedWidth() == 0 && ofSeeds) {
          seedless.add(variant.name());
        } else {
          tooFew.add(finding.check() + " on " + finding.keys());
        }
      }
    }
    if (!seedless.isEmpty()) {
      WrappedText.print(out, "No seed to vary: " + String.join(", ", seedless) + ".");
    }
    if (!tooFew.isEmpty()) {
      WrappedText.print(out, "Too few keys to judge: " + String.join(", ", tooFew) + ".");
    }
  }
}
