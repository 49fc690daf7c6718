package dev.murmurlab.workbench.internal.report.document;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Ascii;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Some findings, and what a reader asks about them. It reads verdicts and never makes one. */
public record Evidence(List<Finding> findings) {
  /** The findings of all of a hash's trials. */
  public static Evidence of(VariantResult variant) {
    return new Evidence(variant.trials().stream().flatMap(t -> t.findings().stream()).toList());
  }

  public static Evidence of(Trial trial) {
    return new Evidence(trial.findings());
  }

  /** The key of the pane that shows one of a hash's trials, of which 0 is the screening. */
  public static String paneKey(VariantResult variant, int attempt) {
    return variant.name() + (attempt == 0 ? "/screening" : "/confirmation-" + attempt);
  }

  /** The key of the trial that a hash failed, or else of its screening, which all hashes share. */
  public static String mostTelling(VariantResult variant) {
    return paneKey(variant, variant.failedTrial().isPresent() ? variant.confirmations().size() : 0);
  }

  /** The findings of each check, in the battery's order. */
  public Map<String, Evidence> byCheck() {
    Map<String, Evidence> checks = new LinkedHashMap<>();
    findings.stream()
        .collect(groupingBy(Finding::check, LinkedHashMap::new, toList()))
        .forEach((check, found) -> checks.put(check, new Evidence(found)));
    return checks;
  }

  public List<Finding> with(Verdict verdict) {
    return findings.stream().filter(finding -> finding.verdict() == verdict).toList();
  }

  /** A count of the verdicts, such as "3 of 40 findings fail". */
  public String tally() {
    int failed = with(Verdict.FAIL).size();

    return (failed > 0 ? failed : with(Verdict.PASS).size())
        + " of "
        + Format.count(findings.size(), "finding", "findings")
        + (failed > 0 ? " failed" : " passed")
        + with(Verdict.UNJUDGED).stream()
            .collect(groupingBy(Evidence::whyUnjudged, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .map(why -> "; " + Ascii.toLowerCase(why.getKey()) + " for " + why.getValue())
            .collect(joining());
  }

  /** Why a finding has no verdict, which older files do not say. */
  public static String whyUnjudged(Finding finding) {
    Finding.Unjudged why = finding.unjudged();
    return why == null
        ? "No verdict"
        : switch (why) {
          case TOO_FEW_KEYS -> "Too few keys to judge";
          case NO_SEED -> "No seed to vary";
          case TOO_NARROW -> "Too few output bits to judge";
        };
  }
}
