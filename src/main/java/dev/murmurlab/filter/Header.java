package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.murmurlab.filter.engine.BlockedShape;
import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.engine.ScatteredShape;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;
import dev.murmurlab.filter.internal.ribbon.RibbonShape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * All of a filter but its bits, and the first {@link #BYTES} bytes of its stored form, which
 * docs/filter-format.md draws.
 *
 * @param capacity the number of keys that it was sized for, which a static filter holds exactly
 */
record Header(Geometry geometry, KeyHasher hasher, long capacity, double targetFpp) {
  static final int BYTES = 112;

  private static final int VERSION = 1;
  private static final int BLOCKED = 1;
  private static final int SCATTERED = 2;
  private static final int MAGIC_BYTES = 8;
  private static final int GEOMETRY_BYTES = 10;
  private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

  long bodyBytes() {
    return geometry.bits() / Byte.SIZE;
  }

  long storedBytes() {
    return BYTES + bodyBytes() + Integer.BYTES;
  }

  byte[] encode() {
    ByteBuffer out = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.put(FilterKind.of(geometry).magic()).putShort((short) VERSION);
    if (geometry instanceof Shape shape) {
      out.put((byte) (shape instanceof BlockedShape ? BLOCKED : SCATTERED))
          .put((byte) shape.probes())
          .putInt(shape.grid().rows())
          .putInt(shape.grid().columns());
    } else {
      RibbonShape ribbon = (RibbonShape) geometry;
      out.put((byte) ribbon.layers())
          .put((byte) ribbon.columns())
          .putInt(ribbon.words())
          .putInt(ribbon.narrowShare());
    }
    out.putLong(hasher.seed())
        .putLong(capacity)
        .putDouble(targetFpp)
        .put(Arrays.copyOf(hasher.id().getBytes(US_ASCII), KeyHasher.LONGEST_ID));
    return out.putInt(checksum(out.array())).array();
  }

  /**
   * Reads a header.
   *
   * @param bytes the input's first {@link #BYTES} bytes, or all of it if it is shorter
   * @param wanted the kind that the caller needs, or null for either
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
    ByteBuffer geometry = in.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    in.position(in.position() + GEOMETRY_BYTES);
    long seed = in.getLong();
    long capacity = in.getLong();
    double targetFpp = in.getDouble();
    // Trimming drops the zeros that pad the id.
    String id = new String(bytes, in.position(), KeyHasher.LONGEST_ID, US_ASCII).trim();
    try {
      Sizing.requireDeliverable(
          kind == FilterKind.STATIC && capacity == 0 ? 1 : capacity, targetFpp);
      return new Header(
          kind == FilterKind.GRID ? shape(geometry) : ribbon(geometry),
          KeyHasher.stored(id, own).withSeed(seed),
          capacity,
          targetFpp);
    } catch (IllegalArgumentException e) {
      throw new FilterFormatException("the filter's header is invalid: " + e.getMessage());
    }
  }

  private static FilterKind kind(byte[] bytes) throws FilterFormatException {
    if (bytes.length == 0) {
      throw new FilterFormatException("not a Murmurlab filter: it is empty");
    }
    int present = Math.min(bytes.length, MAGIC_BYTES);
    for (FilterKind kind : FilterKind.values()) {
      if (Arrays.equals(bytes, 0, present, kind.magic(), 0, present)) {
        return kind;
      }
    }
    throw new FilterFormatException("not a Murmurlab filter: the magic number is missing");
  }

  /** Checks the version and the checksum, and returns the fields after the version. */
  private static ByteBuffer verified(byte[] bytes) throws FilterFormatException {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    in.position(Math.min(bytes.length, MAGIC_BYTES));
    // The version comes before the rest, because another version may have another header.
    int version = in.remaining() < Short.BYTES ? VERSION : Short.toUnsignedInt(in.getShort());
    if (version != VERSION) {
      throw new FilterFormatException(
          "the filter is damaged or from a newer release: its format version is %s, not %s"
              .formatted(version, VERSION));
    }
    if (bytes.length < BYTES) {
      throw new FilterFormatException(
          "the filter is cut short: it ends in its header, after " + bytes.length + " bytes");
    }
    if (in.getInt(CHECKED_BYTES) != checksum(bytes)) {
      throw new FilterFormatException("the filter is damaged: its header fails its checksum");
    }
    return in;
  }

  private static RibbonShape ribbon(ByteBuffer in) {
    return new RibbonShape(
        Byte.toUnsignedInt(in.get()), Byte.toUnsignedInt(in.get()), in.getInt(), in.getInt());
  }

  private static Shape shape(ByteBuffer in) {
    int layout = Byte.toUnsignedInt(in.get());
    int probes = Byte.toUnsignedInt(in.get());
    PrimeGrid grid = PrimeGrid.of(in.getInt(), in.getInt());
    return switch (layout) {
      case BLOCKED -> new BlockedShape(grid, probes);
      case SCATTERED -> new ScatteredShape(grid, probes);
      default -> throw new IllegalArgumentException("the layout is 1 or 2, not " + layout);
    };
  }

  private static int checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, CHECKED_BYTES);
    return (int) crc.getValue();
  }
}
