package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.Comparator;
import java.util.List;

/** The results of {@code test}, which judges hashes and ranks nobody. */
public record TestRun(Provenance provenance, String conclusion, List<VariantResult> variants)
    implements RunResults {
  @Override
  public Outcome outcome() {
    return variants.stream()
        .map(VariantResult::verdict)
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }
}
