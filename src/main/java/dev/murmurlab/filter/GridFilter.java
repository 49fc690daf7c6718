package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.Cells;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Bloom filter: a compact set that never misses a key that was added, and wrongly reports a
 * small, chosen share of the others.
 *
 * <pre>{@code
 * GridFilter seen = GridFilter.create(10_000_000, 0.001);
 * seen.add("key");
 * seen.mightContain("key"); // true
 * }</pre>
 *
 * <p>A key is a sequence of bytes. A {@code String} stands for its UTF-8 form and a {@code long}
 * for its eight little-endian bytes, so a key added in one form is found in another.
 *
 * <p>A filter is thread-safe and lock-free, unless it was built {@linkplain Builder#singleWriter
 * for a single writer}. A query finds every key whose {@code add} happened before it.
 *
 * <p>The hash is not cryptographic. Someone who chooses the keys can cause false positives at will,
 * even without knowing the seed.
 */
public final class GridFilter {
  private final Header header;
  private final KeyHasher hasher;
  private final Cells cells;
  private final Batches batches;

  private GridFilter(Header header, Cells cells) {
    this.header = header;
    this.hasher = header.hasher();
    this.cells = cells;
    this.batches = new Batches(hasher, cells);
  }

  private GridFilter(FilterFile file) {
    this(file.header(), file.cells());
  }

  /**
   * Creates a thread-safe filter whose expected false-positive rate is at most {@code fpp} while it
   * holds up to {@code capacity} distinct keys.
   *
   * @throws IllegalArgumentException as {@link Builder#build} does
   */
  public static GridFilter create(long capacity, double fpp) {
    return builder(capacity, fpp).build();
  }

  /** Starts a filter like {@link #create}'s, with options. */
  public static Builder builder(long capacity, double fpp) {
    return new Builder(capacity, fpp);
  }

  /**
   * Reads a thread-safe filter that {@link #writeTo} wrote. It reads no further than the filter's
   * end, and leaves the stream open.
   *
   * @throws FilterFormatException if the bytes are not a whole filter that this release can read
   */
  public static GridFilter readFrom(InputStream in) throws IOException {
    return new GridFilter(FilterFile.read(in, null));
  }

  /** Reads a filter that may have been built with {@linkplain Builder#hash your own hash}. */
  public static GridFilter readFrom(InputStream in, String hashId, Hash64 hash) throws IOException {
    return new GridFilter(FilterFile.read(in, KeyHasher.own(hashId, hash)));
  }

  /**
   * Reads a file that holds one filter and nothing else, as {@link #readFrom(InputStream)} does.
   * The file's length is checked before the filter is allocated.
   */
  public static GridFilter readFrom(Path file) throws IOException {
    return new GridFilter(FilterFile.read(file, null));
  }

  /** Reads a file that may have been built with {@linkplain Builder#hash your own hash}. */
  public static GridFilter readFrom(Path file, String hashId, Hash64 hash) throws IOException {
    return new GridFilter(FilterFile.read(file, KeyHasher.own(hashId, hash)));
  }

  /**
   * Adds a key. Returns true if that changed the filter, in which case the key is new. Threads that
   * add the same new key at once may all get true.
   */
  public boolean add(long key) {
    return cells.add(hasher.hash(key));
  }

  /** Adds a key, as {@link #add(long)} does. */
  public boolean add(byte[] key) {
    return cells.add(hasher.hash(key));
  }

  /** Adds the {@code length} bytes from {@code offset} as a key, as {@link #add(long)} does. */
  public boolean add(byte[] key, int offset, int length) {
    return cells.add(hasher.hash(key, offset, length));
  }

  /** Adds a key's UTF-8 bytes, as {@link #add(long)} does. A lone surrogate counts as '?'. */
  public boolean add(String key) {
    return cells.add(hasher.hash(key));
  }

  /** Adds all the keys. That is faster than a call for each, as their cache misses overlap. */
  public void addAll(long[] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(long[] keys, int offset, int length) {
    batches.add(Batches.LONGS, keys, keys.length, offset, length);
  }

  /** Adds all the keys, as {@link #addAll(long[])} does. */
  public void addAll(byte[][] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(byte[][] keys, int offset, int length) {
    batches.add(Batches.BYTES, keys, keys.length, offset, length);
  }

  /** Adds all the keys, as {@link #addAll(long[])} does. */
  public void addAll(String[] keys) {
    addAll(keys, 0, keys.length);
  }

  /** Adds the {@code length} keys from {@code offset}. */
  public void addAll(String[] keys, int offset, int length) {
    batches.add(Batches.STRINGS, keys, keys.length, offset, length);
  }

  /**
   * Makes this filter the union of itself and {@code other}, which stays as it is.
   *
   * @throws IllegalArgumentException if the two differ in layout, shape, probes, hash or seed.
   *     Nothing is changed then.
   */
  public void addAll(GridFilter other) {
    header.requireSameBitsAs(other.header);
    cells.addAll(other.cells);
  }

  /** Returns false if the key was never added, and true if it probably was. */
  public boolean mightContain(long key) {
    return cells.contains(hasher.hash(key));
  }

  /** Returns false if the key was never added, and true if it probably was. */
  public boolean mightContain(byte[] key) {
    return cells.contains(hasher.hash(key));
  }

  /** Asks for the key that is the {@code length} bytes from {@code offset}. */
  public boolean mightContain(byte[] key, int offset, int length) {
    return cells.contains(hasher.hash(key, offset, length));
  }

  /** Returns false if the key was never added, and true if it probably was. */
  public boolean mightContain(String key) {
    return cells.contains(hasher.hash(key));
  }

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
    return batches.query(Batches.LONGS, keys, keys.length, offset, length, answers);
  }

  /** Asks for all the keys, as {@link #mightContainEach(long[], boolean[])} does. */
  public int mightContainEach(byte[][] keys, boolean[] answers) {
    return mightContainEach(keys, 0, keys.length, answers);
  }

  /** Asks for the {@code length} keys from {@code offset}. Each answer has its key's index. */
  public int mightContainEach(byte[][] keys, int offset, int length, boolean[] answers) {
    return batches.query(Batches.BYTES, keys, keys.length, offset, length, answers);
  }

  /** Asks for all the keys, as {@link #mightContainEach(long[], boolean[])} does. */
  public int mightContainEach(String[] keys, boolean[] answers) {
    return mightContainEach(keys, 0, keys.length, answers);
  }

  /** Asks for the {@code length} keys from {@code offset}. Each answer has its key's index. */
  public int mightContainEach(String[] keys, int offset, int length, boolean[] answers) {
    return batches.query(Batches.STRINGS, keys, keys.length, offset, length, answers);
  }

  /**
   * Returns an empty filter with this one's shape, hash, seed and thread safety. The two can be
   * united, even if this one was saved by an earlier release.
   */
  public GridFilter emptyCopy() {
    return new GridFilter(header, Cells.allocate(header.shape(), cells.singleWriter()));
  }

  /**
   * Writes the filter, and neither flushes nor closes the stream. Other threads may add meanwhile:
   * what is written has at least the keys that were added before the call.
   */
  public void writeTo(OutputStream out) throws IOException {
    new FilterFile(header, cells).write(out);
  }

  /**
   * Estimates the number of distinct keys added, from the bits set. It is {@link Long#MAX_VALUE}
   * when all are set. This reads the whole filter.
   */
  public long approximateCount() {
    return Math.round(header.shape().keysThatSet(bitsSet()));
  }

  /** Returns the false-positive rate now, from the bits set. This reads the whole filter. */
  public double currentFpp() {
    return cells.rate();
  }

  /**
   * Returns whether more bits are set than {@link #capacity} keys can explain, by five standard
   * deviations. A filter that is exactly full is not over capacity. This reads the whole filter.
   */
  public boolean isOverCapacity() {
    return header.shape().holdsMoreThan(capacity(), bitsSet());
  }

  /** Counts the bits that are set. This reads the whole filter. */
  public long bitsSet() {
    return cells.bitsSet();
  }

  /** Returns the number of bits in the filter, which is its size in memory and in a file. */
  public long bitSize() {
    return header.shape().bits();
  }

  /** Returns the number of keys that the filter was sized for. */
  public long capacity() {
    return header.capacity();
  }

  /** Returns the false-positive rate that the filter was sized for. */
  public double targetFpp() {
    return header.targetFpp();
  }

  /** Returns the layout. */
  public Layout layout() {
    return header.layout();
  }

  /** Returns the number of rows in the grid, a prime. */
  public int rows() {
    return header.shape().grid().rows();
  }

  /** Returns the number of columns in the grid, a prime. */
  public int columns() {
    return header.shape().grid().columns();
  }

  /** Returns the number of bits that a key sets. */
  public int probes() {
    return header.shape().probes();
  }

  /** Returns the seed of the hash. */
  public long seed() {
    return hasher.seed();
  }

  /** Returns the id of the hash: {@code murmurlab:N} for promoted hash N, or the user's own. */
  public String hashId() {
    return hasher.id();
  }

  /** The options of a filter. A builder can build any number of filters, which can be united. */
  public static final class Builder {
    private final long capacity;
    private final double fpp;
    private KeyHasher hasher = KeyHasher.promoted(GridHashes.LATEST);
    private @Nullable Layout layout;
    private boolean halfProbes;
    private boolean singleWriter;

    private Builder(long capacity, double fpp) {
      this.capacity = capacity;
      this.fpp = fpp;
    }

    /** Fixes the layout. The default is blocked where that needs at most 15% more memory. */
    public Builder layout(Layout layout) {
      this.layout = Objects.requireNonNull(layout, "layout");
      return this;
    }

    /** Sets the seed of the hash. The default is 0. */
    public Builder seed(long seed) {
      hasher = hasher.withSeed(seed);
      return this;
    }

    /**
     * Uses your own hash in place of the promoted one. All 64 of its bits must be well mixed.
     *
     * @param id the name that a saved filter keeps for the hash: 1 to 64 ASCII letters, digits,
     *     '.', '_' or '-'. Give a hash a new id whenever its values change.
     */
    public Builder hash(String id, Hash64 hash) {
      hasher = KeyHasher.own(id, hash).withSeed(hasher.seed());
      return this;
    }

    /**
     * Uses half the best number of probes, as robustBF does, and the extra memory that keeps the
     * rate. A blocked filter rounds up to a multiple of four probes.
     */
    public Builder halfProbes() {
      halfProbes = true;
      return this;
    }

    /**
     * Makes adding faster by giving up atomic writes. Only one thread at a time may add to the
     * filter; any number may query it meanwhile, but they are sure to find a key only after
     * synchronizing with the writer.
     */
    public Builder singleWriter() {
      singleWriter = true;
      return this;
    }

    /**
     * Builds an empty filter.
     *
     * @throws IllegalArgumentException if the capacity is below 1, the rate is not between 0 and 1
     *     or is below capacity / 2⁶², or the filter would pass 16 GiB
     */
    public GridFilter build() {
      Sizing sizing = new Sizing(capacity, fpp, halfProbes);
      Shape shape =
          layout == null
              ? sizing.preferred()
              : layout == Layout.BLOCKED ? sizing.blocked() : sizing.scattered();
      return new GridFilter(
          new Header(shape, hasher, capacity, fpp), Cells.allocate(shape, singleWriter));
    }
  }
}
