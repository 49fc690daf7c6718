package dev.murmurlab.workbench.internal.isolation;

import java.io.Serializable;
import java.util.function.DoubleConsumer;

/** A running {@link HashService}. Closing it ends its child JVM, if it has one. */
public interface HashSession<Q extends Serializable, R extends Serializable> extends AutoCloseable {
  /**
   * Waits for an answer. The session is of no more use after a failure.
   *
   * @throws HashFailedException if a user's hash threw, hung, exited or crashed
   */
  R ask(Q question);

  @Override
  default void close() {}

  /** Starts a service: in a child JVM if it runs a user's code, and here if only ours. */
  static <Q extends Serializable, R extends Serializable> HashSession<Q, R> open(
      HashService<Q, R> service, boolean runsUsersCode, DoubleConsumer progress) {
    return runsUsersCode
        ? new ChildSession<>(service, progress)
        : service.start(new HangWatch(), progress)::apply;
  }
}
