package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.Cells;
import java.util.Objects;

/** Cuts an array of keys into batches, and hashes each batch before its cells are touched. */
final class Batches {
  /** Hashes {@code count} keys of an array, from {@code from}, into the start of {@code hashes}. */
  @FunctionalInterface
  interface Keys<A> {
    void hash(KeyHasher hasher, A keys, int from, int count, long[] hashes);
  }

  // Each kind of key has a loop of its own, so that the JIT inlines the hash into it. None captures
  // anything, so a call allocates nothing.

  static final Keys<long[]> LONGS =
      (hasher, keys, from, count, hashes) -> {
        for (int i = 0; i < count; i++) {
          hashes[i] = hasher.hash(keys[from + i]);
        }
      };

  static final Keys<byte[][]> BYTES =
      (hasher, keys, from, count, hashes) -> {
        for (int i = 0; i < count; i++) {
          hashes[i] = hasher.hash(keys[from + i]);
        }
      };

  static final Keys<String[]> STRINGS =
      (hasher, keys, from, count, hashes) -> {
        for (int i = 0; i < count; i++) {
          hashes[i] = hasher.hash(keys[from + i]);
        }
      };

  /** Working space, which holds nothing from one call to the next. */
  private static final ThreadLocal<long[]> SCRATCH =
      ThreadLocal.withInitial(() -> new long[Cells.SCRATCH_WORDS]);

  private final KeyHasher hasher;
  private final Cells cells;

  Batches(KeyHasher hasher, Cells cells) {
    this.hasher = hasher;
    this.cells = cells;
  }

  <A> void add(Keys<A> kind, A keys, int keyCount, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, keyCount);
    long[] scratch = SCRATCH.get();
    for (int from = offset, count; from < offset + length; from += count) {
      count = Math.min(Cells.BATCH, offset + length - from);
      kind.hash(hasher, keys, from, count, scratch);
      cells.addAll(scratch, count);
    }
  }

  <A> int query(Keys<A> kind, A keys, int keyCount, int offset, int length, boolean[] answers) {
    Objects.checkFromIndexSize(offset, length, keyCount);
    if (answers.length < offset + length) {
      throw new IllegalArgumentException(
          "answers needs a length of at least %s, not %s"
              .formatted(offset + length, answers.length));
    }
    long[] scratch = SCRATCH.get();
    int found = 0;
    for (int from = offset, count; from < offset + length; from += count) {
      count = Math.min(Cells.BATCH, offset + length - from);
      kind.hash(hasher, keys, from, count, scratch);
      found += cells.containsEach(scratch, count, answers, from);
    }
    return found;
  }
}
