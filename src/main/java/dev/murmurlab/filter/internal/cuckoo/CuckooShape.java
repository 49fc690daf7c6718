package dev.murmurlab.filter.internal.cuckoo;

import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.WordArray;
import java.nio.ByteBuffer;

/**
 * All that stays fixed while a dynamic filter grows, and the size of its stored form.
 *
 * @param roots the cells of its grid: 5 × 3, or 3 × 2 if few keys were expected
 * @param buckets the buckets of every block. It is 0 if no number of keys was expected: the roots'
 *     blocks then differ in size, so that they split at different times and the size has no steps
 * @param baseDepth the depth at which blocks start, and below which they never merge
 * @param maxDepth the depth at which a full block refuses keys
 * @param baseCodeBits the bits of a code at the base depth
 * @param grownCodeBits the bits of a code in deeper blocks
 */
public record CuckooShape(
    int roots,
    int buckets,
    int baseDepth,
    int maxDepth,
    int baseCodeBits,
    int grownCodeBits,
    int words)
    implements Geometry {
  /** The letter of a dynamic filter. */
  public static final byte LETTER = 'D';

  /** The keys that every dynamic filter can hold. */
  public static final long MOST_KEYS = 1_000_000_000;

  private static final double LOWEST_RATE = 1e-6;

  /** Room for {@link #MOST_KEYS}, for voids, and for the fullest block's lead over the mean. */
  private static final double MOST_ENTRIES = 1.5e9;

  /** The load at which a block splits. Each further percent makes adds about a tenth slower. */
  private static final double LOAD = 0.93;

  /** Blocks that were sized for their keys should seldom split, so they may get fuller. */
  private static final double SIZED_LOAD = 0.95;

  private static final int FEWEST_STAGGERED_BUCKETS = 512;
  private static final int FEWEST_BUCKETS = 256;
  private static final int MOST_BUCKETS = 4096;

  /** With fewer keys a block, the spread of their number and the block's object cost too much. */
  private static final int FEWEST_SIZED_KEYS = 3700;

  /** With fewer expected keys than this, a filter starts as if none were. */
  private static final int FEWEST_EXPECTED = 1000;

  /** Shorter tails would soon fill the table with voids. */
  private static final int FEWEST_BASE_BITS = 5;

  private static final int FEWEST_GROWN_BITS = 7;
  private static final int MOST_CODE_BITS = 28;

  /**
   * From this depth on, past 100 million keys, codes have two bits more. The last doublings then
   * take so little of the rate that all smaller filters save a bit.
   */
  private static final int WIDE_DEPTH = 13;

  /** Checks each field's range. */
  public CuckooShape {
    if ((roots != 6 && roots != 15)
        || (buckets != 0 && (buckets < FEWEST_BUCKETS || buckets > MOST_BUCKETS))
        || baseDepth < 0
        || baseDepth > maxDepth
        || maxDepth > FEWEST_BASE_BITS - 1 + SlotTable.VOID_CODES
        || baseCodeBits < FEWEST_BASE_BITS
        || grownCodeBits < Math.max(baseCodeBits, FEWEST_GROWN_BITS)
        || grownCodeBits > MOST_CODE_BITS
        || words < 0
        || words > WordArray.MAX_WORDS) {
      throw new IllegalArgumentException("a dynamic filter's shape is out of range");
    }
  }

  /** Refuses what no dynamic filter is made for. */
  public static void requireDeliverable(long expectedKeys, double rate) {
    if (expectedKeys < 0 || expectedKeys > MOST_KEYS) {
      throw new IllegalArgumentException(
          "a dynamic filter can expect 0 to %s keys, not %s".formatted(MOST_KEYS, expectedKeys));
    }
    if (!(rate >= LOWEST_RATE && rate < 1)) {
      throw new IllegalArgumentException(
          "a dynamic filter's false-positive rate must be at least 1e-6 and below 1, not " + rate);
    }
  }

  /** Returns the shape with the shortest codes that keep the rate at every size. */
  public static CuckooShape of(long expectedKeys, double rate) {
    int roots = 15;
    int buckets = 0;
    int depth = 0;
    int baseBits = FEWEST_BASE_BITS;
    if (expectedKeys >= FEWEST_EXPECTED) {
      roots = expectedKeys < 15 * FEWEST_SIZED_KEYS ? 6 : 15;
      double keys = (double) expectedKeys / roots;
      for (; keys >= 2 * FEWEST_SIZED_KEYS; keys /= 2) {
        depth++;
      }
      // One block in 4,000 gets more keys than its mean and 3.5 standard deviations.
      buckets = (int) Math.max(FEWEST_BUCKETS, (keys + 3.5 * Math.sqrt(keys)) / SIZED_LOAD / 4 + 1);
      // The expected keys may take nearly all of the rate. Any further ones pay for that.
      while (rateOfFull(SIZED_LOAD, baseBits) > 0.94 * rate) {
        baseBits++;
      }
    }
    for (int bits = Math.max(baseBits, FEWEST_GROWN_BITS); ; bits++) {
      CuckooShape shape = of(roots, buckets, depth, buckets == 0 ? bits : baseBits, bits, 0);
      if (shape.worstRate() <= 0.99 * rate) {
        return shape;
      }
    }
  }

  private static CuckooShape of(
      int roots, int buckets, int baseDepth, int baseBits, int grownBits, int words) {
    double entries = LOAD * 4 * roots * (buckets == 0 ? FEWEST_STAGGERED_BUCKETS : buckets);
    int maxDepth = 0;
    while (maxDepth < Integer.SIZE && Math.scalb(entries, maxDepth) < MOST_ENTRIES) {
      maxDepth++;
    }
    return new CuckooShape(roots, buckets, baseDepth, maxDepth, baseBits, grownBits, words);
  }

  /**
   * Bounds the rate under any adds and removals. An entry's chance to match a query is fixed at the
   * depth where it got its length. The entries of one depth were all in a block of that depth
   * together, beside half of the older ones that its parent held. So the worst history is plain
   * growth: a full block at the base depth, and half of one at every other.
   */
  double worstRate() {
    double rate = rateOfFull(load(baseDepth), codeBits(baseDepth));
    for (int depth = baseDepth + 1; depth <= maxDepth; depth++) {
      double shortened = Math.scalb((double) SlotTable.VOID_CODES, 1 - codeBits(depth));
      rate += rateOfFull(LOAD, codeBits(depth)) * (1 + shortened) / 2;
    }
    return rate;
  }

  /** A query meets eight slots. Two heads are the same with a chance of 258 / 256². */
  private static double rateOfFull(double load, int codeBits) {
    return Math.scalb(8 * load * 258 / 65_536, 1 - codeBits);
  }

  int buckets(int root) {
    return buckets != 0
        ? buckets
        : (int) (FEWEST_STAGGERED_BUCKETS * StrictMath.pow(2, (double) root / roots));
  }

  int codeBits(int depth) {
    int bits = depth == baseDepth ? baseCodeBits : grownCodeBits + (depth >= WIDE_DEPTH ? 2 : 0);
    return Math.min(bits, Entries.PATH_BITS + 1 - depth);
  }

  double load(int depth) {
    return buckets != 0 && depth == baseDepth ? SIZED_LOAD : LOAD;
  }

  /** Reads what {@link #encode} wrote. */
  public static CuckooShape decode(ByteBuffer in) {
    int roots = in.get();
    int baseDepth = in.get();
    int words = in.getInt();
    return of(roots, in.getShort(), baseDepth, in.get(), in.get(), words);
  }

  @Override
  public byte letter() {
    return LETTER;
  }

  @Override
  public void encode(ByteBuffer out) {
    out.put((byte) roots).put((byte) baseDepth).putInt(words).putShort((short) buckets);
    out.put((byte) baseCodeBits).put((byte) grownCodeBits);
  }

  @Override
  public CuckooShape withWords(int count) {
    return new CuckooShape(roots, buckets, baseDepth, maxDepth, baseCodeBits, grownCodeBits, count);
  }

  @Override
  public CuckooStore open(WordArray stored) {
    return new CuckooStore(new RootCodec(stored).read(this));
  }
}
