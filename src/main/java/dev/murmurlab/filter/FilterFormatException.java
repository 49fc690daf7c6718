package dev.murmurlab.filter;

import java.io.IOException;

/**
 * Says that bytes cannot be opened as a filter: they are cut short, damaged, not a filter, from a
 * newer release, or made with a hash that the reader was not given.
 */
public final class FilterFormatException extends IOException {
  private static final long serialVersionUID = 1;

  FilterFormatException(String message) {
    super(message);
  }
}
