package dev.murmurlab.workbench.internal.isolation;

import com.google.common.base.Throwables;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import java.io.Serializable;

/** What a child JVM tells its parent. */
sealed interface ChildMessage extends Serializable {
  /** Sent every second, so that silence means that the whole JVM has stopped. */
  record Alive() implements ChildMessage {}

  record Advanced(double fraction) implements ChildMessage {}

  record Answered(Serializable answer) implements ChildMessage {}

  /** A failure as text, since its exception's class may be one that only the child has. */
  record Failed(Blame blame, String text) implements ChildMessage {
    static Failed of(Throwable failure) {
      Blame blame = Blame.of(failure);
      return new Failed(
          blame,
          blame == Blame.OURS ? Throwables.getStackTraceAsString(failure) : Blame.explain(failure));
    }

    RuntimeException toException() {
      return switch (blame) {
        case INPUT -> new InputException(text);
        case HASH -> new HashFailedException(text);
        case MACHINE -> new MachineException(text);
        case OURS -> new IllegalStateException("in a child JVM: " + text);
      };
    }
  }
}
