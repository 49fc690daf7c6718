package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins a candidate with its first trial. */
record Entry(Candidate candidate, Trial screening) {
  boolean threw() {
    return screening.verdict() == Outcome.ERROR;
  }

  VariantResult result(@Nullable Timing timing, @Nullable Integer rank, List<Trial> confirmations) {
    return new VariantResult(
        candidate.name(),
        candidate.role(),
        rank,
        candidate.description(),
        candidate.width(),
        candidate.seedWidth(),
        candidate.definition(),
        timing,
        screening,
        confirmations);
  }
}
