package dev.murmurlab.workbench.internal.blame;

import java.io.IOException;

/** The input was sound, but the machine could not do what it asked. */
public final class MachineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The message is one line that names what could not be done. */
  public MachineException(String message) {
    super(message);
  }

  /** {@code action} is what failed, such as "write out/report.html". */
  public MachineException(String action, IOException cause) {
    super("cannot " + action + ": " + FailureText.reason(cause), cause);
  }
}
