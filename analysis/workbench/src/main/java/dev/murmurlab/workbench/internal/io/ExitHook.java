package dev.murmurlab.workbench.internal.io;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/** Tidies up once: when it is closed, or when a signal ends the JVM before that. */
public final class ExitHook implements AutoCloseable {
  private final Runnable tidy;
  private final Thread hook = new Thread(this::tidyOnce, "murmurlab-exit");
  private boolean tidied;

  /** Does not return if the JVM is ending already, since nothing may be begun then. */
  public ExitHook(Runnable tidy) {
    this.tidy = tidy;
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException ending) {
      awaitTheEnd();
    }
  }

  /** A step that changes what there is to tidy. */
  @FunctionalInterface
  public interface Step {
    /** Takes the step. */
    void take() throws IOException;
  }

  /**
   * Takes a step whole before the tidying. After it, the JVM is ending, and this waits for that.
   */
  public void before(Step step) throws IOException {
    synchronized (this) {
      if (!tidied) {
        step.take();
        return;
      }
    }
    awaitTheEnd();
  }

  @Override
  public void close() {
    tidyOnce();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ending) {
      // The hook has nothing left to do.
    }
  }

  private synchronized void tidyOnce() {
    if (!tidied) {
      tidied = true;
      tidy.run();
    }
  }

  private static void awaitTheEnd() {
    while (true) {
      LockSupport.park();
    }
  }
}
