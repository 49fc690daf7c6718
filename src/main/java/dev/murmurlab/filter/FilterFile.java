package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.Cells;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A filter's stored form: the header, the words, and a checksum of the words. */
record FilterFile(Header header, Cells cells) {
  private static final int CHUNK_BYTES = 1 << 16;

  /**
   * A stream has no length to check its header against, so the cells are allocated only once it has
   * delivered one part in this many. That bounds both what a false header can make us allocate and
   * the copy that is held meanwhile.
   */
  private static final int PARTS = 8;

  void write(OutputStream out) throws IOException {
    out.write(header.encode());
    LongBuffer words = cells.words();
    byte[] chunk = newChunk(header);
    CRC32C crc = new CRC32C();
    while (words.hasRemaining()) {
      int count = Math.min(words.remaining(), CHUNK_BYTES / Long.BYTES);
      littleEndian(chunk).asLongBuffer().put(0, words, words.position(), count);
      words.position(words.position() + count);
      // The checksum is of the copy, so it holds even while other threads add keys.
      crc.update(chunk, 0, count * Long.BYTES);
      out.write(chunk, 0, count * Long.BYTES);
    }
    littleEndian(chunk).putInt((int) crc.getValue());
    out.write(chunk, 0, Integer.BYTES);
  }

  static FilterFile read(InputStream in, @Nullable KeyHasher own) throws IOException {
    Header header = Header.decode(in.readNBytes(Header.BYTES), own);
    return new Body(header, in).read(bodyBytes(header) / PARTS);
  }

  static FilterFile read(Path file, @Nullable KeyHasher own) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      if (!Files.isRegularFile(file)) {
        return readPipe(in, own);
      }
      long length = Files.size(file);
      Header header = Header.decode(in.readNBytes(Header.BYTES), own);
      if (length < fileBytes(header)) {
        throw cutShort(header, length);
      }
      if (length > fileBytes(header)) {
        throw new FilterFormatException(
            "the filter is damaged: it should have %s bytes, and the file has %s"
                .formatted(fileBytes(header), length));
      }
      return new Body(header, in).read(0);
    }
  }

  /** Ignoring a second filter, as from {@code <(cat *.filter)}, would lose its keys in silence. */
  private static FilterFile readPipe(InputStream in, @Nullable KeyHasher own) throws IOException {
    FilterFile filter = read(in, own);
    if (in.read() >= 0) {
      throw new FilterFormatException(
          "the filter is damaged, or joined to another: more bytes follow its %s"
              .formatted(fileBytes(filter.header)));
    }
    return filter;
  }

  private static long bodyBytes(Header header) {
    return header.shape().bits() / Byte.SIZE;
  }

  private static long fileBytes(Header header) {
    return Header.BYTES + bodyBytes(header) + Integer.BYTES;
  }

  private static FilterFormatException cutShort(Header header, long length) {
    return new FilterFormatException(
        "the filter is cut short: it ends after %s of its %s bytes"
            .formatted(length, fileBytes(header)));
  }

  private static byte[] newChunk(Header header) {
    return new byte[(int) Math.min(CHUNK_BYTES, bodyBytes(header))];
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads what follows a header, and not a byte more. */
  private static final class Body {
    private final Header header;
    private final InputStream in;
    private final CRC32C crc = new CRC32C();
    private long bytesRead;

    Body(Header header, InputStream in) {
      this.header = header;
      this.in = in;
    }

    FilterFile read(long bytesBeforeAllocating) throws IOException {
      Queue<LongBuffer> early = new ArrayDeque<>();
      while (bytesRead < bytesBeforeAllocating) {
        early.add(nextWords(newChunk(header)));
      }
      Cells cells = Cells.allocate(header.shape(), /* singleWriter= */ false);
      LongBuffer words = cells.words();
      while (!early.isEmpty()) {
        words.put(early.remove());
      }
      byte[] chunk = newChunk(header);
      while (words.hasRemaining()) {
        words.put(nextWords(chunk));
      }
      if (next(chunk, Integer.BYTES).getInt() != (int) crc.getValue()) {
        throw new FilterFormatException("the filter is damaged: its bits fail their checksum");
      }
      return new FilterFile(header, cells);
    }

    private LongBuffer nextWords(byte[] chunk) throws IOException {
      int length = (int) Math.min(chunk.length, bodyBytes(header) - bytesRead);
      LongBuffer words = next(chunk, length).asLongBuffer();
      crc.update(chunk, 0, length);
      return words;
    }

    private ByteBuffer next(byte[] chunk, int length) throws IOException {
      int count = in.readNBytes(chunk, 0, length);
      bytesRead += count;
      if (count < length) {
        throw cutShort(header, Header.BYTES + bytesRead);
      }
      return littleEndian(chunk).limit(length);
    }
  }
}
