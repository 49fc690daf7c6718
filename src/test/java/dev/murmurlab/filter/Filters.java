package dev.murmurlab.filter;

import com.google.common.hash.Hashing;
import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.stream.LongStream;

/** What the filter's tests share. */
final class Filters {
  /** A hash from another library, so that fixtures outlive promotions. */
  static final Hash64 MURMUR3 =
      (key, offset, length, seed) ->
          Hashing.murmur3_128((int) seed).hashBytes(key, offset, length).asLong();

  private Filters() {}

  static byte[] bytesOf(GridFilter filter) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      filter.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static GridFilter read(byte[] bytes) throws IOException {
    return GridFilter.readFrom(new ByteArrayInputStream(bytes));
  }

  static GridFilter withKeys(GridFilter.Builder builder, long from, long to) {
    GridFilter filter = builder.build();
    LongStream.range(from, to).forEach(filter::add);
    return filter;
  }

  static long found(GridFilter filter, long from, long to) {
    return LongStream.range(from, to).filter(filter::mightContain).count();
  }

  /** Returns the bytes that this thread allocates while it runs the action. */
  static long allocatedBy(Runnable action) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    action.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
