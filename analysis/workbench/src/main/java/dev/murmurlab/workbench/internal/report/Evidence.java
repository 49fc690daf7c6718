package dev.murmurlab.workbench.internal.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Some findings, and what a reader asks about them. It reads verdicts and never makes one. */
record Evidence(List<Finding> findings) {
  /** A hash's screening, then its confirmations. */
  static List<Trial> trials(VariantResult variant) {
    return Stream.concat(Stream.of(variant.screening()), variant.confirmations().stream()).toList();
  }

  /** The trial that gave a hash its verdict. */
  static Trial lastTrial(VariantResult variant) {
    return trials(variant).get(variant.confirmations().size());
  }

  /** The findings of all of a hash's trials. */
  static Evidence of(VariantResult variant) {
    return new Evidence(trials(variant).stream().flatMap(t -> t.findings().stream()).toList());
  }

  static Evidence of(Trial trial) {
    return new Evidence(trial.findings());
  }

  /** The findings of each check, in the battery's order. */
  Map<String, Evidence> byCheck() {
    Map<String, Evidence> checks = new LinkedHashMap<>();
    findings.stream()
        .collect(groupingBy(Finding::check, LinkedHashMap::new, toList()))
        .forEach((check, found) -> checks.put(check, new Evidence(found)));
    return checks;
  }

  List<Finding> with(Verdict verdict) {
    return findings.stream().filter(finding -> finding.verdict() == verdict).toList();
  }

  /** The finding with the largest effect among those with a verdict; of equals, the surest. */
  Optional<Finding> largest(Verdict verdict) {
    return with(verdict).stream()
        .max(comparing(Finding::effect).thenComparing(Finding::log10p, reverseOrder()));
  }

  /** A count of the verdicts, such as "3 of 40 findings fail". */
  String tally() {
    int failed = with(Verdict.FAIL).size();
    int unjudged = with(Verdict.UNJUDGED).size();
    return (failed > 0 ? failed : with(Verdict.PASS).size())
        + " of "
        + Format.count(findings.size(), "finding", "findings")
        + (failed > 0 ? " failed" : " passed")
        + (unjudged > 0 ? "; " + unjudged + " had too few keys to judge" : "");
  }
}
