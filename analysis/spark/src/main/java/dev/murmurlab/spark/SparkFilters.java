package dev.murmurlab.spark;

import dev.murmurlab.filter.GridFilter;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StringType$;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Builds a {@link GridFilter} from distributed keys. Each partition fills a filter of its own, and
 * the executors unite them. The result has exactly the bits of a filter that was given the same
 * keys on one machine.
 *
 * <pre>{@code
 * GridFilter seen = SparkFilters.ofColumn(visits, "url", GridFilter.builder(10_000_000, 0.001));
 * }</pre>
 *
 * <p>Nulls are skipped. Size the builder for the keys of all partitions together. Every method
 * throws {@link IllegalArgumentException}, before it starts a job, if the driver's heap is too
 * small for the filter or the builder has {@linkplain GridFilter.Builder#hash a hash of your own}.
 */
public final class SparkFilters {
  private static final Logger LOG = LoggerFactory.getLogger(SparkFilters.class);

  private SparkFilters() {}

  /** Builds a filter of the keys, each as {@link GridFilter#add(long)} adds it. */
  public static GridFilter ofLongs(JavaRDD<Long> keys, GridFilter.Builder builder) {
    return PartitionUnion.build(keys, builder, GridFilter::add);
  }

  /** Builds a filter of the keys, each as {@link GridFilter#add(String)} adds it. */
  public static GridFilter ofStrings(JavaRDD<String> keys, GridFilter.Builder builder) {
    return PartitionUnion.build(keys, builder, GridFilter::add);
  }

  /** Builds a filter of the keys, each as {@link GridFilter#add(byte[])} adds it. */
  public static GridFilter ofBytes(JavaRDD<byte[]> keys, GridFilter.Builder builder) {
    return PartitionUnion.build(keys, builder, GridFilter::add);
  }

  /**
   * Builds a filter of a column's values. A {@code tinyint}, {@code smallint} or {@code int} is
   * widened to a {@code long}, as it is when you pass it to {@link GridFilter#mightContain(long)}.
   * A string is hashed by its stored bytes, whatever its column's collation. One other than {@code
   * UTF8_BINARY} logs a warning, since the filter then misses strings that Spark counts as equal.
   *
   * @throws IllegalArgumentException if the column is not of an integer type, string or binary
   */
  public static GridFilter ofColumn(Dataset<?> data, String column, GridFilter.Builder builder) {
    Dataset<Row> selected = data.select(column);
    if (selected.columns().length != 1) {
      throw new IllegalArgumentException(
          "'%s' names %s columns, and a filter is built from one"
              .formatted(column, selected.columns().length));
    }
    DataType type = selected.schema().apply(0).dataType();
    if (type instanceof IntegralType) {
      Dataset<Row> longs = selected.toDF("key").selectExpr("cast(key as bigint)");
      return ofLongs(values(longs, Long.class), builder);
    }
    if (type instanceof StringType text) {
      if (text.collationId() != StringType$.MODULE$.collationId()) {
        LOG.warn(
            "column '{}' is {}, but a filter hashes strings by their stored bytes, and will miss those that are"
                + " equal only under the collation; normalise keys and queries alike, as with lower()",
            column,
            type.simpleString());
      }
      return ofStrings(values(selected, String.class), builder);
    }
    if (type instanceof BinaryType) {
      return ofBytes(values(selected, byte[].class), builder);
    }
    throw new IllegalArgumentException(
        "column '%s' is %s, and keys must be integers, strings or binary; cast it first"
            .formatted(column, type.simpleString()));
  }

  private static <K> JavaRDD<K> values(Dataset<Row> column, Class<K> type) {
    return column.javaRDD().map(row -> type.cast(row.get(0)));
  }
}
