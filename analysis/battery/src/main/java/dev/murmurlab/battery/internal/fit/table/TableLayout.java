package dev.murmurlab.battery.internal.fit.table;

import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.internal.fit.table.Addressing.TopBit;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.List;
import java.util.function.ToLongFunction;

/** One level of a table, as its user states it, before any hash is chosen. */
public sealed interface TableLayout {
  /** The most buckets in a table, or pairs of them in two levels. */
  long MOST_BUCKETS = 1L << 31;

  /** The number of buckets, from 2 to 2³¹. */
  long buckets();

  /** The most bits of a hash that the table reads. */
  default int widest() {
    return Long.SIZE;
  }

  /** The addressing for a hash of this width. Only a ring calls the hash, for its points. */
  Addressing addressing(int width, ToLongFunction<byte[]> hash);

  /** Buckets that are found by one expression. */
  record Reduced(long buckets, Reduction reduction) implements TableLayout {
    @Override
    public Addressing addressing(int width, ToLongFunction<byte[]> hash) {
      return switch (reduction) {
        case MOD -> new Addressing.Remainder(buckets, width, TopBit.UNSIGNED);
        case MASK -> new Addressing.Mask(buckets, width);
        case RANGE -> new Addressing.Scaled(buckets, width);
        case FLOOR_MOD -> new Addressing.Remainder(buckets, width, TopBit.SIGN);
        case POSITIVE_MOD -> new Addressing.Remainder(buckets, width, TopBit.CLEARED);
      };
    }
  }

  /** The cells of a filter's grid. */
  record Gridded(PrimeGrid grid) implements TableLayout {
    @Override
    public long buckets() {
      return grid.cells();
    }

    @Override
    public Addressing addressing(int width, ToLongFunction<byte[]> hash) {
      return new Addressing.Grid(grid, width);
    }
  }

  /** A real system, which stirs a {@code hashCode} in its own way. */
  record OfHashCodes(Addressing addressing) implements TableLayout {
    @Override
    public long buckets() {
      return addressing.buckets();
    }

    @Override
    public int widest() {
      return Integer.SIZE;
    }

    @Override
    public Addressing addressing(int width, ToLongFunction<byte[]> hash) {
      return addressing;
    }
  }

  /**
   * The nodes of a consistent-hashing ring.
   *
   * @param points how many each node has
   * @param pointName the text that is hashed for a point, with {@link #NODE} and {@link #NUMBER}
   */
  record Nodes(List<String> names, int points, String pointName) implements TableLayout {
    /** Stands for a node's name. */
    public static final String NODE = "{node}";

    /** Stands for a point's number, from 0. */
    public static final String NUMBER = "{i}";

    /** The most points in a ring. */
    public static final int MOST_POINTS = 1 << 22;

    @Override
    public long buckets() {
      return names.size();
    }

    @Override
    public Addressing addressing(int width, ToLongFunction<byte[]> hash) {
      return new Ring(this, width, hash);
    }
  }
}
