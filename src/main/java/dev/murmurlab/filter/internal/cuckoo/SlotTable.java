package dev.murmurlab.filter.internal.cuckoo;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The packed cuckoo table of a block, which extends it to save a query one load. A bucket is four
 * heads of eight bits and then four <i>codes</i>. Slot s is place s % 4 of bucket s / 4.
 *
 * <p>A code is a tail below a marker bit. Where there can be voids, the 16 highest codes say
 * instead by how many bits a void falls short of the block's depth, so that its removal finds all
 * its copies. The few tails that would have those codes are stored one bit shorter.
 */
class SlotTable {
  static final int VOID_CODES = 16;

  static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_SEVENS = 0x7f * ONES;

  /** A search of this many moves visits 2,700 buckets at most, and seldom fails below 95% load. */
  private static final int MOST_MOVES = 5;

  /** The first bits of the paths that belong here, and their number. */
  final int prefix;

  final int depth;
  final int buckets;

  /** The buckets, or no bytes in a block that has no table. */
  final byte[] slots;

  final int bucketBits;
  private final int codeBits;
  private final int firstVoid;

  SlotTable(CuckooShape shape, int buckets, int prefix, int depth, boolean hasTable) {
    this.prefix = prefix;
    this.depth = depth;
    this.buckets = buckets;
    codeBits = shape.codeBits(depth);
    bucketBits = 4 * (Byte.SIZE + codeBits);
    firstVoid = (1 << codeBits) - (depth > shape.baseDepth() ? VOID_CODES : 0);
    // A spare word lets every field be read by a load of eight bytes.
    slots =
        new byte[hasTable ? ((start(buckets) + Long.SIZE - 1) / Long.SIZE + 1) * Long.BYTES : 0];
  }

  final boolean hasTable() {
    return slots.length > 0;
  }

  /**
   * Returns whether a slot matches in the buckets that start at these bits. Both are loaded before
   * any branch, so their cache misses overlap, and the heads alone turn away 98% of absent keys.
   */
  final boolean holds(byte[] slots, int one, int other, int head, long path) {
    for (long lanes = lanesOf(head, heads(slots, one, other)); lanes != 0; lanes &= lanes - 1) {
      if (matches(code(laneOf(lanes), one, other), path)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the field of the longest entry that matches a path, or 0. */
  final long longestField(int first, int second, int head, long path) {
    int one = start(first);
    int other = start(second);
    long longest = 0;
    for (long lanes = lanesOf(head, heads(one, other)); lanes != 0; lanes &= lanes - 1) {
      int code = code(laneOf(lanes), one, other);
      if (matches(code, path)) {
        longest = Math.max(longest, field(code));
      }
    }
    return longest;
  }

  /** Empties a slot that has this very entry, and returns whether there was one. */
  final boolean erase(int first, int second, int head, long field) {
    int one = start(first);
    int other = start(second);
    for (long lanes = lanesOf(head, heads(one, other)); lanes != 0; lanes &= lanes - 1) {
      int lane = laneOf(lanes);
      if (field(code(lane, one, other)) == field) {
        write(pick(lane, one, other) + Byte.SIZE * (lane & 3), Byte.SIZE, 0);
        return true;
      }
    }
    return false;
  }

  /** Empties the slot that matches a path, if there is just one and it is no void. */
  final boolean eraseOnlyMatch(int first, int second, int head, long path) {
    int one = start(first);
    int other = start(second);
    long lanes = lanesOf(head, heads(one, other));
    if (Long.bitCount(lanes) != 1) {
      return false;
    }
    int lane = laneOf(lanes);
    int code = code(lane, one, other);
    if (code >= firstVoid || !matches(code, path)) {
      return false;
    }
    write(pick(lane, one, other) + Byte.SIZE * (lane & 3), Byte.SIZE, 0);
    return true;
  }

  /** Counts the slots that match a path. */
  final int copies(int first, int second, int head, long path) {
    int one = start(first);
    int other = start(second);
    int copies = 0;
    for (long lanes = lanesOf(head, heads(one, other)); lanes != 0; lanes &= lanes - 1) {
      copies += matches(code(laneOf(lanes), one, other), path) ? 1 : 0;
    }
    return copies;
  }

  /**
   * Stores as much of an entry as a code holds, or returns false. The shortest chain of moves is
   * found before anything moves, so a failure changes nothing.
   */
  final boolean insert(int first, int second, int head, long field) {
    long free = lanesOf(0, heads(start(first), start(second)));
    int slot = -1;
    if (free != 0) {
      // The emptier bucket, without a branch: that puts off the first moves.
      int toSecond = (Integer.bitCount((int) free) - Integer.bitCount((int) (free >>> 32))) >> 31;
      int lane = laneOf(free & -1L << (32 & toSecond));
      slot = 4 * pick(lane, first, second) + (lane & 3);
    }
    for (int moves = 1; slot < 0 && moves <= MOST_MOVES; moves++) {
      slot = vacate(first, moves);
      slot = slot >= 0 ? slot : vacate(second, moves);
    }
    if (slot >= 0) {
      set(slot, head, code(field));
    }
    return slot >= 0;
  }

  /** Returns a slot of the bucket that is free after exactly that many moves, or -1. */
  private int vacate(int bucket, int moves) {
    int heads = (int) read(start(bucket));
    for (int place = 0; place < 4; place++) {
      int head = heads >>> (Byte.SIZE * place) & 0xff;
      int other = Entries.otherBucket(bucket, head, buckets);
      int target = moves == 1 ? freeSlot(other) : vacate(other, moves - 1);
      if (target >= 0) {
        int slot = 4 * bucket + place;
        set(target, head, codeAt(slot));
        return slot;
      }
    }
    return -1;
  }

  final int freeSlot(int bucket) {
    int free = (int) lanesOf(0, read(start(bucket)));
    return free == 0 ? -1 : 4 * bucket + laneOf(free);
  }

  final int headAt(int slot) {
    return (int) read(start(slot >>> 2) + Byte.SIZE * (slot & 3)) & 0xff;
  }

  final int codeAt(int slot) {
    return (int) read(codeStart(start(slot >>> 2), slot)) & ((1 << codeBits) - 1);
  }

  final void set(int slot, int head, int code) {
    int start = start(slot >>> 2);
    write(start + Byte.SIZE * (slot & 3), Byte.SIZE, head);
    write(codeStart(start, slot), codeBits, code);
  }

  /** Returns the field of the entry that a code stands for. */
  final long field(int code) {
    return code < firstVoid
        ? (long) code << depth | prefix
        : Entries.field(prefix, Math.max(0, depth - 1 - (code - firstVoid)));
  }

  /** Returns the code of a field, which loses the bits that do not fit. */
  final int code(long field) {
    int tail = Entries.length(field) - depth;
    if (tail < 0) {
      return firstVoid - 1 - tail;
    }
    int code = (int) Entries.field(field >>> depth, Math.min(tail, codeBits - 1));
    return code < firstVoid ? code : (int) Entries.field(code, codeBits - 2);
  }

  private boolean matches(int code, long path) {
    int same = Integer.numberOfTrailingZeros(code ^ (int) (path >>> depth));
    return same + Integer.numberOfLeadingZeros(code) >= Integer.SIZE - 1 || code >= firstVoid;
  }

  // Two buckets are searched at once: lanes 0 to 3 are one's slots, and 4 to 7 the other's.

  private long heads(int one, int other) {
    return heads(slots, one, other);
  }

  private static long heads(byte[] slots, int one, int other) {
    return (read(slots, one) & 0xffffffffL) | (read(slots, other) << Integer.SIZE);
  }

  /** Returns the top bit of each lane that has this head. */
  private static long lanesOf(int head, long heads) {
    long differences = heads ^ head * ONES;
    return ~(((differences & LOW_SEVENS) + LOW_SEVENS) | differences | LOW_SEVENS);
  }

  private static int laneOf(long lanes) {
    return Long.numberOfTrailingZeros(lanes) >>> 3;
  }

  /** Which of the two it is cannot be predicted, so this has no branch. */
  private static int pick(int lane, int one, int other) {
    return one ^ ((one ^ other) & -(lane >>> 2));
  }

  private int code(int lane, int one, int other) {
    return (int) read(codeStart(pick(lane, one, other), lane)) & ((1 << codeBits) - 1);
  }

  /** Returns a bucket's first bit. */
  private int start(int bucket) {
    return bucket * bucketBits;
  }

  private int codeStart(int bucketStart, int slot) {
    return bucketStart + Integer.SIZE + (slot & 3) * codeBits;
  }

  private long read(int bit) {
    return read(slots, bit);
  }

  private static long read(byte[] slots, int bit) {
    return (long) WORDS.get(slots, bit >>> 3) >>> (bit & 7);
  }

  private void write(int bit, int count, long value) {
    long word = (long) WORDS.get(slots, bit >>> 3);
    long mask = ((1L << count) - 1) << (bit & 7);
    WORDS.set(slots, bit >>> 3, (word & ~mask) | (value << (bit & 7)));
  }
}
