package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.murmurlab.filter.engine.BlockedShape;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.engine.ScatteredShape;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * All of a filter but its bits, and the first {@link #BYTES} bytes of its stored form, which
 * docs/filter-format.md draws.
 */
record Header(Shape shape, KeyHasher hasher, long capacity, double targetFpp) {
  static final int BYTES = 112;

  /** The high first byte and the line end are there to be spoilt by a transfer as text. */
  private static final byte[] MAGIC = {(byte) 0x89, 'G', 'R', 'I', 'D', 'B', '\r', '\n'};

  private static final int VERSION = 1;
  private static final int BLOCKED = 1;
  private static final int SCATTERED = 2;
  private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

  Layout layout() {
    return shape instanceof BlockedShape ? Layout.BLOCKED : Layout.SCATTERED;
  }

  /** Refuses a filter that puts keys on other bits than this one does. */
  void requireSameBitsAs(Header other) {
    requireSame("layout", layout(), other.layout());
    requireSame("shape", shape.grid(), other.shape.grid());
    requireSame("number of probes", shape.probes(), other.shape.probes());
    requireSame("hash", hasher.id(), other.hasher.id());
    requireSame("seed", hasher.seed(), other.hasher.seed());
  }

  private static void requireSame(String field, Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      throw new IllegalArgumentException(
          "cannot unite filters that differ in " + field + ": " + ours + " and " + theirs);
    }
  }

  byte[] encode() {
    ByteBuffer out = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.put(MAGIC)
        .putShort((short) VERSION)
        .put((byte) (layout() == Layout.BLOCKED ? BLOCKED : SCATTERED))
        .put((byte) shape.probes())
        .putInt(shape.grid().rows())
        .putInt(shape.grid().columns())
        .putLong(hasher.seed())
        .putLong(capacity)
        .putDouble(targetFpp)
        .put(Arrays.copyOf(hasher.id().getBytes(US_ASCII), KeyHasher.LONGEST_ID));
    return out.putInt(checksum(out.array())).array();
  }

  /**
   * Reads a header.
   *
   * @param bytes the input's first {@link #BYTES} bytes, or all of it if it is shorter
   * @param own the user's own hash, if they gave one
   */
  static Header decode(byte[] bytes, @Nullable KeyHasher own) throws FilterFormatException {
    ByteBuffer in = verified(bytes);
    int layout = Byte.toUnsignedInt(in.get());
    int probes = Byte.toUnsignedInt(in.get());
    int rows = in.getInt();
    int columns = in.getInt();
    long seed = in.getLong();
    long capacity = in.getLong();
    double targetFpp = in.getDouble();
    // Trimming drops the zeros that pad the id.
    String id = new String(bytes, in.position(), KeyHasher.LONGEST_ID, US_ASCII).trim();
    try {
      Sizing.requireDeliverable(capacity, targetFpp);
      Shape shape = shape(layout, PrimeGrid.of(rows, columns), probes);
      return new Header(shape, KeyHasher.stored(id, own).withSeed(seed), capacity, targetFpp);
    } catch (IllegalArgumentException e) {
      throw new FilterFormatException("the filter's header is invalid: " + e.getMessage());
    }
  }

  /** Checks the magic number, version and checksum, and returns the fields after the version. */
  private static ByteBuffer verified(byte[] bytes) throws FilterFormatException {
    if (bytes.length == 0) {
      throw new FilterFormatException("not a Murmurlab filter: it is empty");
    }
    int present = Math.min(bytes.length, MAGIC.length);
    if (!Arrays.equals(bytes, 0, present, MAGIC, 0, present)) {
      throw new FilterFormatException("not a Murmurlab filter: the magic number is missing");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(present);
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

  private static Shape shape(int layout, PrimeGrid grid, int probes) {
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
