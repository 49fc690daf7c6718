package dev.murmurlab.spark;

import dev.murmurlab.filter.FilterFormatException;
import dev.murmurlab.filter.GridFilter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * Fills one filter a partition, and unites them. A filter travels in its stored form, as a byte
 * array, which works under whichever serializer the application has chosen.
 */
final class PartitionUnion {
  private static final long LARGEST_BYTES = 2_000_000_000;
  private static final int ROOM_FOR_HEADER = 1024;
  private static final int TREE_DEPTH = 2;

  /** Adds one kind of key. */
  @FunctionalInterface
  interface Adder<K> extends Serializable {
    void add(GridFilter filter, K key);
  }

  private PartitionUnion() {}

  static <K> GridFilter build(JavaRDD<K> keys, GridFilter.Builder builder, Adder<K> adder) {
    GridFilter filter = builder.build();
    try {
      Broadcast<byte[]> empty =
          JavaSparkContext.fromSparkContext(keys.context()).broadcast(portable(filter));
      try {
        // With the last step on an executor too, the driver receives one filter and not several.
        byte[] union =
            keys.mapPartitions(partition -> fill(empty.value(), partition, adder))
                .treeAggregate(
                    new byte[0],
                    PartitionUnion::unite,
                    PartitionUnion::unite,
                    TREE_DEPTH,
                    /* finalAggregateOnExecutor= */ true);
        if (union.length > 0) {
          filter.addAll(read(union));
        }
        return filter;
      } finally {
        empty.destroy();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The stored form, once it is certain that an executor can read it. */
  private static byte[] portable(GridFilter filter) throws IOException {
    if (bytes(filter) > LARGEST_BYTES) {
      throw new IllegalArgumentException(
          "the filter has %s bytes, and one built on Spark may have at most %s"
              .formatted(bytes(filter), LARGEST_BYTES));
    }
    byte[] stored = write(filter);
    try {
      read(stored);
    } catch (FilterFormatException e) {
      throw new IllegalArgumentException(
          "the filter's hash is '%s', and one built on Spark must use the promoted hash"
              .formatted(filter.hashId()),
          e);
    }
    return stored;
  }

  private static <K> Iterator<byte[]> fill(byte[] empty, Iterator<K> keys, Adder<K> adder)
      throws IOException {
    if (!keys.hasNext()) {
      return Collections.emptyIterator();
    }
    GridFilter filter = read(empty);
    while (keys.hasNext()) {
      K key = keys.next();
      if (key != null) {
        adder.add(filter, key);
      }
    }
    return List.of(write(filter)).iterator();
  }

  /** No bytes stand for no keys, so that Spark's zero value costs nothing to ship. */
  private static byte[] unite(byte[] first, byte[] second) throws IOException {
    if (first.length == 0 || second.length == 0) {
      return first.length == 0 ? second : first;
    }
    GridFilter union = read(first);
    union.addAll(read(second));
    return write(union);
  }

  private static GridFilter read(byte[] stored) throws IOException {
    return GridFilter.readFrom(new ByteArrayInputStream(stored));
  }

  private static byte[] write(GridFilter filter) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream((int) bytes(filter) + ROOM_FOR_HEADER);
    filter.writeTo(out);
    return out.toByteArray();
  }

  private static long bytes(GridFilter filter) {
    return filter.bitSize() / Byte.SIZE;
  }
}
