package dev.murmurlab.spark;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.murmurlab.filter.GridFilter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/**
 * Cuts a filter's stored form into numbered slices, and joins them again. Filters from one builder
 * have the same header, so the OR of their stored forms is that of their union, but for the last
 * checksum. That is left out of the slices, and made anew.
 *
 * @param bytes the length of the header and the words
 */
record FilterSlices(long bytes, int sliceBytes) implements Serializable {
  /** As docs/filter-format.md draws it. */
  private static final int HEADER_BYTES = 112;

  private static final int SHORTEST = 1 << 16;

  /** Well within Kryo's buffer, and a small part of any heap. */
  private static final int LONGEST = 8_000_000;

  /** The more partitions there are to unite, the more slices share the work. */
  static FilterSlices of(long wordBytes, int partitions) {
    double even = wordBytes / Math.sqrt(partitions);
    return new FilterSlices(
        HEADER_BYTES + wordBytes, (int) Math.max(SHORTEST, Math.min(LONGEST, even + HEADER_BYTES)));
  }

  int count() {
    return (int) ((bytes + sliceBytes - 1) / sliceBytes);
  }

  /** Goes through a file, so that the task never holds the filter twice. */
  Iterator<Tuple2<Integer, byte[]>> cut(GridFilter filter) throws IOException {
    FileChannel file =
        FileChannel.open(
            Files.createTempFile("murmurlab", ".filter"), READ, WRITE, DELETE_ON_CLOSE);
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> close(file));
    filter.writeTo(Channels.newOutputStream(file));
    InputStream in = Channels.newInputStream(file.position(0));
    return IntStream.range(0, count()).mapToObj(n -> new Tuple2<>(n, read(in, n))).iterator();
  }

  private byte[] read(InputStream in, int number) {
    try {
      return in.readNBytes((int) Math.min(sliceBytes, bytes - (long) number * sliceBytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void close(FileChannel file) {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a filter from all its slices, in order, and holds one of them at a time. */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
  GridFilter join(Iterator<byte[]> slices) throws IOException {
    Enumeration<InputStream> parts =
        new Enumeration<>() {
          private final CRC32C crc = new CRC32C();
          private int given;

          @Override
          public boolean hasMoreElements() {
            return given <= count();
          }

          @Override
          public InputStream nextElement() {
            if (given++ == count()) {
              ByteBuffer checksum =
                  ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
              return new ByteArrayInputStream(checksum.putInt((int) crc.getValue()).array());
            }
            byte[] slice = slices.next();
            int from = given == 1 ? HEADER_BYTES : 0;
            crc.update(slice, from, slice.length - from);
            return new ByteArrayInputStream(slice);
          }
        };
    return GridFilter.readFrom(new SequenceInputStream(parts));
  }
}
