package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.WordArray;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/** Writes a filter's stored form: the header, the words, and a checksum of the words. */
final class FilterWriter {
  private FilterWriter() {}

  @SuppressWarnings("ByteBufferBackingArray") // The chunk is allocated whole.
  static void write(Header header, WordArray words, OutputStream out) throws IOException {
    out.write(header.encode());
    ByteBuffer chunk = newChunk(header);
    CRC32C crc = new CRC32C();
    for (int from = 0, count; from < words.count(); from += count) {
      count = Math.min(words.count() - from, chunk.capacity() / Long.BYTES);
      words.copy(from, count, chunk.asLongBuffer());
      // The checksum is of the copy, so it holds even while other threads add keys.
      crc.update(chunk.array(), 0, count * Long.BYTES);
      out.write(chunk.array(), 0, count * Long.BYTES);
    }
    out.write(chunk.putInt((int) crc.getValue()).array(), 0, Integer.BYTES);
  }

  /** Returns room for some of a filter's words, or for its checksum. */
  static ByteBuffer newChunk(Header header) {
    int bytes = (int) Math.min(WordArray.CHUNK * Long.BYTES, header.bodyBytes() + Long.BYTES);
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
