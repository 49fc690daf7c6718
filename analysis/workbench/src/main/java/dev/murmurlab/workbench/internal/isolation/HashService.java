package dev.murmurlab.workbench.internal.isolation;

import java.io.Serializable;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Work that calls a hash, in a form that can be sent to another JVM.
 *
 * @param <Q> a question
 * @param <R> its answer
 */
public interface HashService<Q extends Serializable, R extends Serializable> extends Serializable {
  /** Loads the hash, and returns what answers questions. Users' code runs under the watch. */
  Function<Q, R> start(HangWatch watch, DoubleConsumer progress);
}
