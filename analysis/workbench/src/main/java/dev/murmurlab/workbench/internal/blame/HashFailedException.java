package dev.murmurlab.workbench.internal.blame;

import java.lang.reflect.InvocationTargetException;

/** A user's hash threw, hung, exited or crashed. */
public final class HashFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reason is one line, such as "the hash crashed with SIGSEGV". */
  public HashFailedException(String reason) {
    super(reason);
  }

  /** Marks what the user's code threw. */
  public static HashFailedException threw(Throwable thrown) {
    if (thrown instanceof HashFailedException marked) {
      return marked;
    }
    // Java wraps what an initializer or a reflected call throws, with a trace that starts in the
    // JDK.
    Throwable real = thrown;
    while ((real instanceof ExceptionInInitializerError
            || real instanceof InvocationTargetException
            || (real instanceof NoClassDefFoundError
                && real.getCause() instanceof ExceptionInInitializerError))
        && real.getCause() != null) {
      real = real.getCause();
    }
    StackTraceElement[] trace = real.getStackTrace();
    return new HashFailedException(
        "the hash threw " + real + (trace.length == 0 ? "" : " at " + trace[0]));
  }
}
