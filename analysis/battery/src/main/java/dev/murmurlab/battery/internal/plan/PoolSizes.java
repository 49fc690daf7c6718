package dev.murmurlab.battery.internal.plan;

import static dev.murmurlab.battery.internal.plan.ProfileSize.quick;

/** The sizes of the pools, and the reason for each. */
final class PoolSizes {
  /** Keys in a typical pool. The bias that a pool shows falls with the root of this. */
  static final ProfileSize USUAL = quick(1 << 15).standard(1 << 20).deep(1 << 23);

  /** The most keys in a pool of every key of a kind: 3, 4 and 5 bits set in 8 bytes fit. */
  static final ProfileSize EXHAUSTIVE = quick(90_000).standard(1_400_000).deep(26_000_000);

  /** Seeds for one pool of counters: from standard on, one poor seed in fifty is met. */
  static final ProfileSize COUNTER_SEEDS = quick(8).standard(256).deep(2048);

  /** Decimal numbers: enough to reach six and seven digits, and all of those in deep. */
  static final ProfileSize DECIMALS = quick(1 << 17).standard(1 << 21).deep(10_000_000);

  /** Lengths of fixed text with four free characters. Each costs three usual pools. */
  static final ProfileSize AFFIX_LENGTHS = quick(1).standard(2).deep(5);

  /** Bytes by which long strings vary in length: a word, then more than a stripe of 64. */
  static final ProfileSize TEXT_SPREAD = quick(0).standard(8).deep(80);

  /** Characters changed at each end of a long string, where a hash has paths of its own. */
  static final ProfileSize TEXT_REACH = quick(32).standard(80).deep(80);

  /** Long strings of 2, 4 and 8 KiB, which cost in proportion to their length. */
  static final ProfileSize TEXT_LENGTHS = quick(1).standard(2).deep(3);

  /** Lengths of sparse keys within one word: the telling ones, then all. */
  static final ProfileSize SPARSE_SHORT_LENGTHS = quick(3).standard(7).deep(7);

  /** Lengths of sparse keys of two to four words: whole words first, then tails. */
  static final ProfileSize SPARSE_MEDIUM_LENGTHS = quick(3).standard(8).deep(10);

  /** Lengths of sparse keys that reach the loop for long keys. */
  static final ProfileSize SPARSE_LONG_LENGTHS = quick(2).standard(5).deep(7);

  /** Bytes of the longest key with only top bits of words set: two such bits must fit. */
  static final ProfileSize TOP_BITS_LENGTH = quick(640).standard(1280).deep(4096);

  /** The longest key with two non-zero high nibbles: one, four and eight words are passed. */
  static final ProfileSize NIBBLE_PAIRS_LENGTH = quick(12).standard(32).deep(64);

  /** The longest key with one non-zero byte, in a pool of all lengths up to it. */
  static final ProfileSize ONE_BYTE_LENGTH = quick(20).standard(64).deep(256);

  /** The longest key with two non-zero bytes. Each pair of places adds 65,025 keys. */
  static final ProfileSize BYTE_PAIRS_LENGTH = quick(2).standard(7).deep(17);

  /** Pools of keys with few non-zero bytes. The later ones are long or very large. */
  static final ProfileSize FEW_BYTES_POOLS = quick(3).standard(4).deep(7);

  /** Lengths of zero keys, whose time is quadratic: past 4, 32 and 200 KiB. */
  static final ProfileSize ZERO_LENGTHS = quick(4500).standard(1 << 15).deep(204_800);

  /** Words that are repeated. A repeat that cancels leaves 32 bits, which these show. */
  static final ProfileSize CYCLIC_WORDS = quick(1 << 14).standard(1 << 18).deep(1 << 20);

  /** Numbers of repeats. Each costs four pools. */
  static final ProfileSize CYCLE_COUNTS = quick(1).standard(2).deep(4);

  /** Sequences of narrow blocks: up to 14, 18 and 23 blocks of two kinds. */
  static final ProfileSize BLOCK_SEQUENCES = quick(40_000).standard(600_000).deep(17_000_000);

  /** Sequences of wide blocks, which are fewer because their keys are long. */
  static final ProfileSize WIDE_SEQUENCES = quick(1 << 12).standard(1 << 17).deep(1 << 22);

  /** Lengths of keys of small signed integers: one for each usual path of a hash. */
  static final ProfileSize SIGNED_LENGTHS = quick(3).standard(7).deep(7);

  /** Lengths of keys with complemented words. The faults are gross, so few suffice. */
  static final ProfileSize COMPLEMENT_LENGTHS = quick(2).standard(4).deep(4);

  /** Seeds for one key: all of 64 bits with up to 3, 4 and 5 bits set. */
  static final ProfileSize SPARSE_SEEDS = quick(50_000).standard(700_000).deep(8_400_000);

  /** Key lengths for sparse seeds. Short keys come first, as they mix a seed least. */
  static final ProfileSize SPARSE_SEED_LENGTHS = quick(2).standard(6).deep(10);

  /** The longest zero key under seeds of one bit: past a length of 8, 10 and 13 bits. */
  static final ProfileSize ZEROES_ONE_BIT = quick(272).standard(1280).deep(8448);

  /** The longest zero key under seeds of two bits, of which there are 32 times as many. */
  static final ProfileSize ZEROES_TWO_BITS = quick(0).standard(272).deep(1280);

  /** Whether seeds of two bits are tried too. */
  static final ProfileSize ZEROES_POOLS = quick(1).standard(2).deep(2);

  /** Small keys, and as many small seeds: a square of about a usual pool or two. */
  static final ProfileSize SMALL_SIDE = quick(1 << 8).standard(1 << 10).deep(1 << 12);

  /** Small keys of each length, so that one can cancel against the length or the seed. */
  static final ProfileSize SMALL_KEYS = quick(32).standard(128).deep(256);

  /** Seeds for one key: enough to see a seed that is folded to 32, 40 or 46 bits. */
  static final ProfileSize MANY_SEEDS = quick(1 << 19).standard(1 << 22).deep(1 << 25);

  /** Bits set in the seeds for keys of two bits. A second one costs 32 times as much. */
  static final ProfileSize WORD_PAIR_SEED_BITS = quick(0).standard(1).deep(2);

  /** Lengths of keys of two bits under sparse seeds: none, or all from 8 to 31. */
  static final ProfileSize WORD_PAIR_LENGTHS = quick(0).standard(24).deep(24);

  /** Bits set in the seeds for keys of one bit. */
  static final ProfileSize WORD_SEED_BITS = quick(1).standard(2).deep(2);

  /** Pairs for each flipped bit. There is a pool for every bit, so each is small. */
  static final ProfileSize DIFFERENCE_PAIRS = quick(1 << 11).standard(1 << 16).deep(1 << 19);

  /** Key lengths for differences of the seed, each with a pool for every seed bit. */
  static final ProfileSize SEED_DIFFERENCE_LENGTHS = quick(1).standard(3).deep(3);

  /** Key lengths for differences of the key: a word first, then tails. */
  static final ProfileSize KEY_DIFFERENCE_LENGTHS = quick(1).standard(3).deep(5);

  /** Log₂ of the keys on trails. They show an entropy of about twice this, less 4 bits. */
  static final ProfileSize LOG2_TRAIL_KEYS = quick(22).standard(28).deep(30);

  /** Random keys in one pool: as many as leave room in the heap for a second trial. */
  static final ProfileSize RANDOM_KEYS = quick(1 << 20).standard(1 << 23).deep(1 << 26);

  /** Random keys of each other length: enough to see a path that keeps only 32 bits. */
  static final ProfileSize RANDOM_OF_EACH_LENGTH = quick(1 << 18).standard(1 << 18).deep(1 << 20);

  /** Every length of random keys up to this is tried. Quick has two lengths instead. */
  static final ProfileSize RANDOM_LONGEST = quick(0).standard(40).deep(136);

  /** Bits between the widest windows of the distribution check. Each window is a pass. */
  static final ProfileSize WINDOW_STEP = quick(8).standard(8).deep(4);

  private PoolSizes() {}
}
