package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.HashJob;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Places the user's keys in the table by one hash. */
record FitJob(Candidate candidate, FitTable table, long seed) implements HashJob<HashFit> {
  @Override
  public HashFit run(TestedHash hash, JobContext context) {
    return result(table.shape().fit(hash, Objects.requireNonNull(context.keys()), seed), null);
  }

  @Override
  public HashFit failed(String reason) {
    return result(null, reason);
  }

  @Override
  public Class<HashFit> resultType() {
    return HashFit.class;
  }

  /** It uses one thread, but asks to run alone so that memory stays at the need of one hash. */
  @Override
  public boolean isParallel() {
    return true;
  }

  private HashFit result(@Nullable Fit fit, @Nullable String error) {
    return new HashFit(candidate.name(), candidate.width(), null, fit, error);
  }
}
