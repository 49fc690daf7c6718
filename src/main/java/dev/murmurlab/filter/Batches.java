package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.HashStore;
import dev.murmurlab.filter.internal.cuckoo.CuckooStore;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * Cuts an array of one kind of key into batches, and hashes each batch before the filter's bits are
 * touched. Each kind has a loop of its own, so that the JIT inlines the hash into it.
 *
 * @param <A> the type of the array
 */
record Batches<A>(ToIntFunction<A> size, HashLoop<A> loop) {
  /** Hashes {@code count} keys of an array, from {@code from}, into the start of {@code hashes}. */
  @FunctionalInterface
  interface HashLoop<A> {
    void hash(KeyHasher hasher, A keys, int from, int count, long[] hashes, KeySink sink);
  }

  /** Takes the first {@code count} hashes of a batch, and may overwrite the whole array. */
  @FunctionalInterface
  interface BatchTaker<T> {
    void take(T target, long[] hashes, int count);
  }

  static final Batches<long[]> LONGS =
      new Batches<>(
          keys -> keys.length,
          (hasher, keys, from, count, hashes, sink) -> {
            for (int i = 0; i < count; i++) {
              hashes[i] = hasher.hash(keys[from + i]);
            }
          });

  static final Batches<byte[][]> BYTES =
      new Batches<>(
          keys -> keys.length,
          (hasher, keys, from, count, hashes, sink) -> {
            for (int i = 0; i < count; i++) {
              hashes[i] = hasher.hash(keys[from + i]);
            }
          });

  static final Batches<String[]> STRINGS =
      new Batches<>(
          keys -> keys.length,
          (hasher, keys, from, count, hashes, sink) -> {
            for (int i = 0; i < count; i++) {
              hashes[i] = hasher.hash(sink.putString(keys[from + i]));
              sink.reset();
            }
          });

  /** The target comes apart from the taker, which then captures nothing and is not allocated. */
  <T> void add(KeyHasher hasher, A keys, int offset, int length, T target, BatchTaker<T> taker) {
    Objects.checkFromIndexSize(offset, length, size.applyAsInt(keys));
    try (Scratch scratch = Scratch.borrow()) {
      long[] batch = scratch.batch();
      for (int from = offset, count; from < offset + length; from += count) {
        count = Math.min(HashStore.BATCH, offset + length - from);
        loop.hash(hasher, keys, from, count, batch, scratch.sink);
        taker.take(target, batch, count);
      }
    }
  }

  int remove(KeyHasher hasher, A keys, int offset, int length, CuckooStore store) {
    int[] removed = {0};
    add(
        hasher,
        keys,
        offset,
        length,
        store,
        (from, hashes, count) -> removed[0] += from.removeAll(hashes, count));
    return removed[0];
  }

  int query(FilterState filter, A keys, int offset, int length, boolean[] answers) {
    Objects.checkFromIndexSize(offset, length, size.applyAsInt(keys));
    if (answers.length < offset + length) {
      throw new IllegalArgumentException(
          "answers needs a length of at least %s, not %s"
              .formatted(offset + length, answers.length));
    }
    try (Scratch scratch = Scratch.borrow()) {
      long[] batch = scratch.batch();
      int found = 0;
      for (int from = offset, count; from < offset + length; from += count) {
        count = Math.min(HashStore.BATCH, offset + length - from);
        loop.hash(filter.hasher, keys, from, count, batch, scratch.sink);
        found += filter.store.containsEach(batch, count, answers, from);
      }
      return found;
    }
  }
}
