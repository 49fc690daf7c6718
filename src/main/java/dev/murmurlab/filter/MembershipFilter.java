package dev.murmurlab.filter;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * A compact set that never misses one of its keys, and wrongly reports a small, chosen share of the
 * others. A {@link GridFilter} takes keys at any time. A {@link DynamicFilter} also grows, and
 * removes them. A {@link StaticFilter} is built once from all its keys, and is the smallest. This
 * class is what they share: queries and storage.
 *
 * <p>A key is a sequence of bytes, so a key added in one form is found in another. A text stands
 * for its UTF-8 form, a {@code long} for its eight little-endian bytes, a {@code UUID} for its
 * sixteen bytes in the order in which it is printed, and a {@code ByteBuffer} for its remaining
 * bytes. Under a promoted hash only a change of size allocates, once its thread has room for keys
 * of that length; the room is kept for keys of up to 1 MiB.
 *
 * <p>Java serialization and Kryo carry a filter in its stored format, checksums included. A hash of
 * your own travels with it, and must be serializable too.
 *
 * <p>The hash is not cryptographic. Someone who chooses the keys can cause false positives at will,
 * even without knowing the seed. The default seed follows from a filter's kind, capacity and rate,
 * so only filters that were asked for alike share their false positives.
 */
public abstract sealed class MembershipFilter implements Serializable
    permits MutableFilter, StaticFilter {
  private static final long serialVersionUID = 1;

  /** The header and the bits, which serialize as the stored format. */
  final FilterState state;

  MembershipFilter(FilterState state) {
    this.state = state;
  }

  /**
   * Reads a filter of any kind that {@link #writeTo} wrote. It reads no further than the filter's
   * end, and leaves the stream open.
   *
   * @throws FilterFormatException if the bytes are not a whole filter that this release can read
   */
  public static MembershipFilter readFrom(InputStream in) throws IOException {
    return of(new FilterReader(null, null).read(in));
  }

  /**
   * Reads a file that holds one filter of any kind and nothing else. The file's length is checked
   * before the filter is allocated.
   */
  public static MembershipFilter readFrom(Path file) throws IOException {
    return of(new FilterReader(null, null).read(file));
  }

  /**
   * Opens a filter of any kind read-only over a buffer's remaining bytes, without copying them. A
   * {@link DynamicFilter} is the exception, and is read onto the heap. They are read once for their
   * checksum, and must not change while the filter is in use. The buffer's position and byte order
   * stay as they are.
   *
   * @throws FilterFormatException if the bytes are not one whole filter that this release can read
   */
  public static MembershipFilter wrap(ByteBuffer stored) throws IOException {
    return of(new FilterReader(null, null).wrap(stored));
  }

  /**
   * Opens bytes that may hold a filter with {@linkplain GridFilter.Builder#hash(String, Hash64)
   * your own hash}.
   */
  public static MembershipFilter wrap(ByteBuffer stored, String hashId, Hash64 hash)
      throws IOException {
    return of(new FilterReader(null, KeyHasher.own(hashId, hash)).wrap(stored));
  }

  /**
   * Maps a file of any size into memory, and opens it as {@link #wrap(ByteBuffer)} does. The
   * mapping lasts until the filter is garbage. It keeps its keys when {@link #writeTo(Path)} or a
   * command replaces the file. Never write into the file.
   */
  public static MembershipFilter map(Path file) throws IOException {
    return of(new FilterReader(null, null).map(file));
  }

  /**
   * Maps a file that may hold a filter with {@linkplain GridFilter.Builder#hash(String, Hash64)
   * your own hash}.
   */
  public static MembershipFilter map(Path file, String hashId, Hash64 hash) throws IOException {
    return of(new FilterReader(null, KeyHasher.own(hashId, hash)).map(file));
  }

  private static MembershipFilter of(FilterState state) {
    return FilterKind.of(state.header.geometry()).constructor.apply(state);
  }

  /** Returns false if the key was never added, and true if it probably was. */
  public boolean mightContain(long key) {
    return contains(state.hasher.hash(key));
  }

  /** Returns false if the key was never added, and true if it probably was. */
  public boolean mightContain(byte[] key) {
    return contains(state.hasher.hash(key));
  }

  /** Asks for the key that is the {@code length} bytes from {@code offset}. */
  public boolean mightContain(byte[] key, int offset, int length) {
    return contains(state.hasher.hash(key, offset, length));
  }

  /** Asks for a key's UTF-8 bytes. A lone surrogate counts as '?'. */
  public boolean mightContain(String key) {
    return contains(state.hasher.hash(key));
  }

  /** Asks for any text, as {@link #mightContain(String)} does. */
  public boolean mightContain(CharSequence key) {
    return contains(state.hasher.hash(key));
  }

  /** Asks for a UUID's sixteen bytes, most significant first. */
  public boolean mightContain(UUID key) {
    return contains(state.hasher.hash(key));
  }

  /** Asks for a buffer's remaining bytes, and leaves its position as it is. */
  public boolean mightContain(ByteBuffer key) {
    return contains(state.hasher.hash(key));
  }

  /** Asks for the bytes that the funnel makes of an object. */
  public <T> boolean mightContainObject(T key, KeyFunnel<? super T> funnel) {
    return contains(state.hasher.hash(key, funnel));
  }

  abstract boolean contains(long hash);

  /**
   * Sets each {@code answers[i]} to {@code mightContain(keys[i])}, and returns how many are true.
   * That is faster than a call for each key, as their cache misses overlap.
   *
   * @throws IllegalArgumentException if {@code answers} is too short
   */
  public int mightContainEach(long[] keys, boolean[] answers) {
    return mightContainEach(keys, 0, keys.length, answers);
  }

  /** Asks for the {@code length} keys from {@code offset}. Each answer has its key's index. */
  public int mightContainEach(long[] keys, int offset, int length, boolean[] answers) {
    return Batches.LONGS.query(state, keys, offset, length, answers);
  }

  /** Asks for all the keys, as {@link #mightContainEach(long[], boolean[])} does. */
  public int mightContainEach(byte[][] keys, boolean[] answers) {
    return mightContainEach(keys, 0, keys.length, answers);
  }

  /** Asks for the {@code length} keys from {@code offset}. Each answer has its key's index. */
  public int mightContainEach(byte[][] keys, int offset, int length, boolean[] answers) {
    return Batches.BYTES.query(state, keys, offset, length, answers);
  }

  /** Asks for all the keys, as {@link #mightContainEach(long[], boolean[])} does. */
  public int mightContainEach(String[] keys, boolean[] answers) {
    return mightContainEach(keys, 0, keys.length, answers);
  }

  /** Asks for the {@code length} keys from {@code offset}. Each answer has its key's index. */
  public int mightContainEach(String[] keys, int offset, int length, boolean[] answers) {
    return Batches.STRINGS.query(state, keys, offset, length, answers);
  }

  /**
   * Writes the filter, and neither flushes nor closes the stream. Other threads may add meanwhile:
   * what is written has at least the keys that were added before the call.
   */
  public void writeTo(OutputStream out) throws IOException {
    state.write(out);
  }

  /** Writes the filter with a record of how its keys were read from text. */
  public void writeTo(OutputStream out, KeyNotation notation) throws IOException {
    Header header = state.header.with(Objects.requireNonNull(notation, "notation"));
    new FilterState(header, state.store).write(out);
  }

  /**
   * Saves the filter atomically: a reader, a crash and a filter that {@linkplain #map maps} the old
   * file see all of the old one or all of the new. Symbolic links and permissions stay.
   */
  public void writeTo(Path file) throws IOException {
    FilterWriter.replace(file, state);
  }

  /** Returns how the keys were read from text, if the filter was saved with a record of that. */
  public Optional<KeyNotation> keyNotation() {
    return Optional.ofNullable(state.header.notation());
  }

  /** Returns about how many distinct keys the filter holds. */
  public abstract long approximateCount();

  /** Returns the false-positive rate now, from the filter's bits. This may read all of them. */
  public double currentFpp() {
    double rate = state.store.rate();
    return state.hasher.width() == Long.SIZE
        ? rate
        : Math.min(1, rate + state.hasher.sharedValues(approximateCount()));
  }

  /** Returns the false-positive rate that the filter was sized for. */
  public double targetFpp() {
    return state.header.targetFpp();
  }

  /**
   * Returns the number of bits in the filter, which is its size in memory, and about that of its
   * file.
   */
  public long bitSize() {
    return state.store.bits();
  }

  /** Returns the seed of the hash. */
  public long seed() {
    return state.hasher.seed();
  }

  /**
   * Returns whether the seed is one of the few under which the promoted hash gives many keys the
   * same value. Builders refuse those, but a saved filter may have one. It loses no key, but its
   * rate can be far above {@link #currentFpp}: build it again under another seed.
   */
  public boolean hasWeakSeed() {
    return WeakSeeds.witness(state.hasher.given(), seed()).isPresent();
  }

  /** Returns the id of the hash: {@code murmurlab:N} for promoted hash N, or the user's own. */
  public String hashId() {
    return state.hasher.id();
  }
}
