package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.Sizing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * All of a filter but its bits, and the first {@link #BYTES} bytes of its stored form, which
 * docs/filter-format.md draws.
 *
 * @param capacity the number of keys that it was sized for, which a static filter holds exactly
 * @param notation how its keys were read, if that is on record
 */
record Header(
    Geometry geometry,
    KeyHasher hasher,
    long capacity,
    double targetFpp,
    @Nullable KeyNotation notation) {
  static final int BYTES = 112;

  private static final int MAGIC_BYTES = 8;
  private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

  /** The last byte of the id's padding, where older readers skip any control character. */
  private static final int NOTATION_AT = CHECKED_BYTES - 1;

  /** The capacity's top byte holds the width of a hash that is mixed. */
  private static final int WIDTH_SHIFT = 56;

  Header with(KeyNotation read) {
    if (hasher.id().length() == KeyHasher.LONGEST_ID) {
      throw new IllegalArgumentException(
          "a hash id of 64 characters leaves no room to record the keys' notation");
    }
    return new Header(geometry, hasher, capacity, targetFpp, read);
  }

  Header withWords(int count) {
    return new Header(geometry.withWords(count), hasher, capacity, targetFpp, notation);
  }

  long bodyBytes() {
    return geometry.bits() / Byte.SIZE;
  }

  long storedBytes() {
    return BYTES + bodyBytes() + Integer.BYTES;
  }

  byte[] encode() {
    ByteBuffer out = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    FilterKind kind = FilterKind.of(geometry);
    // A kind's second version is only for a user's hash, so older readers open all other filters.
    out.put(kind.magic()).putShort((short) (kind.firstVersion + (hasher.isMixed() ? 1 : 0)));
    geometry.encode(out);
    out.putLong(hasher.seed())
        .putLong(capacity | (hasher.isMixed() ? (long) hasher.width() << WIDTH_SHIFT : 0))
        .putDouble(targetFpp)
        .put(Arrays.copyOf(hasher.id().getBytes(US_ASCII), KeyHasher.LONGEST_ID));
    if (notation != null) {
      out.put(NOTATION_AT, (byte) (Arrays.asList(KeyNotation.values()).indexOf(notation) + 1));
    }
    return out.putInt(checksum(out.array())).array();
  }

  /**
   * Reads a header.
   *
   * @param bytes the input's first {@link #BYTES} bytes, or all of it if it is shorter
   * @param wanted the kind that the caller needs, or null for any
   * @param own the user's own hash, if they gave one
   */
  static Header decode(byte[] bytes, @Nullable FilterKind wanted, @Nullable KeyHasher own)
      throws FilterFormatException {
    FilterKind kind = kind(bytes);
    ByteBuffer in = verified(bytes);
    if (wanted != null && kind != wanted) {
      throw new FilterFormatException(
          "the filter is a %s, not a %s; open it with %s.readFrom"
              .formatted(kind.className, wanted.className, kind.className));
    }
    boolean mixed = in.getShort(MAGIC_BYTES) > kind.firstVersion;
    try {
      Geometry geometry = kind.decoder.apply(in);
      long seed = in.getLong();
      long capacity = in.getLong();
      double targetFpp = in.getDouble();
      // Trimming drops the zeros that pad the id, and the notation.
      String id = new String(bytes, in.position(), KeyHasher.LONGEST_ID, US_ASCII).trim();
      KeyHasher hasher = KeyHasher.stored(id, own).withSeed(seed);
      if (mixed) {
        hasher = hasher.mixed().withWidth((int) (capacity >>> WIDTH_SHIFT));
        capacity &= (1L << WIDTH_SHIFT) - 1;
      }
      Sizing.requireDeliverable(kind != FilterKind.GRID && capacity == 0 ? 1 : capacity, targetFpp);
      int code = bytes[NOTATION_AT];
      KeyNotation[] notations = KeyNotation.values();
      KeyNotation notation = code > 0 && code <= notations.length ? notations[code - 1] : null;
      return new Header(geometry, hasher, capacity, targetFpp, notation);
    } catch (IllegalArgumentException e) {
      throw new FilterFormatException("the filter's header is invalid: " + e.getMessage());
    }
  }

  private static FilterKind kind(byte[] bytes) throws FilterFormatException {
    if (bytes.length == 0) {
      throw new FilterFormatException("not a Murmurlab filter: it is empty");
    }
    int present = Math.min(bytes.length, MAGIC_BYTES);
    List<FilterKind> kinds =
        Stream.of(FilterKind.values())
            .filter(kind -> Arrays.equals(bytes, 0, present, kind.magic(), 0, present))
            .toList();
    if (kinds.isEmpty()) {
      throw new FilterFormatException("not a Murmurlab filter: the magic number is missing");
    }
    // The version comes before the rest, because another version may have another header.
    int version =
        bytes.length < MAGIC_BYTES + Short.BYTES
            ? 1
            : ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getChar(MAGIC_BYTES);
    for (FilterKind kind : kinds) {
      if (version == kind.firstVersion || version == kind.firstVersion + 1) {
        return kind;
      }
    }
    throw new FilterFormatException(
        "the filter is damaged or from a newer release: its format version is %s, which this one does not know"
            .formatted(version));
  }

  /** Checks the checksum, and returns the fields after the version. */
  private static ByteBuffer verified(byte[] bytes) throws FilterFormatException {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < BYTES) {
      throw new FilterFormatException(
          "the filter is cut short: it ends in its header, after " + bytes.length + " bytes");
    }
    if (in.getInt(CHECKED_BYTES) != checksum(bytes)) {
      throw new FilterFormatException("the filter is damaged: its header fails its checksum");
    }
    return in.position(MAGIC_BYTES + Short.BYTES);
  }

  private static int checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, CHECKED_BYTES);
    return (int) crc.getValue();
  }
}
