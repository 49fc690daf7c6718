package dev.murmurlab.filter;

import dev.murmurlab.filter.internal.cuckoo.CuckooShape;
import dev.murmurlab.filter.internal.cuckoo.CuckooStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A filter that grows with its keys, removes them, and shrinks again. It keeps its false-positive
 * rate at every size.
 *
 * <pre>{@code
 * DynamicFilter live = DynamicFilter.create(0.001);
 * live.add("key");
 * live.remove("key");
 * }</pre>
 *
 * <p>It counts: a key that was added more often than removed is always found. <b>Remove only keys
 * that you added.</b> Any other key is a false positive with the chance {@link #currentFpp}, and
 * its removal then takes another key's entry, so that the other key may no longer be found.
 *
 * <p>It holds at least a billion keys. An add past its limit throws {@link IllegalStateException},
 * and one that finds no memory throws {@link OutOfMemoryError}. Neither changes the filter, and a
 * batch keeps the keys before that one.
 *
 * <p>It is thread-safe. A query finds every key whose {@code add} happened before it, and waits
 * only if it meets a writer. A filter that was {@linkplain #map mapped} or {@linkplain #wrap
 * wrapped} is a copy on the heap.
 */
public final class DynamicFilter extends MutableFilter {
  private static final long serialVersionUID = 1;

  DynamicFilter(FilterState state) {
    super(state);
  }

  @SuppressWarnings("UnusedMethod") // Kryo calls it.
  private DynamicFilter() {
    this(new FilterState());
  }

  /**
   * Creates a filter of a few kilobytes whose false-positive rate is at most {@code fpp}.
   *
   * @throws IllegalArgumentException if the rate is below 1e-6, or not below 1
   */
  public static DynamicFilter create(double fpp) {
    return create(0, fpp);
  }

  /**
   * Creates a filter that is smallest at {@code expectedKeys}, which may be 0 to a billion. Past
   * them it keeps its rate, but needs more memory than one that expected none.
   */
  public static DynamicFilter create(long expectedKeys, double fpp) {
    return builder(expectedKeys, fpp).build();
  }

  /** Starts a filter like {@link #create(long, double)}'s, with options. */
  public static Builder builder(long expectedKeys, double fpp) {
    return new Builder(expectedKeys, fpp);
  }

  /**
   * Reads a filter that {@link #writeTo} wrote. It reads no further than the filter's end, and
   * leaves the stream open.
   *
   * @throws FilterFormatException if the bytes are not a whole dynamic filter that this release can
   *     read
   */
  public static DynamicFilter readFrom(InputStream in) throws IOException {
    return new DynamicFilter(new FilterReader(FilterKind.DYNAMIC, null).read(in));
  }

  /**
   * Reads a filter that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static DynamicFilter readFrom(InputStream in, String hashId, Hash64 hash)
      throws IOException {
    return new DynamicFilter(
        new FilterReader(FilterKind.DYNAMIC, KeyHasher.own(hashId, hash)).read(in));
  }

  /** Reads a file that holds one dynamic filter and nothing else. */
  public static DynamicFilter readFrom(Path file) throws IOException {
    return new DynamicFilter(new FilterReader(FilterKind.DYNAMIC, null).read(file));
  }

  /**
   * Reads a file that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static DynamicFilter readFrom(Path file, String hashId, Hash64 hash) throws IOException {
    return new DynamicFilter(
        new FilterReader(FilterKind.DYNAMIC, KeyHasher.own(hashId, hash)).read(file));
  }

  /**
   * Takes back one add of a key. Returns false, and changes nothing, if the key is surely absent.
   * Removing a key that was never added loses another, with the chance {@link #currentFpp}.
   */
  public boolean remove(long key) {
    return store().remove(state.hasher.hash(key));
  }

  /** Removes a key, as {@link #remove(long)} does. */
  public boolean remove(byte[] key) {
    return store().remove(state.hasher.hash(key));
  }

  /** Removes the {@code length} bytes from {@code offset}, as {@link #remove(long)} does. */
  public boolean remove(byte[] key, int offset, int length) {
    return store().remove(state.hasher.hash(key, offset, length));
  }

  /** Removes a text's UTF-8 bytes, as {@link #remove(long)} does. */
  public boolean remove(CharSequence key) {
    return store().remove(state.hasher.hash(key));
  }

  /** Removes a UUID, as {@link #remove(long)} does. */
  public boolean remove(UUID key) {
    return store().remove(state.hasher.hash(key));
  }

  /** Removes a buffer's remaining bytes, as {@link #remove(long)} does, and leaves its position. */
  public boolean remove(ByteBuffer key) {
    return store().remove(state.hasher.hash(key));
  }

  /** Removes the bytes that the funnel makes of an object, as {@link #remove(long)} does. */
  public <T> boolean removeObject(T key, KeyFunnel<? super T> funnel) {
    return store().remove(state.hasher.hash(key, funnel));
  }

  /** Removes each key as {@link #remove(long)} does, but faster, and counts those it found. */
  public int removeAll(long[] keys) {
    return removeAll(keys, 0, keys.length);
  }

  /** Removes the {@code length} keys from {@code offset}. */
  public int removeAll(long[] keys, int offset, int length) {
    return Batches.LONGS.remove(state.hasher, keys, offset, length, store());
  }

  /** Removes all the keys, as {@link #removeAll(long[])} does. */
  public int removeAll(byte[][] keys) {
    return removeAll(keys, 0, keys.length);
  }

  /** Removes the {@code length} keys from {@code offset}. */
  public int removeAll(byte[][] keys, int offset, int length) {
    return Batches.BYTES.remove(state.hasher, keys, offset, length, store());
  }

  /** Removes all the keys, as {@link #removeAll(long[])} does. */
  public int removeAll(String[] keys) {
    return removeAll(keys, 0, keys.length);
  }

  /** Removes the {@code length} keys from {@code offset}. */
  public int removeAll(String[] keys, int offset, int length) {
    return Batches.STRINGS.remove(state.hasher, keys, offset, length, store());
  }

  /**
   * Returns a filter with the same keys. The two share their memory until they change. Other
   * threads may go on meanwhile: the copy has every key that is there throughout the call.
   */
  public DynamicFilter copy() {
    return new DynamicFilter(new FilterState(state.header, store().copy()));
  }

  /** Returns the adds less the removals, exactly. A key that was added twice counts twice. */
  @Override
  public long approximateCount() {
    return store().keys();
  }

  /** Returns the number of keys that the filter was made for, or 0. */
  public long expectedKeys() {
    return state.header.capacity();
  }

  @Override
  boolean contains(long hash) {
    return store().contains(hash);
  }

  @Override
  boolean addHash(long hash) {
    return store().add(hash);
  }

  @Override
  void addHashes(long[] scratch, int count) {
    store().addAll(scratch, count);
  }

  private CuckooStore store() {
    return (CuckooStore) state.store;
  }

  /** The options of a filter. */
  public static final class Builder {
    private final long expectedKeys;
    private final double fpp;
    private KeyHasher hasher = KeyHasher.promoted(GridHashes.LATEST);
    private @Nullable Long seed;

    private Builder(long expectedKeys, double fpp) {
      CuckooShape.requireDeliverable(expectedKeys, fpp);
      this.expectedKeys = expectedKeys;
      this.fpp = fpp;
    }

    /** Sets the seed of the hash, as {@link GridFilter.Builder#seed} does. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Uses the promoted hash of that number, as {@link GridFilter.Builder#hash(int)} does. */
    public Builder hash(int number) {
      hasher = KeyHasher.promoted(number);
      return this;
    }

    /** Uses your own hash, which must be wide enough for a billion keys. */
    public Builder hash(String id, Hash64 hash) {
      hasher = KeyHasher.own(id, hash);
      return this;
    }

    /**
     * Builds an empty filter.
     *
     * @throws IllegalArgumentException if the seed is {@linkplain #hasWeakSeed weak}, or your own
     *     hash has too few bits
     */
    public DynamicFilter build() {
      KeyHasher seeded =
          hasher
              .forNew(FilterKind.DYNAMIC, expectedKeys, fpp, seed)
              .measuredFor(CuckooShape.MOST_KEYS, fpp);
      CuckooShape shape =
          CuckooShape.of(expectedKeys, fpp - seeded.sharedValues(CuckooShape.MOST_KEYS));
      Header header = new Header(shape, seeded, expectedKeys, fpp, null);
      return new DynamicFilter(new FilterState(header, CuckooStore.allocate(shape)));
    }
  }
}
