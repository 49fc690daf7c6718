package dev.murmurlab.workbench.internal.cli.command;

/** The exit statuses, which scripts rely on. */
public final class ExitStatus {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;
  public static final int INCOMPLETE = 3;

  private ExitStatus() {}
}
