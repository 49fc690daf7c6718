package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/** The sizes of the pools in which the seed varies, and the reason for each. */
public final class SeedSizes {
  /** Seeds for one pool of counters: from standard on, one poor seed in fifty is met. */
  public static final ProfileSize COUNTER_SEEDS = quick(8).standard(256).deep(2048).shrinking(1, 1);

  /** Seeds for one key: all of 64 bits with up to 3, 4 and 5 bits set. */
  public static final ProfileSize SPARSE_SEEDS =
      quick(50_000).standard(700_000).deep(8_400_000).doubling();

  /** Key lengths for sparse seeds. Short keys come first, as they mix a seed least. */
  public static final ProfileSize SPARSE_SEED_LENGTHS = quick(2).standard(6).deep(10);

  /** The longest zero key under seeds of one bit: past a length of 8, 10 and 13 bits. */
  public static final ProfileSize ZEROES_ONE_BIT =
      quick(272).standard(1280).deep(8448).shrinking(1, 33);

  /**
   * The longest zero key under seeds of two bits: 5 million inputs, in which half as many
   * collisions again as chance gives is plain. Quick has none.
   */
  public static final ProfileSize ZEROES_TWO_BITS =
      quick(0).standard(1280).deep(1280).shrinking(1, 1);

  /** Small keys, and as many small seeds: a square of about a usual pool or two. */
  public static final ProfileSize SMALL_SIDE =
      quick(1 << 8).standard(1 << 10).deep(1 << 12).shrinking(2, 64);

  /** Small keys of each length, so that one can cancel against the length or the seed. */
  public static final ProfileSize SMALL_KEYS = quick(32).standard(128).deep(256).shrinking(2, 8);

  /** Seeds for one key: enough to see a seed that is folded to 32, 40 or 46 bits. */
  public static final ProfileSize MANY_SEEDS =
      quick(1 << 19).standard(1 << 22).deep(1 << 25).doubling();

  /** Bits set in the seeds for keys of two bits. A second one costs 32 times as much. */
  public static final ProfileSize WORD_PAIR_SEED_BITS =
      quick(0).standard(1).deep(2).shrinking(8, 1);

  /** Lengths of keys of two bits under sparse seeds: none, or all from 8 to 31. */
  public static final ProfileSize WORD_PAIR_LENGTHS =
      quick(0).standard(24).deep(24).shrinking(1, 0);

  /** Bits set in the seeds for keys of one bit. */
  public static final ProfileSize WORD_SEED_BITS = quick(1).standard(2).deep(2);

  /** Key lengths for differences of the seed, each with a pool for every seed bit. */
  public static final ProfileSize SEED_DIFFERENCE_LENGTHS = quick(1).standard(3).deep(3);

  private SeedSizes() {}
}
