package dev.murmurlab.variants;

/** A fault in a variant, space or mixer. The message is one line: file, line and cause. */
public final class VariantException extends IllegalArgumentException {
  /** Puts the message on one line. */
  public VariantException(String message) {
    super(message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " "));
  }
}
