package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.BlockedShape;
import dev.murmurlab.filter.engine.Cells;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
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
 * <p>{@link MembershipFilter} says which bytes each form of key stands for.
 *
 * <p>A filter is thread-safe and lock-free, unless it was built {@linkplain Builder#singleWriter
 * for a single writer}. A query finds every key whose {@code add} happened before it.
 *
 * <p>A filter that was {@linkplain #map mapped} or {@linkplain #wrap wrapped} is read-only: what
 * would change it throws {@link UnsupportedOperationException}. Its {@link #copy} can be changed.
 */
public final class GridFilter extends MutableFilter {
  private static final long serialVersionUID = 1;

  GridFilter(FilterState state) {
    super(state);
  }

  private GridFilter(Header header, boolean singleWriter) {
    this(new FilterState(header, Cells.allocate((Shape) header.geometry(), singleWriter)));
  }

  @SuppressWarnings("UnusedMethod") // Kryo calls it.
  private GridFilter() {
    this(new FilterState());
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
   * @throws FilterFormatException if the bytes are not a whole grid filter that this release can
   *     read
   */
  public static GridFilter readFrom(InputStream in) throws IOException {
    return new GridFilter(new FilterReader(FilterKind.GRID, null).read(in));
  }

  /**
   * Reads a filter that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static GridFilter readFrom(InputStream in, String hashId, Hash64 hash) throws IOException {
    return new GridFilter(new FilterReader(FilterKind.GRID, KeyHasher.own(hashId, hash)).read(in));
  }

  /**
   * Reads a file that holds one filter and nothing else, as {@link #readFrom(InputStream)} does.
   * The file's length is checked before the filter is allocated.
   */
  public static GridFilter readFrom(Path file) throws IOException {
    return new GridFilter(new FilterReader(FilterKind.GRID, null).read(file));
  }

  /**
   * Reads a file that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static GridFilter readFrom(Path file, String hashId, Hash64 hash) throws IOException {
    return new GridFilter(
        new FilterReader(FilterKind.GRID, KeyHasher.own(hashId, hash)).read(file));
  }

  /**
   * Makes this filter the union of itself and {@code other}, which stays as it is.
   *
   * @throws IllegalArgumentException if the two differ in layout, shape, probes, hash, seed or
   *     recorded {@link #keyNotation}. Nothing is changed then. An {@link #emptyCopy} never does.
   */
  public void addAll(GridFilter other) {
    requireSame("hash", hashId(), other.hashId());
    requireSame("layout", layout(), other.layout());
    requireSame("shape", shape().grid(), other.shape().grid());
    requireSame("number of probes", probes(), other.probes());
    requireSame(
        "format version", state.hasher.isMixed() ? 2 : 1, other.state.hasher.isMixed() ? 2 : 1);
    requireSame("seed", seed(), other.seed());
    if (keyNotation().isPresent() && other.keyNotation().isPresent()) {
      requireSame("key notation", keyNotation().get(), other.keyNotation().get());
    }
    cells().addAll(other.cells());
  }

  private static void requireSame(String field, Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      throw new IllegalArgumentException(
          "cannot unite filters that differ in "
              + field
              + ": "
              + ours
              + " and "
              + theirs
              + "; build one from the other's emptyCopy(), or both with the same options");
    }
  }

  @Override
  boolean addHash(long hash) {
    return cells().add(hash);
  }

  @Override
  void addHashes(long[] scratch, int count) {
    cells().addAll(scratch, count);
  }

  @Override
  boolean contains(long hash) {
    return cells().contains(hash);
  }

  /** Removes every key. That includes, or not, those that other threads add before it returns. */
  public void clear() {
    cells().clear();
  }

  /**
   * Returns a filter on the heap with this one's keys, shape, hash, seed and thread safety. Other
   * threads may add meanwhile: the copy has at least the keys that were added before the call.
   */
  public GridFilter copy() {
    return new GridFilter(new FilterState(state.header, cells().copy(shape())));
  }

  /**
   * Returns an empty filter with this one's shape, hash, seed and thread safety. The two can be
   * united, even if this one was saved by an earlier release.
   */
  public GridFilter emptyCopy() {
    return new GridFilter(state.header, cells().singleWriter());
  }

  /**
   * Estimates the number of distinct keys added, from the bits set. It is {@link Long#MAX_VALUE}
   * when all are set. This reads the whole filter.
   */
  @Override
  public long approximateCount() {
    return Math.round(shape().keysThatSet(bitsSet()));
  }

  /**
   * Returns whether more bits are set than {@link #capacity} keys can explain, by five standard
   * deviations. A filter that is exactly full is not over capacity. This reads the whole filter.
   */
  public boolean isOverCapacity() {
    return shape().holdsMoreThan(capacity(), bitsSet());
  }

  /** Counts the bits that are set. This reads the whole filter. */
  public long bitsSet() {
    return cells().bitsSet();
  }

  /** Returns the number of keys that the filter was sized for. */
  public long capacity() {
    return state.header.capacity();
  }

  /** Returns the layout. */
  public Layout layout() {
    return shape() instanceof BlockedShape ? Layout.BLOCKED : Layout.SCATTERED;
  }

  /** Returns the number of rows in the grid, a prime. */
  public int rows() {
    return shape().grid().rows();
  }

  /** Returns the number of columns in the grid, a prime. */
  public int columns() {
    return shape().grid().columns();
  }

  /** Returns the number of bits that a key sets. */
  public int probes() {
    return shape().probes();
  }

  private Shape shape() {
    return (Shape) state.header.geometry();
  }

  private Cells cells() {
    return (Cells) state.store;
  }

  /**
   * The options of a filter. A builder can build any number of filters, which can be united. It is
   * serializable if its hash is.
   */
  public static final class Builder implements Serializable {
    private static final long serialVersionUID = 1;

    private final long capacity;
    private final double fpp;
    private long seed;
    private boolean defaultSeed = true;
    private int hashNumber = GridHashes.LATEST;
    private String hashId = "";
    private @Nullable Hash64 ownHash;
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

    /**
     * Sets the seed of the hash. The default follows from the capacity and the rate. {@link #build}
     * refuses a weak one.
     */
    public Builder seed(long seed) {
      this.seed = seed;
      defaultSeed = false;
      return this;
    }

    /**
     * Uses the promoted hash of that number, from 1, in place of the latest.
     *
     * @throws IllegalArgumentException if this release has no such hash
     */
    public Builder hash(int number) {
      KeyHasher.promoted(number);
      hashNumber = number;
      ownHash = null;
      return this;
    }

    /**
     * Uses your own hash in place of the promoted one. Its values are mixed once more. {@link
     * #build} measures its width on up to 2¹⁸ random keys, and makes up for a narrow one or refuses
     * it.
     *
     * @param id the name that a saved filter keeps for the hash: 1 to 64 ASCII letters, digits,
     *     '.', '_' or '-'. Give a hash a new id whenever its values change.
     */
    public Builder hash(String id, Hash64 hash) {
      ownHash = KeyHasher.own(id, hash).function();
      hashId = id;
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
     * Returns the {@link GridFilter#bitSize} of the filter that {@link #build} would give, without
     * allocating it.
     *
     * @throws IllegalArgumentException as {@link #build} does
     */
    public long bitSize() {
      return header().geometry().bits();
    }

    /**
     * Builds an empty filter.
     *
     * @throws IllegalArgumentException if the capacity is below 1, the rate is not between 0 and 1
     *     or is below capacity / 2⁶², the filter would pass 16 GiB, the seed is {@linkplain
     *     #hasWeakSeed weak}, or your own hash has too few bits
     */
    public GridFilter build() {
      return new GridFilter(header(), singleWriter);
    }

    private Header header() {
      Sizing.requireDeliverable(capacity, fpp);
      KeyHasher hasher =
          (ownHash == null ? KeyHasher.promoted(hashNumber) : KeyHasher.own(hashId, ownHash))
              .forNew(FilterKind.GRID, capacity, fpp, defaultSeed ? null : seed)
              .measuredFor(capacity, fpp);
      Sizing sizing = new Sizing(capacity, fpp - hasher.sharedValues(capacity), halfProbes);
      Shape shape =
          layout == null
              ? sizing.preferred()
              : layout == Layout.BLOCKED ? sizing.blocked() : sizing.scattered();
      return new Header(shape, hasher, capacity, fpp, null);
    }
  }
}
