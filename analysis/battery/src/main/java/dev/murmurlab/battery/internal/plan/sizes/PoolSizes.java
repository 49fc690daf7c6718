package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/** The sizes of the pools, and the reason for each. */
public final class PoolSizes {
  /** Keys in a typical pool. The bias that a pool shows falls with the root of this. */
  public static final ProfileSize USUAL = quick(1 << 15).standard(1 << 20).deep(1 << 23).doubling();

  /** The most keys in a pool of every key of a kind: 3, 4 and 5 bits set in 8 bytes fit. */
  public static final ProfileSize EXHAUSTIVE =
      quick(90_000).standard(1_400_000).deep(26_000_000).doubling();

  /** Decimal numbers: enough to reach six and seven digits, and all of those in deep. */
  public static final ProfileSize DECIMALS =
      quick(1 << 17).standard(1 << 21).deep(10_000_000).doubling();

  /** Lengths of fixed text with four free characters. Each costs three usual pools. */
  public static final ProfileSize AFFIX_LENGTHS = quick(1).standard(2).deep(5);

  /** Bytes by which long strings vary in length: a word, then more than a stripe of 64. */
  public static final ProfileSize TEXT_SPREAD = quick(0).standard(8).deep(80).shrinking(1, 0);

  /** Characters changed at each end of a long string, where a hash has paths of its own. */
  public static final ProfileSize TEXT_REACH = quick(32).standard(80).deep(80).shrinking(2, 10);

  /** Long strings of 2, 4 and 8 KiB, which cost in proportion to their length. */
  public static final ProfileSize TEXT_LENGTHS = quick(1).standard(2).deep(3);

  /** Lengths of sparse keys within one word: the telling ones, then all. */
  public static final ProfileSize SPARSE_SHORT_LENGTHS = quick(3).standard(7).deep(7);

  /** Lengths of sparse keys of two to four words: whole words first, then tails. */
  public static final ProfileSize SPARSE_MEDIUM_LENGTHS = quick(3).standard(8).deep(10);

  /** Lengths of sparse keys that reach the loop for long keys. */
  public static final ProfileSize SPARSE_LONG_LENGTHS = quick(2).standard(5).deep(7);

  /** Bytes of the longest key with only top bits of words set: two such bits must fit. */
  public static final ProfileSize TOP_BITS_LENGTH = quick(640).standard(1280).deep(4096);

  /** The longest key with two non-zero high nibbles: one, four and eight words are passed. */
  public static final ProfileSize NIBBLE_PAIRS_LENGTH =
      quick(12).standard(32).deep(64).shrinking(3, 8);

  /** The longest key with one non-zero byte, in a pool of all lengths up to it. */
  public static final ProfileSize ONE_BYTE_LENGTH =
      quick(20).standard(64).deep(256).shrinking(2, 8);

  /** The longest key with two non-zero bytes. Each pair of places adds 65,025 keys. */
  public static final ProfileSize BYTE_PAIRS_LENGTH = quick(2).standard(7).deep(17).shrinking(3, 2);

  /** Pools of keys with few non-zero bytes. The later ones are long or very large. */
  public static final ProfileSize FEW_BYTES_POOLS = quick(3).standard(4).deep(7);

  /** Lengths of zero keys, whose time is quadratic: past 4, 32 and 200 KiB. */
  public static final ProfileSize ZERO_LENGTHS =
      quick(4500).standard(1 << 15).deep(204_800).shrinking(2, 2200);

  /** Byte values that are run to every length: those that carry furthest, then all. */
  public static final ProfileSize RUN_BYTES = quick(2).standard(256).deep(256).shrinking(1, 2);

  /** The longest run. A state that decays may take thousands of bytes to repeat. */
  public static final ProfileSize RUN_LENGTH =
      quick(1 << 13).standard(1 << 13).deep(1 << 14).shrinking(2, 2200);

  /** Words that are repeated. A repeat that cancels leaves 32 bits, which these show. */
  public static final ProfileSize CYCLIC_WORDS =
      quick(1 << 14).standard(1 << 18).deep(1 << 20).doublingTo(1 << 24);

  /** Numbers of repeats. Each costs four pools. */
  public static final ProfileSize CYCLE_COUNTS = quick(1).standard(2).deep(4);

  /** Sequences of narrow blocks: up to 14, 18 and 23 blocks of two kinds. */
  public static final ProfileSize BLOCK_SEQUENCES =
      quick(40_000).standard(600_000).deep(17_000_000).doubling();

  /** Sequences of wide blocks, which are fewer because their keys are long. */
  public static final ProfileSize WIDE_SEQUENCES =
      quick(1 << 12).standard(1 << 17).deep(1 << 22).doubling();

  /** Lengths of keys of small signed integers: one for each usual path of a hash. */
  public static final ProfileSize SIGNED_LENGTHS = quick(3).standard(7).deep(7);

  /** Lengths of keys with complemented words. The faults are gross, so few suffice. */
  public static final ProfileSize COMPLEMENT_LENGTHS = quick(2).standard(4).deep(4);

  /** Pairs for each flipped bit. There is a pool for every bit, so each is small. */
  public static final ProfileSize DIFFERENCE_PAIRS =
      quick(1 << 11).standard(1 << 16).deep(1 << 19).doubling();

  /** Key lengths for differences of the key: a word first, then tails. */
  public static final ProfileSize KEY_DIFFERENCE_LENGTHS = quick(1).standard(3).deep(5);

  /** Keys on trails. 2ⁿ of them show an entropy of up to about 2n − 4 bits. */
  public static final ProfileSize TRAIL_KEYS =
      quick(1 << 22).standard(1 << 28).deep(1 << 30).doublingTo(1 << 30);

  /** Random keys for pairs of output bits. They show a correlation of about 7 / √n. */
  public static final ProfileSize BIT_PAIR_KEYS =
      quick(1 << 16).standard(1 << 22).deep(1 << 26).doublingTo(1 << 30);

  /** Random keys in one pool: as many as leave room in the heap for a second trial. */
  public static final ProfileSize RANDOM_KEYS =
      quick(1 << 20).standard(1 << 23).deep(1 << 26).doublingTo(1 << 30);

  /** Random keys of each other length: enough to see a path that keeps only 32 bits. */
  public static final ProfileSize RANDOM_OF_EACH_LENGTH =
      quick(1 << 18).standard(1 << 18).deep(1 << 20).doubling();

  /** Every length of random keys up to this is tried. Quick has two lengths instead. */
  public static final ProfileSize RANDOM_LONGEST = quick(0).standard(40).deep(136);

  /** Bits between the widest windows of the distribution check. Each window is a pass. */
  public static final ProfileSize WINDOW_STEP = quick(8).standard(8).deep(4);

  /** Hashes held at once by a run that is deeper than its profile: 300 MB, or deep's own most. */
  public static final ProfileSize MOST_HELD = quick(1 << 24).standard(1 << 24).deep(1 << 26);

  private PoolSizes() {}
}
