package dev.murmurlab.filter;

import java.nio.ByteBuffer;
import java.util.UUID;

/** A filter that takes keys at any time, in the forms that {@link MembershipFilter} describes. */
public abstract sealed class MutableFilter extends MembershipFilter
    permits GridFilter, DynamicFilter {
  private static final long serialVersionUID = 1;

  MutableFilter(FilterState state) {
    super(state);
  }

  /**
   * Adds a key. Returns true if the filter did not contain it, in which case the key is new.
   * Threads that add the same new key at once may all get true.
   */
  public boolean add(long key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds a key, as {@link #add(long)} does. */
  public boolean add(byte[] key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds the {@code length} bytes from {@code offset} as a key, as {@link #add(long)} does. */
  public boolean add(byte[] key, int offset, int length) {
    return addHash(state.hasher.hash(key, offset, length));
  }

  /** Adds a key's UTF-8 bytes, as {@link #add(long)} does. A lone surrogate counts as '?'. */
  public boolean add(String key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds any text, as {@link #add(String)} does. */
  public boolean add(CharSequence key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds a UUID's sixteen bytes, most significant first, as {@link #add(long)} does. */
  public boolean add(UUID key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds a buffer's remaining bytes, as {@link #add(long)} does, and leaves its position. */
  public boolean add(ByteBuffer key) {
    return addHash(state.hasher.hash(key));
  }

  /** Adds the bytes that the funnel makes of an object, as {@link #add(long)} does. */
  public <T> boolean addObject(T key, KeyFunnel<? super T> funnel) {
    return addHash(state.hasher.hash(key, funnel));
  }

  /** Adds all the keys. That is faster than a call for each, as their cache misses overlap. */
  public void addAll(long[] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(long[] keys, int offset, int length) {
    Batches.LONGS.add(state.hasher, keys, offset, length, this, MutableFilter::addHashes);
  }

  /** Adds all the keys, as {@link #addAll(long[])} does. */
  public void addAll(byte[][] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(byte[][] keys, int offset, int length) {
    Batches.BYTES.add(state.hasher, keys, offset, length, this, MutableFilter::addHashes);
  }

  /** Adds all the keys, as {@link #addAll(long[])} does. */
  public void addAll(String[] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(String[] keys, int offset, int length) {
    Batches.STRINGS.add(state.hasher, keys, offset, length, this, MutableFilter::addHashes);
  }

  abstract boolean addHash(long hash);

  abstract void addHashes(long[] scratch, int count);
}
