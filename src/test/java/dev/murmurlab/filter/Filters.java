package dev.murmurlab.filter;

import com.google.common.hash.Hashing;
import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;

/** What the filter's tests share. */
final class Filters {
  /** A hash from another library, so that fixtures outlive promotions. */
  static final Hash64 MURMUR3 =
      (key, offset, length, seed) ->
          Hashing.murmur3_128((int) seed).hashBytes(key, offset, length).asLong();

  /** That hash as docs/filter-format.md says that version 2 mixes it. */
  static final Hash64 MIXED_MURMUR3 =
      (key, offset, length, seed) ->
          new SplittableRandom(
                  MURMUR3.hash(key, offset, length, seed) ^ new SplittableRandom(seed).nextLong())
              .nextLong();

  private Filters() {}

  static byte[] bytesOf(MembershipFilter filter) {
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

  static StaticFilter withKeys(StaticFilter.Builder builder, long from, long to) {
    return builder.addAll(LongStream.range(from, to).toArray()).build();
  }

  /**
   * Returns the path of a fixture. With -Dfixtures.write=true, one that does not exist yet is
   * written. One that exists may have been released, and is never replaced.
   */
  static Path fixture(Path file, byte[] contents) throws IOException {
    return fixture(file, contents, Boolean.getBoolean("fixtures.write"));
  }

  static Path fixture(Path file, byte[] contents, boolean write) throws IOException {
    if (write && Files.notExists(file)) {
      Files.createDirectories(file.getParent());
      Files.write(file, contents, StandardOpenOption.CREATE_NEW);
    }
    return file;
  }

  static byte[] flipped(byte[] bytes, int at, int bits) {
    byte[] copy = bytes.clone();
    copy[at] = (byte) (copy[at] ^ bits);
    return copy;
  }

  /** Changes a stored filter, and mends its checksums. */
  static byte[] edited(byte[] bytes, Consumer<ByteBuffer> edit) {
    byte[] copy = bytes.clone();
    ByteBuffer file = ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN);
    edit.accept(file);
    for (int[] range : new int[][] {{0, 108}, {112, copy.length - 4}}) {
      CRC32C crc = new CRC32C();
      crc.update(copy, range[0], range[1] - range[0]);
      file.putInt(range[1], (int) crc.getValue());
    }
    return copy;
  }

  static long found(MembershipFilter filter, long from, long to) {
    return LongStream.range(from, to).filter(filter::mightContain).count();
  }

  /** Runs a class's main method, and returns what it printed. */
  static String runInNewJvm(Class<?> main, String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of(options));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  /** Returns the bytes that this thread allocates while it runs the action. */
  static long allocatedBy(Runnable action) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    action.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
