package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins a candidate with its first trial. */
record Entry(Candidate candidate, Trial screening) {
  boolean passed() {
    return screening.verdict() == Outcome.PASS;
  }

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
        candidate.isMixer(),
        candidate.definition(),
        timing,
        screening,
        confirmations);
  }
}
