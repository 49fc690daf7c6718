package dev.murmurlab.battery;

/** What a {@link BucketTable} does with the keys that meet in a bucket, and so what it feels. */
public enum TableKind {
  /** Each bucket is a chain of distinct keys. */
  CHAINED,
  /** A key whose slot is taken tries the next, so neighbouring slots form runs. */
  LINEAR,
  /** Each bucket is a node of a {@linkplain BucketTable#ring consistent-hashing ring}. */
  RING,
  /** Each bucket is a partition of rows, so a key counts as often as it occurs. */
  PARTITIONS,
  /**
   * Each bucket is a register of a HyperLogLog sketch. {@link Reduction#RANGE} chooses it by the
   * hash's top bits, and any other reduction by its low ones.
   */
  HYPERLOGLOG
}
