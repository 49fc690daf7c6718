package dev.murmurlab.filter.internal.cuckoo;

import java.util.Arrays;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/**
 * A directory of blocks, indexed by the first bits of a path, and the lock that guards them. A
 * block that is less deep than the directory is there several times, and first at its prefix.
 *
 * <p>A query takes no lock. It believes a match at once, and the lack of one only if no writer came
 * between. Whatever needs memory gets it before it changes anything.
 */
@SuppressWarnings("serial") // It is the lock, to save a query one load, and is never serialized.
final class CuckooRoot extends StampedLock {
  /** Two blocks merge when they would fill at most this share of one. */
  private static final double MERGED_LOAD = 0.7;

  /** Repeated keys jam a table before its limit. It then splits at this load. */
  private static final double JAMMED_LOAD = 0.8;

  private static final int JAMMED_LIST = 16;

  private static final int OBJECT_BYTES = 104 + 3 * 16;

  final CuckooShape shape;
  final int buckets;
  volatile CuckooBlock[] directory;

  /** The adds that are not yet removed. */
  long keys;

  /**
   * The blocks' tables again, and the size of the first one's buckets, which nearly all share.
   * Found through its block, a bucket would be a second cache miss that begins only once the first
   * is over.
   */
  private byte[][] tables = {};

  private int bucketBits;

  @SuppressWarnings("UnusedVariable") // It keeps the loads that a writer starts before it locks.
  private int touched;

  private Object owner = new Object();
  private long blockBytes;

  /** The number of blocks that are as deep as the directory. */
  private int deepest;

  /** Makes a root whose directory the caller fills by {@link #install}. */
  CuckooRoot(CuckooShape shape, int buckets, int depth) {
    this.shape = shape;
    this.buckets = buckets;
    setDirectory(new CuckooBlock[1 << depth]);
  }

  private void setDirectory(CuckooBlock[] blocks) {
    byte[][] theirs = new byte[blocks.length][];
    for (int i = 0; i < blocks.length; i++) {
      theirs[i] = blocks[i] == null ? null : blocks[i].slots;
    }
    tables = theirs;
    directory = blocks;
  }

  CuckooBlock newBlock(int prefix, int depth, boolean hasTable) {
    return new CuckooBlock(shape, buckets, prefix, depth, hasTable, owner);
  }

  CuckooBlock blockOf(long path) {
    CuckooBlock[] blocks = directory;
    return blocks[(int) path & (blocks.length - 1)];
  }

  /**
   * Loads a hash's buckets. Java has no prefetch, so the caller must store the result for the JIT
   * to keep the loads.
   */
  int touch(long hash) {
    int first = Entries.bucket(hash, buckets);
    return touch(hash, first, Entries.otherBucket(first, Entries.head(hash), buckets));
  }

  private int touch(long hash, int first, int second) {
    byte[] table = tableOf(Entries.path(hash));
    int one = (first * bucketBits) >>> 3;
    int other = (second * bucketBits) >>> 3;
    return table != null && one < table.length && other < table.length
        ? table[one] + table[other]
        : 0;
  }

  /** Racing a writer, this may be another block's table, or none. */
  private byte @Nullable [] tableOf(long path) {
    byte[][] tables = this.tables;
    return tables[(int) path & (tables.length - 1)];
  }

  boolean contains(long hash) {
    long stamp = tryOptimisticRead();
    byte[] table = tableOf(Entries.path(hash));
    int bits = bucketBits;
    CuckooBlock block = blockOf(Entries.path(hash));
    // The processor guesses this test, and so loads the buckets while the block is on its way.
    boolean found =
        (table == block.slots && bits == block.bucketBits)
            ? block.contains(hash, table, buckets, bits)
            : block.contains(hash);
    return found || (!validate(stamp) && containsUnderLock(hash));
  }

  private boolean containsUnderLock(long hash) {
    long stamp = readLock();
    try {
      return blockOf(Entries.path(hash)).contains(hash);
    } finally {
      unlockRead(stamp);
    }
  }

  boolean add(long hash) {
    long entry = Entries.whole(hash, buckets);
    touched = touch(hash);
    long stamp = writeLock();
    try {
      CuckooBlock block = blockOf(entry);
      if (block.used >= block.limit || (block.list != null && isJammed(block))) {
        grow(block);
        block = blockOf(entry);
      }
      block = owned(block);
      long before = block.bytes();
      boolean absent = block.add(entry);
      blockBytes += block.bytes() - before;
      keys++;
      return absent;
    } finally {
      unlockWrite(stamp);
    }
  }

  private boolean isJammed(CuckooBlock block) {
    return EntryList.size(block.list) >= JAMMED_LIST
        && block.used >= JAMMED_LOAD * 4 * buckets
        && block.depth < shape.maxDepth();
  }

  private void grow(CuckooBlock block) {
    if (!block.hasTable()) {
      rebuild(block, true);
      return;
    }
    if (block.depth == shape.maxDepth()) {
      throw new IllegalStateException(
          "the filter is full: it holds a billion keys, unless they were chosen to share a hash");
    }
    int bit = 1 << block.depth;
    CuckooBlock[] halves = {
      newBlock(block.prefix, block.depth + 1, true),
      newBlock(block.prefix | bit, block.depth + 1, true)
    };
    block.splitInto(halves);
    if (bit == directory.length) {
      CuckooBlock[] doubled = Arrays.copyOf(directory, 2 * bit);
      System.arraycopy(doubled, 0, doubled, bit, bit);
      setDirectory(doubled);
      deepest = 0;
    }
    retire(block);
    install(halves[0]);
    install(halves[1]);
  }

  boolean remove(long hash) {
    long path = Entries.path(hash);
    int first = Entries.bucket(hash, buckets);
    int second = Entries.otherBucket(first, Entries.head(hash), buckets);
    touched = touch(hash, first, second);
    long stamp = writeLock();
    try {
      CuckooBlock block = blockOf(path);
      if (block.owner != owner || !block.removePlain(hash, first, second)) {
        long entry = block.longestMatch(Entries.whole(hash, buckets));
        if (entry == 0) {
          return false;
        }
        if (Entries.length(entry) >= block.depth) {
          removeFrom(owned(block), entry);
        } else {
          removeVoid(entry);
        }
        block = blockOf(path);
      }
      keys--;
      if (block.list != null || block.used <= MERGED_LOAD * 2 * buckets) {
        shrink(block);
      }
      return true;
    } finally {
      unlockWrite(stamp);
    }
  }

  private void removeVoid(long entry) {
    int step = 1 << Entries.length(entry);
    int first = (int) entry & (step - 1);
    CuckooBlock[] blocks = directory;
    for (int i = first; i < blocks.length; i += step) {
      owned(blocks[i]);
    }
    for (int i = first; i < blocks.length; i += step) {
      if (blocks[i].prefix == i) {
        removeFrom(blocks[i], entry);
      }
    }
  }

  private void removeFrom(CuckooBlock block, long entry) {
    long before = block.bytes();
    block.remove(entry);
    blockBytes += block.bytes() - before;
  }

  private void shrink(CuckooBlock changed) {
    try {
      CuckooBlock block = changed;
      if (block.list != null) {
        long before = block.bytes();
        block.trim();
        blockBytes += block.bytes() - before;
      }
      double most = MERGED_LOAD * 4 * buckets;
      // One of two that can merge is this empty, and the other need not load its sibling.
      while (block.used <= most / 2 && block.depth > shape.baseDepth()) {
        CuckooBlock sibling = blockOf(block.prefix ^ 1 << (block.depth - 1));
        if (sibling.depth != block.depth || block.used + sibling.used > most) {
          return;
        }
        block = merge(block, sibling);
      }
      if (block.used < buckets / 4 && block.hasTable() && block.depth == shape.baseDepth()) {
        rebuild(block, false);
      }
    } catch (OutOfMemoryError e) {
      // The key is removed, and a caller who heard otherwise would remove it twice.
    }
  }

  private CuckooBlock merge(CuckooBlock block, CuckooBlock sibling) {
    CuckooBlock merged = newBlock(block.prefix & sibling.prefix, block.depth - 1, true);
    merged.fillFrom(block, sibling);
    boolean last = deepest == 2 && 1 << block.depth == directory.length;
    CuckooBlock[] blocks = last ? Arrays.copyOf(directory, directory.length / 2) : directory;
    byte[][] fewerTables = last ? Arrays.copyOf(tables, blocks.length) : tables;
    retire(block);
    retire(sibling);
    directory = blocks;
    tables = fewerTables;
    for (int i = 0; last && i < blocks.length; i++) {
      deepest += 1 << blocks[i].depth == blocks.length ? 1 : 0;
    }
    install(merged);
    return merged;
  }

  private void rebuild(CuckooBlock block, boolean hasTable) {
    CuckooBlock rebuilt = newBlock(block.prefix, block.depth, hasTable);
    block.forEach(rebuilt::adopt);
    retire(block);
    install(rebuilt);
  }

  /** Returns the block, or a copy in its place if a snapshot shares it. */
  private CuckooBlock owned(CuckooBlock block) {
    if (block.owner == owner) {
      return block;
    }
    CuckooBlock copy = newBlock(block.prefix, block.depth, block.hasTable());
    System.arraycopy(block.slots, 0, copy.slots, 0, block.slots.length);
    copy.list = block.list == null ? null : block.list.clone();
    copy.used = block.used;
    retire(block);
    install(copy);
    return copy;
  }

  void install(CuckooBlock block) {
    CuckooBlock[] blocks = directory;
    for (int i = block.prefix; i < blocks.length; i += 1 << block.depth) {
      blocks[i] = block;
      tables[i] = block.slots;
    }
    if (block.prefix == 0) {
      bucketBits = block.bucketBits;
    }
    blockBytes += block.bytes();
    deepest += 1 << block.depth == blocks.length ? 1 : 0;
  }

  private void retire(CuckooBlock block) {
    blockBytes -= block.bytes();
    deepest -= 1 << block.depth == directory.length ? 1 : 0;
  }

  /** Returns a root that shares the blocks until either changes them. */
  CuckooRoot snapshot() {
    CuckooRoot copy = new CuckooRoot(shape, buckets, 0);
    long stamp = writeLock();
    try {
      copy.setDirectory(directory.clone());
      copy.bucketBits = bucketBits;
      copy.keys = keys;
      copy.blockBytes = blockBytes;
      copy.deepest = deepest;
      owner = new Object();
      return copy;
    } finally {
      unlockWrite(stamp);
    }
  }

  long keys() {
    long stamp = readLock();
    long count = keys;
    unlockRead(stamp);
    return count;
  }

  long bytes() {
    long stamp = readLock();
    long bytes = OBJECT_BYTES + blockBytes + 2L * Integer.BYTES * directory.length;
    unlockRead(stamp);
    return bytes;
  }

  /** Sums, over the entries, the share of this root's hashes that each matches. */
  double rate() {
    double[] sum = {0};
    CuckooBlock[] blocks = directory;
    for (int i = 0; i < blocks.length; i++) {
      CuckooBlock block = blocks[i];
      if (block.prefix == i) {
        block.forEach(
            (entry, count) ->
                sum[0] +=
                    (Entries.headOf(entry) == 1 ? 2.0 : 1.0)
                        / (1L << Math.max(block.depth, Entries.length(entry))));
      }
    }
    return sum[0] * 2 / buckets / 256;
  }
}
