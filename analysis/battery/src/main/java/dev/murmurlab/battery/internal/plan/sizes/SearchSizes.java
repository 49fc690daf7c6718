package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/** The sizes of the searches for whole collisions, and the reason for each. */
public final class SearchSizes {
  /** Every key up to this length is in one pool. Each byte more is 256 times the keys. */
  public static final ProfileSize ALL_KEYS_LENGTH = quick(2).standard(2).deep(3).shrinking(8, 2);

  /** The longest run in a pool of all byte values: past a block of 256, 1,024 or 2,048. */
  public static final ProfileSize ONE_RUN_LENGTH =
      quick(272).standard(1100).deep(2100).shrinking(2, 72);

  /** The longest key of two runs: past two blocks of 16, 32 or 64 bytes. */
  public static final ProfileSize TWO_RUNS_LENGTH =
      quick(33).standard(65).deep(136).shrinking(2, 17);

  /** Lengths with every key of three bits or more, and so every difference of six. */
  public static final ProfileSize SPARSE_LENGTHS = quick(0).standard(8).deep(10);

  /** The most keys of one such length: three bits in 64 bytes, in deep under both seeds. */
  public static final ProfileSize SPARSE_KEYS =
      quick(0).standard(23_000_000).deep(46_000_000).shrinking(1, 1);

  /** Lengths of keys in which a word may cancel a byte: two to four of every usual block. */
  public static final ProfileSize CANCEL_LENGTHS = quick(1).standard(10).deep(10).shrinking(1, 1);

  /** Words that are tried in each. Any one is reached by some byte of the block before. */
  public static final ProfileSize CANCEL_WORDS = quick(1).standard(2).deep(16).shrinking(1, 1);

  /** Seeds and keys for one small pool. A thousand meet one seed in 128 all but surely. */
  public static final ProfileSize REDRAWS =
      quick(16).standard(1 << 10).deep(1 << 13).shrinking(1, 2);

  /** Seeds and keys for the 2.8 million ways to change three bits of 32 bytes. */
  public static final ProfileSize WIDE_REDRAWS = quick(0).standard(4).deep(32).shrinking(1, 0);

  /** Lengths of keys with two bytes in like places of their words: 3, 8 and 15 million keys. */
  public static final ProfileSize LANE_LENGTHS = quick(0).standard(3).deep(3).shrinking(3, 0);

  /** Keys with two non-zero bytes are tried at each length to this: 73 million at 48. */
  public static final ProfileSize BYTE_PAIRS_LENGTH = quick(0).standard(0).deep(48).shrinking(3, 3);

  /**
   * Longer lengths of such keys. The heap has room for them with one quarter left zero at a time.
   */
  public static final ProfileSize BYTE_PAIRS_IN_PARTS =
      quick(0).standard(0).deep(2).shrinking(1, 0);

  private SearchSizes() {}
}
