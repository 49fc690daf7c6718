package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.blame.InputException;
import picocli.CommandLine.Option;

/** The option of every command that works on several cores. */
public final class ThreadsOption {
  private static final int MOST = 4096;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use (default: all cores).")
  private int threads = Runtime.getRuntime().availableProcessors();

  public int count() {
    if (threads < 1 || threads > MOST) {
      throw new InputException("--threads is " + threads + ", and must be from 1 to " + MOST);
    }
    return threads;
  }
}
