package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import java.util.List;

/**
 * A job that calls one candidate. Wherever it runs, a user's code gets a child JVM there, and a
 * hash that throws, hangs, exits or crashes is a result that ends nothing else.
 */
public interface HashJob<R> extends Job<R> {
  /** The hash to call. */
  Candidate candidate();

  /**
   * All the hashes to call, that one first. They share a JVM, and a failure of any is the job's.
   */
  default List<Candidate> candidates() {
    return List.of(candidate());
  }

  /** Does the work, with the hash loaded. */
  R run(TestedHash hash, JobContext context);

  /** Does the work, with all of {@link #candidates} loaded. */
  default R run(List<TestedHash> hashes, JobContext context) {
    return run(hashes.get(0), context);
  }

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
