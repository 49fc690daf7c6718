package dev.murmurlab.battery.internal.fit.table;

import dev.murmurlab.filter.engine.PrimeGrid;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How a table turns a hash of some width into the number of a bucket. */
public interface Addressing {
  /** The number of buckets, from 2 to 2³¹. */
  long buckets();

  /** The bits in a hash, up to 64. */
  int width();

  /** The bucket of a hash that has no bit set above its width. */
  int bucket(long hash);

  /** The buckets that some hash reaches, grouped by their chance, the likeliest first. */
  default List<Share> shares() {
    return dealt(width(), buckets());
  }

  /** The number of buckets that some hash reaches. */
  default long reachable() {
    return shares().stream().mapToLong(Share::buckets).sum();
  }

  /** The chance of the likeliest bucket, over a fair one. */
  default double skew() {
    return shares().get(0).chance() * (double) buckets();
  }

  private static List<Share> dealt(int bits, long buckets) {
    return dealt(BigInteger.ONE.shiftLeft(bits), buckets);
  }

  /** Deals equally likely values out to the buckets, so that some get one more than the others. */
  private static List<Share> dealt(BigInteger values, long buckets) {
    BigInteger[] each = values.divideAndRemainder(BigInteger.valueOf(buckets));
    double fewer = each[0].doubleValue();
    long favoured = each[1].longValue();
    return Stream.of(
            new Share(favoured, (fewer + 1) / values.doubleValue()),
            new Share(buckets - favoured, fewer / values.doubleValue()))
        .filter(share -> share.buckets() > 0 && share.chance() > 0)
        .toList();
  }

  /** Some buckets, each of which gets a key of an ideal hash with the same chance. */
  record Share(long buckets, double chance) {}

  /** What a remainder makes of a hash's top bit. */
  enum TopBit {
    UNSIGNED,
    SIGN,
    CLEARED
  }

  /** The remainder by the number of buckets, which is never negative. */
  record Remainder(long buckets, int width, TopBit top) implements Addressing {
    @Override
    public int bucket(long hash) {
      return (int)
          switch (top) {
            case UNSIGNED -> Long.remainderUnsigned(hash, buckets);
            case SIGN -> Math.floorMod(hash << -width >> -width, buckets);
            case CLEARED -> (hash & ~(1L << (width - 1))) % buckets;
          };
    }

    @Override
    public List<Share> shares() {
      return dealt(top == TopBit.CLEARED ? width - 1 : width, buckets);
    }
  }

  /** The cell that a filter on this grid gives the hash. */
  record Grid(PrimeGrid grid, int width) implements Addressing {
    @Override
    public long buckets() {
      return grid.cells();
    }

    @Override
    public int bucket(long hash) {
      return grid.cell(hash);
    }
  }

  /** The bits that the hash has in common with the last bucket's number. */
  record Mask(long buckets, int width) implements Addressing {
    @Override
    public int bucket(long hash) {
      return (int) (hash & (buckets - 1));
    }

    @Override
    public List<Share> shares() {
      long reached = 1L << Integer.bitCount(bucket(-1L >>> -width));
      return List.of(new Share(reached, 1.0 / (double) reached));
    }
  }

  /** The bucket of a {@code hashCode} in a {@code java.util.HashMap} of a power of two. */
  record Spread(long buckets) implements Addressing {
    @Override
    public int width() {
      return Integer.SIZE;
    }

    @Override
    public int bucket(long hash) {
      return (int) ((hash ^ hash >>> 16) & (buckets - 1));
    }
  }

  /** Flink's task for a {@code hashCode}: Murmur3 picks a key group, and a task has a range. */
  record KeyGroups(long buckets, int groups) implements Addressing {
    /** The most key groups, and so tasks, that Flink takes. */
    public static final int MOST = 1 << 15;

    @Override
    public int width() {
      return Integer.SIZE;
    }

    @Override
    public int bucket(long hash) {
      int block = Integer.rotateLeft((int) hash * 0xcc9e2d51, 15) * 0x1b873593;
      int h = Finalizers.fmix32((Integer.rotateLeft(block, 13) * 5 + 0xe6546b64) ^ Integer.BYTES);
      int group = ((h < 0 ? -h : h) & Integer.MAX_VALUE) % groups;
      return (int) (group * buckets / groups);
    }

    @Override
    public List<Share> shares() {
      return dealt(BigInteger.valueOf(groups), buckets);
    }
  }

  /** Buckets with given chances. What stands for a hash is the bucket's own number. */
  record Cells(long buckets, List<Share> shares) implements Addressing {
    /** Buckets that are all alike. */
    public static Cells fair(long buckets) {
      return new Cells(buckets, List.of(new Share(buckets, 1 / (double) buckets)));
    }

    /** The pairs of a bucket in each of two tables, under independent hashes. */
    public static Cells pairs(Addressing first, Addressing second) {
      return new Cells(
          first.buckets() * second.buckets(),
          first.shares().stream()
              .flatMap(
                  a ->
                      second.shares().stream()
                          .map(b -> new Share(a.buckets() * b.buckets(), a.chance() * b.chance())))
              .sorted(Comparator.comparingDouble(Share::chance).reversed())
              .toList());
    }

    @Override
    public int width() {
      return Integer.SIZE;
    }

    @Override
    public int bucket(long hash) {
      return (int) hash;
    }
  }

  /** The hash as a fraction of its range, times the number of buckets. */
  record Scaled(long buckets, int width) implements Addressing {
    @Override
    public int bucket(long hash) {
      long fraction = hash << -width;
      return (int) (Math.multiplyHigh(fraction, buckets) + (fraction < 0 ? buckets : 0));
    }
  }
}
