package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.UserKeys;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Runs jobs. This is all that differs between a run on one machine and a run on a cluster. */
public interface Workers {
  /** The jobs' results, in the jobs' order. {@code progress} takes the fraction that is done. */
  <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress);

  /** Makes the workers of one run. */
  @FunctionalInterface
  interface Factory {
    /** Workers whose contexts have the user's keys. {@code threads} is the user's wish for here. */
    Workers create(@Nullable UserKeys keys, int threads);
  }
}
