package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.Shape;

/** The kinds of filter, which a stored one tells by a letter of its magic number. */
enum FilterKind {
  GRID('B', "GridFilter"),
  STATIC('S', "StaticFilter");

  private final byte letter;
  final String className;

  FilterKind(char letter, String className) {
    this.letter = (byte) letter;
    this.className = className;
  }

  static FilterKind of(Geometry geometry) {
    return geometry instanceof Shape ? GRID : STATIC;
  }

  /** The high first byte and the line end are there to be spoilt by a transfer as text. */
  byte[] magic() {
    return new byte[] {(byte) 0x89, 'G', 'R', 'I', 'D', letter, '\r', '\n'};
  }
}
