package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.TableKind;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The user's table in a run of {@code fit}.
 *
 * @param buckets how many buckets it has, or its first level
 * @param grid the rows and the columns of a prime grid; empty for any other table
 * @param reduce the reduction, as {@code --reduce} names it, or the name of a table that has its
 *     own
 * @param named what {@code --table} named; null for every kind that applies
 * @param keyGroups those of Flink; null for any other table
 * @param ring a ring's nodes and points; null for any other table
 * @param then the second level, if there is one
 * @param tolerance how many times a fair share is too much; null in a run that had no such limit
 */
public record FitTable(
    long buckets,
    List<Integer> grid,
    String reduce,
    @Nullable Named named,
    @Nullable Integer keyGroups,
    @Nullable RingPoints ring,
    @Nullable SecondLevel then,
    @Nullable Double tolerance)
    implements Serializable {

  /** The values of {@code --table}: a kind, or a real system. */
  public enum Named {
    CHAINED(TableKind.CHAINED, "buckets"),
    PARTITIONS(TableKind.PARTITIONS, "partitions"),
    LINEAR(TableKind.LINEAR, "slots"),
    RING(TableKind.RING, "nodes"),
    HYPERLOGLOG(TableKind.HYPERLOGLOG, "registers"),
    HASHMAP(TableKind.CHAINED, "HashMap buckets"),
    KAFKA(TableKind.PARTITIONS, "Kafka partitions"),
    SPARK(TableKind.PARTITIONS, "Spark partitions"),
    FLINK(TableKind.PARTITIONS, "Flink tasks");

    private final TableKind kind;
    private final String buckets;

    Named(TableKind kind, String buckets) {
      this.kind = kind;
      this.buckets = buckets;
    }
  }

  /**
   * The points of a ring.
   *
   * @param points how many each node has
   * @param pointName the text that is hashed for each
   * @param bits how many low bits of a hash the ring reads, at most
   */
  public record RingPoints(List<String> nodes, int points, String pointName, int bits)
      implements Serializable {}

  /**
   * What divides each bucket of the first level.
   *
   * @param hash the name of its own hash; null if it has the first level's
   */
  public record SecondLevel(long buckets, String reduce, long hashSeed, @Nullable String hash)
      implements Serializable {}

  /** A constant's name on the command line and in results. */
  public static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The table, for the library, which refuses what no table can be. */
  public BucketTable shape() {
    BucketTable table = level(buckets, reduce);
    if (then != null) {
      table = table.then(level(then.buckets(), then.reduce()));
    }
    return (named == null ? table : table.as(named.kind))
        .withTolerance(Objects.requireNonNullElse(tolerance, BucketTable.DEFAULT_TOLERANCE));
  }

  private BucketTable level(long size, String reduction) {
    if (ring != null) {
      return BucketTable.ring(ring.nodes(), ring.points(), ring.pointName());
    }
    if (keyGroups != null) {
      return BucketTable.flink((int) size, keyGroups);
    }
    if (named == Named.HASHMAP) {
      return BucketTable.hashMap(size);
    }
    return grid.isEmpty()
        ? BucketTable.of(
            size, Reduction.valueOf(reduction.toUpperCase(Locale.ROOT).replace('-', '_')))
        : BucketTable.grid(grid.get(0), grid.get(1));
  }

  /** The number of buckets; with two levels, of pairs of them. */
  public long cells() {
    return buckets * (then == null ? 1 : then.buckets());
  }

  /** The size in a sentence, such as "12 buckets". */
  public String inWords() {
    if (!grid.isEmpty()) {
      return "a " + grid.get(0) + "x" + grid.get(1) + " grid";
    }
    return String.format(
        Locale.ROOT,
        "%,d%s %s",
        buckets,
        then == null ? "" : String.format(Locale.ROOT, " × %,d", then.buckets()),
        named == null ? "buckets" : named.buckets);
  }
}
