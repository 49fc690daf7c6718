package dev.murmurlab.battery.internal.fit;

import dev.murmurlab.filter.engine.PrimeGrid;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** How a table turns a hash of some width into the number of a bucket. */
public sealed interface Addressing {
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

  /** Deals 2^bits values out to the buckets, so that some get one more than the others. */
  private static List<Share> dealt(int bits, long buckets) {
    BigInteger[] each =
        BigInteger.ONE.shiftLeft(bits).divideAndRemainder(BigInteger.valueOf(buckets));
    double fewer = each[0].doubleValue();
    long favoured = each[1].longValue();
    return Stream.of(
            new Share(favoured, Math.scalb(fewer + 1, -bits)),
            new Share(buckets - favoured, Math.scalb(fewer, -bits)))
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

  /** The hash as a fraction of its range, times the number of buckets. */
  record Scaled(long buckets, int width) implements Addressing {
    @Override
    public int bucket(long hash) {
      long fraction = hash << -width;
      return (int) (Math.multiplyHigh(fraction, buckets) + (fraction < 0 ? buckets : 0));
    }
  }
}
