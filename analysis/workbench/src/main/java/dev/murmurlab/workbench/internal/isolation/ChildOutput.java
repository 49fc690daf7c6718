package dev.murmurlab.workbench.internal.isolation;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.workbench.internal.blame.Blame;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Passes what a child JVM prints to our standard error, where it cannot mix with results. A dying
 * JVM's long report is held back, and only its cause is kept.
 */
final class ChildOutput {
  private static final String CRASH = "# A fatal error has been detected";
  private static final String NO_MEMORY = "Terminating due to java.lang.OutOfMemoryError";
  private static final Pattern SIGNAL = Pattern.compile("#\\s+(SIG[A-Z]+|EXCEPTION_\\w+) .*");

  /** A shell's way, and Java's, of giving a signal as an exit status. */
  private static final int SIGNALLED = 128;

  private static final Map<Integer, String> SIGNALS =
      Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

  private final Thread reader;
  private volatile @Nullable String cause;

  ChildOutput(Process child) {
    reader = new Thread(() -> read(child), "murmurlab-child-output");
    reader.setDaemon(true);
    reader.start();
  }

  /** Waits for the last lines of a child that has ended. */
  void drain() {
    Uninterruptibles.joinUninterruptibly(reader, Duration.ofSeconds(2));
  }

  /** Why the child ended by itself, with that exit status. */
  String causeOfDeath(int status) {
    drain();
    String told = cause;
    if (told != null) {
      return told;
    }
    String signal = SIGNALS.get(status - SIGNALLED);
    return signal != null
        ? "the hash crashed with " + signal
        : "the hash exited with status " + status;
  }

  private void read(Process child) {
    try (BufferedReader lines = child.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        take(line);
      }
    } catch (IOException closed) {
      // The child is gone, and so is whatever else it printed.
    }
  }

  private void take(String line) {
    Matcher signal = SIGNAL.matcher(line);
    if (line.startsWith(CRASH)) {
      cause = "the hash crashed";
    } else if (line.startsWith(NO_MEMORY)) {
      cause = "the hash's JVM ran " + Blame.explain(new OutOfMemoryError());
    } else if (cause != null && signal.matches()) {
      cause = "the hash crashed with " + signal.group(1);
    } else if (cause == null && !line.equals("#")) {
      System.err.println(line);
    }
  }
}
