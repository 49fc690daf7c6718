package dev.murmurlab.filter;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.murmurlab.filter.engine.WordArray;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;
import java.util.zip.CRC32C;

/** Writes a filter's stored form: the header, the words, and a checksum of the words. */
final class FilterWriter {
  private static final int CHUNK_BYTES = 1 << 16;
  private static final int MOST_LINKS = 40;

  private FilterWriter() {}

  @SuppressWarnings("ByteBufferBackingArray") // The chunk is allocated whole.
  static void write(Header described, Iterable<LongBuffer> words, OutputStream out)
      throws IOException {
    long total = 0;
    for (LongBuffer piece : words) {
      total += piece.remaining();
    }
    if (total > WordArray.MAX_WORDS) {
      throw new IOException("a stored filter takes at most 16 GiB, not " + 8 * total + " bytes");
    }
    Header header = described.withWords((int) total);
    out.write(header.encode());
    ByteBuffer chunk = newChunk(header);
    LongBuffer waiting = chunk.asLongBuffer();
    CRC32C crc = new CRC32C();
    for (LongBuffer piece : words) {
      for (int from = piece.position(), count; from < piece.limit(); from += count) {
        count = Math.min(piece.limit() - from, waiting.remaining());
        waiting.put(piece.slice(from, count));
        total -= count;
        if (!waiting.hasRemaining() || total == 0) {
          // The checksum is of the copy, so it holds even while other threads add keys.
          crc.update(chunk.array(), 0, waiting.position() * Long.BYTES);
          out.write(chunk.array(), 0, waiting.position() * Long.BYTES);
          waiting.clear();
        }
      }
    }
    out.write(chunk.putInt((int) crc.getValue()).array(), 0, Integer.BYTES);
  }

  /** Writes a draft beside the file, and renames it. */
  static void replace(Path file, FilterState filter) throws IOException {
    Path target = file;
    for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(target); links++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    boolean exists = Files.exists(file);
    if (Files.isSymbolicLink(target) || (exists && !Files.isRegularFile(target))) {
      throw new FileSystemException(file.toString(), null, "only a regular file can be replaced");
    }
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (exists) {
          copyAccess(target, draft);
        }
        filter.write(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAccess(Path old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null) {
      PosixFileAttributes before = Files.readAttributes(old, PosixFileAttributes.class);
      view.setPermissions(before.permissions());
      try {
        view.setGroup(before.group());
        view.setOwner(before.owner());
      } catch (FileSystemException notAllowed) {
        // Only root may give a file away, and only a member may choose its group.
      }
    }
  }

  /** Returns room for some of a filter's words, or for its checksum. */
  static ByteBuffer newChunk(Header header) {
    int bytes = (int) Math.min(CHUNK_BYTES, header.bodyBytes() + Long.BYTES);
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
