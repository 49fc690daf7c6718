package dev.murmurlab.workbench.internal.candidate;

/** Marks what a user's method threw, which is neither bad input nor a fault of Murmurlab's. */
public final class HashThrewException extends RuntimeException {
  private static final long serialVersionUID = 1;

  HashThrewException(Throwable thrown) {
    super(describe(thrown), thrown);
  }

  private static String describe(Throwable thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    return thrown + (trace.length == 0 ? "" : " at " + trace[0]);
  }

  /** Reads as what the method threw, since this class's name would tell its author nothing. */
  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return String.valueOf(getMessage());
  }
}
