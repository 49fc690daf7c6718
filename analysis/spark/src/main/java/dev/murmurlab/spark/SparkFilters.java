package dev.murmurlab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.filter.GridFilter;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StringType$;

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
   * A string is hashed by its stored bytes.
   *
   * @throws IllegalArgumentException if the column is not of an integer type, binary, or string
   *     with the collation {@code UTF8_BINARY}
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
        throw new IllegalArgumentException(
            ("column '%s' is %s, and a filter, which compares bytes, would miss strings that are equal under that"
                    + " collation; normalise keys and queries alike, as with lower(), and cast the column to binary")
                .formatted(column, type.simpleString()));
      }
      Dataset<Row> stored = selected.toDF("key").selectExpr("cast(key as binary)");
      return PartitionUnion.build(values(stored, byte[].class), builder, SparkFilters::addText);
    }
    if (type instanceof BinaryType) {
      return ofBytes(values(selected, byte[].class), builder);
    }
    throw new IllegalArgumentException(
        "column '%s' is %s, and keys must be integers, strings or binary; cast it first"
            .formatted(column, type.simpleString()));
  }

  /** Invalid UTF-8 reaches a job as other text than is stored, and is found in both forms. */
  private static void addText(GridFilter filter, byte[] stored) {
    filter.add(stored);
    String read = new String(stored, UTF_8);
    if (read.indexOf('\uFFFD') >= 0) {
      filter.add(read);
    }
  }

  private static <K> JavaRDD<K> values(Dataset<Row> column, Class<K> type) {
    return column.javaRDD().map(row -> type.cast(row.get(0)));
  }
}
