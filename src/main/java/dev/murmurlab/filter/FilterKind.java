package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.internal.cuckoo.CuckooShape;
import dev.murmurlab.filter.internal.ribbon.RibbonShape;
import java.nio.ByteBuffer;
import java.util.function.Function;

/**
 * The kinds of filter, which a stored one tells by a letter of its magic number and its version.
 */
enum FilterKind {
  GRID(Shape.LETTER, Shape.LETTER, 1, "GridFilter", Shape::decode, GridFilter::new),
  STATIC(
      RibbonShape.LETTER,
      RibbonShape.LETTER,
      1,
      "StaticFilter",
      RibbonShape::decode,
      StaticFilter::new),

  /**
   * Stored as a later version of a grid filter, so that readers without this kind say that it is
   * from a newer release.
   */
  DYNAMIC(
      CuckooShape.LETTER,
      Shape.LETTER,
      3,
      "DynamicFilter",
      CuckooShape::decode,
      DynamicFilter::new);

  final byte letter;
  private final byte magicLetter;
  final int firstVersion;
  final String className;

  @SuppressWarnings("ImmutableEnumChecker") // It captures nothing.
  final Function<ByteBuffer, Geometry> decoder;

  @SuppressWarnings("ImmutableEnumChecker") // It captures nothing.
  final Function<FilterState, MembershipFilter> constructor;

  FilterKind(
      byte letter,
      byte magicLetter,
      int firstVersion,
      String className,
      Function<ByteBuffer, Geometry> decoder,
      Function<FilterState, MembershipFilter> constructor) {
    this.letter = letter;
    this.magicLetter = magicLetter;
    this.firstVersion = firstVersion;
    this.className = className;
    this.decoder = decoder;
    this.constructor = constructor;
  }

  static FilterKind of(Geometry geometry) {
    for (FilterKind kind : values()) {
      if (kind.letter == geometry.letter()) {
        return kind;
      }
    }
    throw new AssertionError(geometry);
  }

  /** The high first byte and the line end are there to be spoilt by a transfer as text. */
  byte[] magic() {
    return new byte[] {(byte) 0x89, 'G', 'R', 'I', 'D', magicLetter, '\r', '\n'};
  }
}
