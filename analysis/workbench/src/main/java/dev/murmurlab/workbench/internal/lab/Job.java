package dev.murmurlab.workbench.internal.lab;

import java.io.Serializable;

/**
 * A piece of evaluation that gives the same result wherever it runs.
 *
 * @param <R> the result: a record that survives a trip through JSON
 */
public interface Job<R> extends Serializable {
  /** Does the work. */
  R run(JobContext context);

  /** The class of the result. */
  Class<R> resultType();

  /** Whether the job keeps all of a context's threads busy. If not, several run side by side. */
  default boolean isParallel() {
    return false;
  }
}
