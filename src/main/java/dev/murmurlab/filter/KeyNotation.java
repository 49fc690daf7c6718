package dev.murmurlab.filter;

/**
 * How text was read to give a filter's keys. A saved filter can record it, so that a tool that
 * takes keys as text asks for them as they were added: the text 17 and the number 17 are different
 * keys.
 */
public enum KeyNotation {
  // A file stores the place in this list, from 1.

  /** A key is the text's UTF-8 bytes. */
  TEXT,
  /** A key is written as two hex digits a byte. */
  HEX,
  /** A key is a {@code long}, written as a number. */
  LONG
}
