package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.results.Contest;
import dev.murmurlab.workbench.internal.results.Definition;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.Role;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Prints a run for the terminal: a ranked table for a selection, and the findings for a test. */
public record RunPrinter(PrintWriter out) {
  public void print(RunResults run) {
    Provenance.KeyFileSummary keys = run.provenance().keys();
    if (keys != null) {
      out.printf(
          "Keys: %,d from %s, after removing %,d duplicates.%n%n",
          keys.distinct(), keys.file(), keys.duplicates());
    }
    if (run instanceof SearchRun searched) {
      printSearch(searched.search());
    }
    if (run instanceof TestRun) {
      run.variants().forEach(this::printFindings);
    } else if (!run.variants().isEmpty()) {
      printRanking(run.variants());
    }
    run.variants().stream()
        .flatMap(variant -> variant.screening().findings().stream())
        .filter(finding -> finding.verdict() == Verdict.UNJUDGED)
        .map(finding -> finding.check() + " on " + finding.keys())
        .distinct()
        .reduce((a, b) -> a + ", " + b)
        .ifPresent(list -> out.println("Too few keys to judge: " + list + "."));
    out.println(run.conclusion());
    if (run instanceof Contest contest && !contest.standings().tied().isEmpty()) {
      out.println("Tied with it: " + String.join(", ", contest.standings().tied()) + ".");
    }
  }

  private void printSearch(SearchResults search) {
    out.printf(
        "Tried %,d candidates of %s by %s, in %.0f s (%.0f a second).%n",
        search.candidates(),
        search.space(),
        search.strategy(),
        search.seconds(),
        search.candidates() / search.seconds());
    search
        .rounds()
        .forEach(
            round ->
                out.printf(
                    "  %s: %,d of %,d survived%n",
                    round.name(), round.survived(), round.entered()));
    out.println();
    if (!search.mixers().isEmpty()) {
      TextTable table = new TextTable("Mixer", "Bias", "Interval").alignRight(1);
      for (SearchResults.MixerResult mixer : search.mixers()) {
        String interval =
            mixer.exact() ? "exact" : "%.4f to %.4f".formatted(mixer.low(), mixer.high());
        table.add(mixer.mixer(), "%.4f".formatted(mixer.bias()), interval);
      }
      table.print(out);
      out.println();
    }
  }

  private void printRanking(List<VariantResult> variants) {
    TextTable table =
        new TextTable("#", "Hash", "Bits", "ns a key", "Verdict", "Why").alignRight(0, 2, 3);
    for (VariantResult variant : variants) {
      Timing timing = variant.timing();
      table.add(
          Objects.toString(variant.rank(), ""),
          variant.name(),
          Integer.toString(variant.width()),
          timing == null
              ? ""
              : "%.1f ± %.1f".formatted(timing.nanos(), (timing.high() - timing.low()) / 2)
                  + (timing.includesNativeCall() ? "*" : ""),
          lower(variant.verdict()),
          why(variant));
    }
    table.print(out);
    if (variants.stream()
        .map(VariantResult::timing)
        .anyMatch(each -> each != null && each.includesNativeCall())) {
      out.println("* " + Timing.NATIVE_CALL);
    }
    out.println();
  }

  private static String why(VariantResult variant) {
    List<String> notes = new ArrayList<>();
    if (!variant.role().canWin()) {
      notes.add(variant.role() == Role.PEER ? "(peer)" : "(control)");
    }
    List<Trial> later = variant.confirmations();
    String profile = variant.lastTrial().profile();
    if (variant.reason() != null) {
      notes.add((later.isEmpty() ? "" : "On " + profile + ": ") + variant.reason());
    } else {
      notes.add(later.isEmpty() ? "Passed " + profile + "." : "Confirmed on " + profile + ".");
      Definition definition = variant.definition();
      if (definition != null && !definition.seedIndependentCollision().isEmpty()) {
        notes.add("Two chosen keys collide under every seed.");
      }
    }
    return MessageText.oneLine(String.join(" ", notes));
  }

  private void printFindings(VariantResult variant) {
    List<Finding> failures =
        variant.screening().findings().stream()
            .filter(each -> each.verdict() == Verdict.FAIL)
            .toList();
    if (variant.verdict() == Outcome.ERROR || variant.verdict() == Outcome.UNJUDGED) {
      out.printf("%s: %s: %s%n%n", variant.name(), lower(variant.verdict()), variant.reason());
      return;
    }
    out.printf(
        "%s: %s (%s profile; %d of %d findings failed)%n",
        variant.name(),
        lower(variant.verdict()),
        variant.screening().profile(),
        failures.size(),
        variant.screening().findings().size());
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
        "    Observed %.6g, expected %.6g; effect %.2g; log10 p = %.1f%n",
        finding.observed(), finding.expected(), finding.effect(), finding.log10p());
    if (finding.witness() != null) {
      out.println("    Witness: " + MessageText.oneLine(finding.witness()));
    }
    out.println("    Repeat: " + trial.repeat(finding));
  }

  private static String lower(Outcome verdict) {
    return verdict.name().toLowerCase(Locale.ROOT);
  }
}
