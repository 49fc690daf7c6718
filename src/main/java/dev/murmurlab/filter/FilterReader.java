package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.WordArray;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Opens a filter's stored form, and checks all of it first.
 *
 * @param kind the kind that the caller needs, or null for any
 * @param own the user's own hash, if they gave one
 */
record FilterReader(@Nullable FilterKind kind, @Nullable KeyHasher own) {
  /**
   * A stream has no length to check its header against, so the words are allocated only once it has
   * delivered one part in this many. That bounds both what a false header can make us allocate and
   * the copy that is held meanwhile.
   */
  private static final int PARTS = 8;

  /** Gives a view of some bytes of a stored filter. */
  @FunctionalInterface
  private interface Slicer {
    ByteBuffer slice(long offset, int length) throws IOException;
  }

  FilterState read(InputStream in) throws IOException {
    Header header = header(in);
    return new Body(header, in).read(header.bodyBytes() / PARTS);
  }

  FilterState read(Path file) throws IOException {
    refuseFolder(file);
    try (InputStream in = Files.newInputStream(file)) {
      if (!Files.isRegularFile(file)) {
        return readPipe(in);
      }
      long length = Files.size(file);
      Header header = header(in);
      requireLength(header, length);
      return new Body(header, in).read(0);
    }
  }

  /** Ignoring a second filter, as from {@code <(cat *.filter)}, would lose its keys in silence. */
  private FilterState readPipe(InputStream in) throws IOException {
    FilterState filter = read(in);
    if (in.read() >= 0) {
      throw new FilterFormatException(
          "the filter is damaged, or joined to another: more bytes follow its %s"
              .formatted(filter.header.storedBytes()));
    }
    return filter;
  }

  FilterState wrap(ByteBuffer buffer) throws IOException {
    ByteBuffer bytes = buffer.slice();
    return view(bytes.remaining(), (offset, length) -> bytes.slice((int) offset, length));
  }

  FilterState map(Path file) throws IOException {
    refuseFolder(file);
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "only a regular file can be mapped");
    }
    try (FileChannel channel = FileChannel.open(file)) {
      return view(
          channel.size(),
          (offset, length) -> channel.map(FileChannel.MapMode.READ_ONLY, offset, length));
    }
  }

  private FilterState view(long length, Slicer bytes) throws IOException {
    byte[] start = new byte[(int) Math.min(length, Header.BYTES)];
    bytes.slice(0, start.length).get(start);
    Header header = header(start);
    requireLength(header, length);
    int words = header.geometry().words();
    LongBuffer[] segments = new LongBuffer[words / WordArray.SEGMENT + 1];
    CRC32C crc = new CRC32C();
    for (int i = 0; i < segments.length; i++) {
      long first = (long) i * WordArray.SEGMENT;
      int count = (int) Math.min(WordArray.SEGMENT, words - first);
      ByteBuffer segment = bytes.slice(Header.BYTES + first * Long.BYTES, count * Long.BYTES);
      segments[i] = segment.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
      crc.update(segment);
    }
    ByteBuffer checksum = bytes.slice(length - Integer.BYTES, Integer.BYTES);
    return checked(header, WordArray.over(segments), crc, checksum);
  }

  /** On Java 21, {@code readNBytes(int)} seeks, which fails on a pipe. */
  private Header header(InputStream in) throws IOException {
    byte[] bytes = new byte[Header.BYTES];
    return header(Arrays.copyOf(bytes, in.readNBytes(bytes, 0, bytes.length)));
  }

  private Header header(byte[] bytes) throws FilterFormatException {
    return Header.decode(bytes, kind, own);
  }

  private static void refuseFolder(Path file) throws FileSystemException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder, not a filter file");
    }
  }

  private static void requireLength(Header header, long length) throws FilterFormatException {
    if (length < header.storedBytes()) {
      throw cutShort(header, length);
    }
    if (length > header.storedBytes()) {
      throw new FilterFormatException(
          "the filter is damaged: it should have %s bytes, and has %s"
              .formatted(header.storedBytes(), length));
    }
  }

  private static FilterFormatException cutShort(Header header, long length) {
    return new FilterFormatException(
        "the filter is cut short: it ends after %s of its %s bytes"
            .formatted(length, header.storedBytes()));
  }

  private static FilterState checked(
      Header header, WordArray words, CRC32C crc, ByteBuffer checksum)
      throws FilterFormatException {
    if (checksum.order(ByteOrder.LITTLE_ENDIAN).getInt() != (int) crc.getValue()) {
      throw new FilterFormatException("the filter is damaged: its bits fail their checksum");
    }
    try {
      return new FilterState(header, header.geometry().open(words));
    } catch (IllegalArgumentException e) {
      throw new FilterFormatException("the filter is invalid: " + e.getMessage());
    }
  }

  /** Reads what follows a header, and not a byte more. */
  @SuppressWarnings("ByteBufferBackingArray") // Every chunk is allocated whole.
  private static final class Body {
    private final Header header;
    private final InputStream in;
    private final CRC32C crc = new CRC32C();
    private long bytesRead;

    Body(Header header, InputStream in) {
      this.header = header;
      this.in = in;
    }

    FilterState read(long bytesBeforeAllocating) throws IOException {
      Queue<LongBuffer> early = new ArrayDeque<>();
      while (bytesRead < bytesBeforeAllocating) {
        early.add(nextWords(FilterWriter.newChunk(header)));
      }
      WordArray words = WordArray.allocate(header.geometry().words());
      LongBuffer target = words.buffer();
      while (!early.isEmpty()) {
        target.put(early.remove());
      }
      ByteBuffer chunk = FilterWriter.newChunk(header);
      while (target.hasRemaining()) {
        target.put(nextWords(chunk));
      }
      return checked(header, words, crc, next(chunk, Integer.BYTES));
    }

    private LongBuffer nextWords(ByteBuffer chunk) throws IOException {
      int length = (int) Math.min(chunk.capacity(), header.bodyBytes() - bytesRead);
      LongBuffer words = next(chunk, length).asLongBuffer();
      crc.update(chunk.array(), 0, length);
      return words;
    }

    private ByteBuffer next(ByteBuffer chunk, int length) throws IOException {
      int count = in.readNBytes(chunk.array(), 0, length);
      bytesRead += count;
      if (count < length) {
        throw cutShort(header, Header.BYTES + bytesRead);
      }
      return chunk.limit(length);
    }
  }
}
