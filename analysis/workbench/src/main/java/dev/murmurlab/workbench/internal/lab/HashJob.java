package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.candidate.Candidate;

/**
 * A job that calls one candidate. Wherever it runs, a user's code gets a child JVM there, and a
 * hash that throws, hangs, exits or crashes is a result that ends nothing else.
 */
public interface HashJob<R> extends Job<R> {
  /** The hash to call. */
  Candidate candidate();

  /** Does the work, with the hash loaded. */
  R run(TestedHash hash, JobContext context);

  /** Whether the job itself finds a hash that does not repeat, which otherwise is an error. */
  default boolean judgesRepeats() {
    return false;
  }

  /** The result for a hash that failed in the way that {@code reason} says. */
  R failed(String reason);

  @Override
  default R run(JobContext context) {
    return HashJobService.run(this, context);
  }
}
