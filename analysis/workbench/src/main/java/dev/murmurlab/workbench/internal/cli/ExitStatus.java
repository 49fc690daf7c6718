package dev.murmurlab.workbench.internal.cli;

/** The exit statuses, which scripts rely on. */
final class ExitStatus {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int INCOMPLETE = 3;

  private ExitStatus() {}
}
