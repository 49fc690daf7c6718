package dev.murmurlab.workbench.internal.blame;

import com.google.errorprone.annotations.FormatMethod;
import java.util.function.Supplier;

/**
 * An argument or a file that the user gave breaks a rule. Any other {@link
 * IllegalArgumentException} is a fault of ours.
 */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The message is one line that names the value and the rule. */
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Refuses the input unless it keeps a rule. The message is a format for the values. */
  @FormatMethod
  public static void require(boolean kept, String message, Object... values) {
    if (!kept) {
      throw new InputException(String.format(message, values));
    }
  }

  /** Makes a call that hands the user's values to a library, whose refusal is then the input's. */
  public static <T> T ifRefused(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw new InputException(FailureText.reason(e), e);
    }
  }
}
