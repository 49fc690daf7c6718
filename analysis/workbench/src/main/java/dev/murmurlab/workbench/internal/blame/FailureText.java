package dev.murmurlab.workbench.internal.blame;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts exceptions into words. The JDK's file exceptions often hold nothing but a path. */
public final class FailureText {
  private FailureText() {}

  /** One line for the user: the file, where there is one, and the reason. */
  public static String describe(Throwable failure) {
    String file = failure instanceof FileSystemException e ? e.getFile() + ": " : "";
    return MessageText.oneLine(file + reason(failure));
  }

  /** The reason alone. */
  public static String reason(Throwable failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
  }
}
