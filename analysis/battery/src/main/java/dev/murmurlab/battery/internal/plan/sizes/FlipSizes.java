package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/**
 * How often each bit is flipped in the first stage, and the reason for each size. With n flips, one
 * cell in all those of a key set stands out at a bias of about 6 / √n.
 */
public final class FlipSizes {
  /** Every bit of keys up to 16 bytes, which most keys are. */
  public static final ProfileSize SHORT_KEY_BITS =
      quick(1 << 12).standard(1 << 17).deep(1 << 20).doubling();

  /** Every bit of keys up to 4 bytes. They have few, and a bias of 0.01 may be in any. */
  public static final ProfileSize VERY_SHORT_KEY_BITS =
      quick(1 << 12).standard(1 << 20).deep(1 << 22).doubling();

  /** Every bit of keys of 5 to 8 bytes, which still pass through a single step. */
  public static final ProfileSize ONE_WORD_KEY_BITS =
      quick(1 << 12).standard(3 << 17).deep(1 << 21).doubling();

  /** Their edge bits, where a near miss shows a bias of under 0.01. */
  public static final ProfileSize SHORT_EDGE_BITS =
      quick(1 << 14).standard(1 << 20).deep(1 << 22).doubling();

  /** Every seed bit, with keys up to 16 bytes. A seed is mixed for longer than a key. */
  public static final ProfileSize SHORT_SEED_BITS =
      quick(1 << 11).standard(1 << 16).deep(1 << 19).doubling();

  /** The four bits at each end of a seed, where a correlation of 0.009 must stand out. */
  public static final ProfileSize SEED_END_BITS =
      quick(0).standard(3 << 18).deep(1 << 22).doubling();

  /** Every bit of 17- to 32-byte keys and their seeds: four times the bits, so fewer flips. */
  public static final ProfileSize MEDIUM_BITS =
      quick(1 << 9).standard(1 << 14).deep(1 << 17).doubling();

  /** The edge bits of those keys, which are few. */
  public static final ProfileSize MEDIUM_EDGE_BITS =
      quick(1 << 12).standard(1 << 17).deep(1 << 21).doubling();

  /** Chosen bits at each length to 64, to find a path that is plainly weaker. */
  public static final ProfileSize TO_64_BYTES =
      quick(1 << 9).standard(1 << 14).deep(1 << 18).doubling();

  /** The same to 272 bytes, past where hashes change to their loop for long keys. */
  public static final ProfileSize TO_272_BYTES =
      quick(1 << 7).standard(1 << 11).deep(1 << 15).doubling();

  /** Chosen bits of a few long keys, where hashing is most of the cost. */
  public static final ProfileSize LONG_BITS =
      quick(1 << 7).standard(1 << 11).deep(1 << 15).doubling();

  /** Chosen bits at each length to 1,100. There are many, so only gross faults show. */
  public static final ProfileSize TO_1100_BYTES =
      quick(0).standard(1 << 7).deep(1 << 10).doubling();

  /** Every bit of 64- and 128-byte keys: one and two stripes of most hashes. */
  public static final ProfileSize WHOLE_BLOCKS =
      quick(0).standard(1 << 12).deep(1 << 18).doubling();

  /** Every bit of 17- to 64-byte keys, where a bias of 0.02 must stand out among 500,000 cells. */
  public static final ProfileSize FAINT_BITS = quick(0).standard(1 << 17).deep(1 << 19).doubling();

  /** Every bit of longer keys. There are 400,000 of them, so only a gross fault shows. */
  public static final ProfileSize INNER_BITS = quick(0).standard(1 << 7).deep(1 << 10).doubling();

  /**
   * The longest of those: every length modulo 64 past 256, where the loop for long keys has begun.
   */
  public static final ProfileSize INNER_LONGEST = quick(0).standard(320).deep(320).shrinking(2, 40);

  /** The suspects of those sets, which have the most cells. */
  public static final ProfileSize INNER_SUSPECTS = quick(0).standard(32).deep(32);

  /** Cells of each check that are counted again, at two calls for each of their flips. */
  public static final ProfileSize SUSPECTS = quick(3).standard(4).deep(4);

  private FlipSizes() {}
}
