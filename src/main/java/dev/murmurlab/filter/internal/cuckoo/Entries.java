package dev.murmurlab.filter.internal.cuckoo;

/**
 * The parts of a hash, and entries as numbers. From the top, an entry is the lower of its two
 * buckets, its head, and a field of 41 bits: a marker bit, with the known bits of the path below
 * it. A path starts at its lowest bit.
 */
final class Entries {
  static final int PATH_BITS = 40;
  static final int HEAD_SHIFT = PATH_BITS + 1;
  static final int BUCKET_SHIFT = HEAD_SHIFT + Byte.SIZE;
  static final long FIELD = (1L << HEAD_SHIFT) - 1;

  /** Takes an entry that is there {@code count} times. */
  @FunctionalInterface
  interface EntryTaker {
    void take(long entry, long count);
  }

  private Entries() {}

  static long path(long hash) {
    return hash >>> (Long.SIZE - PATH_BITS);
  }

  /** Never 0, which marks an empty slot. */
  static int head(long hash) {
    return Math.max(1, (int) hash >>> 16 & 0xff);
  }

  static int bucket(long hash, int buckets) {
    return (((int) hash & 0xffff) * buckets) >>> 16;
  }

  /** The two buckets have a sum that the head decides, so either gives the other. */
  static int otherBucket(int bucket, int head, int buckets) {
    int other = ((((head * head * 0x9e3779b9) >>> 16) * buckets) >>> 16) - bucket;
    return other + (other >> 31 & buckets);
  }

  /** Returns the entry that has a hash's whole path. */
  static long whole(long hash, int buckets) {
    return of(bucket(hash, buckets), head(hash), buckets, path(hash) | 1L << PATH_BITS);
  }

  static long of(int bucket, int head, int buckets, long field) {
    long lower = Math.min(bucket, otherBucket(bucket, head, buckets));
    return lower << BUCKET_SHIFT | (long) head << HEAD_SHIFT | field;
  }

  static int bucketOf(long entry) {
    return (int) (entry >>> BUCKET_SHIFT);
  }

  static int headOf(long entry) {
    return (int) (entry >>> HEAD_SHIFT) & 0xff;
  }

  /** Returns how many bits of its path an entry, or only its field, has. */
  static int length(long entry) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(entry & FIELD);
  }

  /** Returns the field of a path's first bits. */
  static long field(long path, int length) {
    return (path & ((1L << length) - 1)) | (1L << length);
  }

  /** Returns whether two paths have the same first bits. */
  static boolean agree(long path, long other, int length) {
    return Long.numberOfTrailingZeros(path ^ other) >= length;
  }
}
