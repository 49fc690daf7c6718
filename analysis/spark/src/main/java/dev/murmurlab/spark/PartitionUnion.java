package dev.murmurlab.spark;

import dev.murmurlab.filter.GridFilter;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;
import scala.Tuple2;

/**
 * Fills one filter a partition, and unites them slice by slice. No JVM holds more than one filter
 * for each of its tasks, and no message is larger than a slice. Slices are byte arrays, which work
 * under whichever serializer the application has chosen.
 */
final class PartitionUnion {
  private static final long MEGABYTE = 1_000_000;

  /** What Spark reserves of every heap for itself. The slices on their way fit in it too. */
  private static final long SPARK_BYTES = 300 * MEGABYTE;

  /** The first number in {@code local[4]} or {@code local[*, 2]}. */
  private static final Pattern LOCAL_THREADS = Pattern.compile("\\d+|\\*");

  /** Adds one kind of key. */
  @FunctionalInterface
  interface Adder<K> extends Serializable {
    void add(GridFilter filter, K key);
  }

  private PartitionUnion() {}

  static <K> GridFilter build(JavaRDD<K> keys, GridFilter.Builder builder, Adder<K> adder) {
    long bytes = builder.bitSize() / Byte.SIZE;
    int partitions = keys.getNumPartitions();
    requireRoom(bytes, tasksOnDriver(keys.context(), partitions));
    requirePromotedHash(builder.build().hashId());
    FilterSlices slices = FilterSlices.of(bytes, partitions);
    // Spark would hold a task's slices in memory to reduce them by key. This way it streams them.
    JavaRDD<byte[]> united =
        keys.mapPartitionsToPair(partition -> fill(builder, partition, adder, slices))
            .partitionBy(new HashPartitioner(slices.count()))
            .values()
            .mapPartitions(PartitionUnion::unite)
            .persist(StorageLevels.DISK_ONLY);
    try {
      // Counting unites all slices in parallel. The driver then fetches one at a time.
      return united.count() == 0 ? builder.build() : slices.join(united.toLocalIterator());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      united.unpersist(/* blocking= */ false);
    }
  }

  /** In local mode the tasks run in the driver's heap. */
  private static int tasksOnDriver(SparkContext spark, int partitions) {
    if (!spark.isLocal()) {
      return 0;
    }
    Matcher count = LOCAL_THREADS.matcher(spark.master());
    int threads =
        !count.find()
            ? 1
            : count.group().equals("*")
                ? Runtime.getRuntime().availableProcessors()
                : Integer.parseInt(count.group());
    // A task may ask for a fraction of a core.
    return (int) Math.min(partitions, threads / spark.getConf().getDouble("spark.task.cpus", 1));
  }

  /**
   * A driver that runs out of memory while it takes a result hangs, so it must not come to that.
   */
  private static void requireRoom(long bytes, int tasks) {
    // Reading a filter from a stream briefly takes an eighth more.
    long needed = SPARK_BYTES + Math.max(1, tasks) * (bytes + bytes / 8);
    long heap = Runtime.getRuntime().maxMemory();
    if (needed > heap) {
      throw new IllegalArgumentException(
          "a filter of %s MB needs a driver with %s MB of heap%s, and this one has %s MB; raise --driver-memory"
              .formatted(
                  bytes / MEGABYTE,
                  needed / MEGABYTE + 1,
                  tasks > 1 ? " to run " + tasks + " local tasks at once" : "",
                  heap / MEGABYTE));
    }
  }

  /** Only the id of a promoted hash has a colon. */
  private static void requirePromotedHash(String hashId) {
    if (!hashId.contains(":")) {
      throw new IllegalArgumentException(
          "the filter's hash is '%s', and one built on Spark must use the promoted hash"
              .formatted(hashId));
    }
  }

  private static <K> Iterator<Tuple2<Integer, byte[]>> fill(
      GridFilter.Builder builder, Iterator<K> keys, Adder<K> adder, FilterSlices slices)
      throws IOException {
    if (!keys.hasNext()) {
      return Collections.emptyIterator();
    }
    // Each task has its own copy of the builder.
    GridFilter filter = builder.singleWriter().build();
    while (keys.hasNext()) {
      K key = keys.next();
      if (key != null) {
        adder.add(filter, key);
      }
    }
    return slices.cut(filter);
  }

  private static Iterator<byte[]> unite(Iterator<byte[]> slices) {
    if (!slices.hasNext()) {
      return slices;
    }
    byte[] union = slices.next();
    slices.forEachRemaining(
        slice -> {
          for (int i = 0; i < union.length; i++) {
            union[i] |= slice[i];
          }
        });
    return List.of(union).iterator();
  }
}
