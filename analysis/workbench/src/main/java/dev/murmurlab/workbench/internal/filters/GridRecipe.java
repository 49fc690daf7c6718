package dev.murmurlab.workbench.internal.filters;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.io.KeyFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * How to build a grid filter from a key file, without holding the keys in memory.
 *
 * @param capacity the number of keys to size for, or null for as many as the file has
 * @param layout the layout, or null for the default
 */
public record GridRecipe(
    @Nullable Long capacity, double fpp, @Nullable Layout layout, HashChoice hash)
    implements FilterRecipe {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Refuses a bad rate, capacity or seed before any key is read. */
  public GridRecipe {
    InputException.ifRefused(
        () -> builder(capacity == null ? 1 : capacity, fpp, layout, hash).bitSize());
  }

  /** Builds the filter. Without a capacity, the keys are read twice: first to count them. */
  @Override
  public KeyedFilter build(KeyFile keys) throws IOException {
    return new KeyedFilter(fill(keys), keys.format());
  }

  private GridFilter fill(KeyFile keys) throws IOException {
    if (capacity == null && (keys.isStandardInput() || !Files.isRegularFile(keys.path()))) {
      return buildFromPipe(keys);
    }
    GridFilter filter = empty(capacity != null ? capacity : count(keys, (key, line) -> {}));
    keys.forEach((key, line) -> filter.add(key));
    return filter;
  }

  /** A pipe can be read only once, so its keys wait in a temporary file while they are counted. */
  private GridFilter buildFromPipe(KeyFile keys) throws IOException {
    try (FileChannel spool =
        FileChannel.open(
            Files.createTempFile("murmurlab", ".keys"), READ, WRITE, DELETE_ON_CLOSE)) {
      DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(Channels.newOutputStream(spool), BUFFER_BYTES));
      long count =
          count(
              keys,
              (key, line) ->
                  spooling(
                      () -> {
                        out.writeInt(key.length);
                        out.write(key);
                      }));
      spooling(out::flush);
      DataInputStream in =
          new DataInputStream(
              new BufferedInputStream(Channels.newInputStream(spool.position(0)), BUFFER_BYTES));
      GridFilter filter = empty(count);
      for (long i = 0; i < count; i++) {
        filter.add(in.readNBytes(in.readInt()));
      }
      return filter;
    }
  }

  private interface Write {
    void run() throws IOException;
  }

  private static void spooling(Write write) {
    try {
      write.run();
    } catch (IOException e) {
      throw new MachineException(
          "keep the piped keys in %s, which --capacity would avoid"
              .formatted(System.getProperty("java.io.tmpdir")),
          e);
    }
  }

  private static long count(KeyFile keys, KeyFile.KeyConsumer also) throws IOException {
    long[] count = {0};
    keys.forEach(
        (key, line) -> {
          count[0]++;
          also.accept(key, line);
        });
    return count[0];
  }

  private GridFilter empty(long keys) {
    return InputException.ifRefused(builder(Math.max(1, keys), fpp, layout, hash)::build);
  }

  private static GridFilter.Builder builder(
      long keys, double fpp, @Nullable Layout layout, HashChoice hash) {
    GridFilter.Builder builder = GridFilter.builder(keys, fpp).singleWriter();
    if (layout != null) {
      builder.layout(layout);
    }
    return hash.applyTo(builder, builder::hash, builder::seed);
  }
}
