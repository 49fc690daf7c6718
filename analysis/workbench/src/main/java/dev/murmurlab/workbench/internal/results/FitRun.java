package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Preconditions;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * The results of {@code fit}.
 *
 * @param provenance how the run came about
 * @param conclusion which hashes are good enough
 * @param table the user's table
 * @param fits the even hashes, fastest first, and then the others
 */
public record FitRun(
    @JsonUnwrapped Provenance provenance, String conclusion, FitTable table, List<HashFit> fits)
    implements RunResults {
  public FitRun {
    Preconditions.checkArgument(!fits.isEmpty(), "a run has no fits");
  }

  /** The seed of every hash. */
  public long hashSeed() {
    return Objects.requireNonNullElse(provenance.hashSeed(), 0L);
  }

  /** What is wrong with the table itself, said once, unless a verdict says it. */
  public List<String> caveats() {
    return fits.stream()
        .map(HashFit::fit)
        .filter(Objects::nonNull)
        .filter(fit -> fit.cause() != Fit.Cause.TABLE)
        .map(Fit::caveat)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  @Override
  public Outcome outcome() {
    return fits.stream().map(HashFit::verdict).max(Comparator.naturalOrder()).orElseThrow();
  }
}
