package dev.murmurlab.workbench.internal.paper;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Runs the untimed parts of the experiment on all cores. */
final class Parallel {
  private Parallel() {}

  /** Maps the inputs, keeping their order, and reports the fraction done. */
  static <T, R> List<R> map(List<T> inputs, Function<T, R> work, DoubleConsumer progress) {
    AtomicInteger done = new AtomicInteger();
    return inputs.parallelStream()
        .map(
            input -> {
              R result = work.apply(input);
              progress.accept((double) done.incrementAndGet() / inputs.size());
              return result;
            })
        .toList();
  }
}
