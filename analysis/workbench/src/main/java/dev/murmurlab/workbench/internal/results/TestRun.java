package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.Comparator;
import java.util.List;

/** The results of {@code test}, which judges hashes and ranks nobody. */
public record TestRun(
    @JsonUnwrapped Provenance provenance, String conclusion, List<VariantResult> variants)
    implements RunResults {
  @Override
  public Outcome outcome() {
    return variants.stream()
        .map(VariantResult::verdict)
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }
}
