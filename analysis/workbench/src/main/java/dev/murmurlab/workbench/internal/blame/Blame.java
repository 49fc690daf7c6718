package dev.murmurlab.workbench.internal.blame;

import com.google.common.base.Throwables;
import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.variants.VariantException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;

/** Whose failure it is. The exit status and the message follow from that, and from nothing else. */
public enum Blame {
  /** An argument or a file that the user gave. */
  INPUT,
  /** A user's hash, which threw, hung, exited or crashed. */
  HASH,
  /** A full disk, a closed pipe, or too little memory. */
  MACHINE,
  /** A fault in Murmurlab. */
  OURS;

  /** Whose failure this is. A marked cause decides, however deeply a library has wrapped it. */
  public static Blame of(Throwable failure) {
    for (Throwable link = failure; link != null; link = link.getCause()) {
      if (link instanceof HashFailedException) {
        return HASH;
      }
      if (link instanceof MachineException || link instanceof OutOfMemoryError) {
        return MACHINE;
      }
    }
    // A plain IllegalArgumentException is a call of ours that broke a rule of ours.
    return failure instanceof InputException
            || failure instanceof VariantException
            || failure instanceof RefusedRunException
            || failure instanceof InvalidPathException
            || failure instanceof IOException
            || failure instanceof UncheckedIOException
        ? INPUT
        : OURS;
  }

  /** One line for the user or, for a fault of ours, the trace that a bug report needs. */
  public static String explain(Throwable failure) {
    if (of(failure) == OURS) {
      return "this is a fault in Murmurlab, not in your hash or your input; please report it:\n"
          + Throwables.getStackTraceAsString(failure).stripTrailing();
    }
    for (Throwable link = failure; link != null; link = link.getCause()) {
      if (link instanceof HashFailedException || link instanceof MachineException) {
        return FailureText.describe(link);
      }
      if (link instanceof OutOfMemoryError) {
        return outOfMemory();
      }
    }
    return FailureText.describe(
        failure instanceof UncheckedIOException
            ? Objects.requireNonNull(failure.getCause())
            : failure);
  }

  private static String outOfMemory() {
    return "out of memory in a heap of %d MiB; give Java more with -Xmx, in JAVA_OPTS for the launcher"
        .formatted(Runtime.getRuntime().maxMemory() >> 20);
  }
}
