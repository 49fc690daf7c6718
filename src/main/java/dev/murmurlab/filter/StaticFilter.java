package dev.murmurlab.filter;

import dev.murmurlab.filter.internal.ribbon.HashList;
import dev.murmurlab.filter.internal.ribbon.Ribbon;
import dev.murmurlab.filter.internal.ribbon.RibbonShape;
import dev.murmurlab.filter.internal.ribbon.RibbonSolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A filter of a set that is known in advance, in hardly more than the log₂(1 / rate) bits a key
 * that any filter needs. A Bloom filter takes 1.44 times that.
 *
 * <pre>{@code
 * StaticFilter blocked = StaticFilter.builder(0.001).addAll(hosts).build();
 * blocked.mightContain("example.com");
 * }</pre>
 *
 * <p>It is immutable and thread-safe. Its bytes depend only on the set of keys and the options, and
 * not on the keys' order or on duplicates. It is a bumped ribbon (Dillinger, Hübschle-Schneider,
 * Sanders and Walzer, 2022).
 */
public final class StaticFilter extends MembershipFilter {
  private static final long serialVersionUID = 1;

  StaticFilter(FilterState state) {
    super(state);
  }

  @SuppressWarnings("UnusedMethod") // Kryo calls it.
  private StaticFilter() {
    this(new FilterState());
  }

  /**
   * Starts a filter whose false-positive rate is at most {@code fpp}.
   *
   * @throws IllegalArgumentException if the rate is below 1e-9, or not below 1
   */
  public static Builder builder(double fpp) {
    return new Builder(fpp);
  }

  /**
   * Reads a filter that {@link #writeTo} wrote. It reads no further than the filter's end, and
   * leaves the stream open.
   *
   * @throws FilterFormatException if the bytes are not a whole static filter that this release can
   *     read
   */
  public static StaticFilter readFrom(InputStream in) throws IOException {
    return new StaticFilter(new FilterReader(FilterKind.STATIC, null).read(in));
  }

  /**
   * Reads a filter that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static StaticFilter readFrom(InputStream in, String hashId, Hash64 hash)
      throws IOException {
    return new StaticFilter(
        new FilterReader(FilterKind.STATIC, KeyHasher.own(hashId, hash)).read(in));
  }

  /** Reads a file that holds one static filter and nothing else. */
  public static StaticFilter readFrom(Path file) throws IOException {
    return new StaticFilter(new FilterReader(FilterKind.STATIC, null).read(file));
  }

  /**
   * Reads a file that may have been built with {@linkplain Builder#hash(String, Hash64) your own
   * hash}.
   */
  public static StaticFilter readFrom(Path file, String hashId, Hash64 hash) throws IOException {
    return new StaticFilter(
        new FilterReader(FilterKind.STATIC, KeyHasher.own(hashId, hash)).read(file));
  }

  @Override
  boolean contains(long hash) {
    return ((Ribbon) state.store).contains(hash);
  }

  /** Returns the number of distinct keys. It is exact, unless two share all 64 bits of a hash. */
  @Override
  public long approximateCount() {
    return state.header.capacity();
  }

  /**
   * Collects the keys of a filter, in the forms that {@link MembershipFilter} describes. It keeps
   * eight bytes for each key added, duplicates included, and takes up to a billion. It is not
   * thread-safe.
   */
  public static final class Builder {
    private final double fpp;
    private final HashList hashes = new HashList();
    private @Nullable Long seed;
    private KeyHasher hasher;

    private Builder(double fpp) {
      RibbonShape.requireDeliverable(fpp);
      this.fpp = fpp;
      hasher = KeyHasher.promoted(GridHashes.LATEST).forNew(FilterKind.STATIC, 0, fpp, null);
    }

    /**
     * Sets the seed of the hash. The default follows from the rate.
     *
     * @throws IllegalArgumentException if the seed is {@linkplain #hasWeakSeed weak}
     * @throws IllegalStateException if a key has been added
     */
    public Builder seed(long seed) {
      return use(hasher, seed);
    }

    /** Uses the promoted hash of that number, as {@link GridFilter.Builder#hash(int)} does. */
    public Builder hash(int number) {
      return use(KeyHasher.promoted(number), seed);
    }

    /**
     * Uses your own hash, as {@link GridFilter.Builder#hash(String, Hash64)} does.
     *
     * @throws IllegalStateException if a key has been added
     */
    public Builder hash(String id, Hash64 hash) {
      return use(KeyHasher.own(id, hash), seed);
    }

    private Builder use(KeyHasher chosen, @Nullable Long chosenSeed) {
      if (hashes.size() > 0) {
        throw new IllegalStateException("set the seed and the hash before the first key is added");
      }
      hasher = chosen.forNew(FilterKind.STATIC, 0, fpp, chosenSeed);
      seed = chosenSeed;
      return this;
    }

    /** Adds a key. */
    public Builder add(long key) {
      return addHash(hasher.hash(key));
    }

    /** Adds a key. */
    public Builder add(byte[] key) {
      return addHash(hasher.hash(key));
    }

    /** Adds the {@code length} bytes from {@code offset} as a key. */
    public Builder add(byte[] key, int offset, int length) {
      return addHash(hasher.hash(key, offset, length));
    }

    /** Adds a text's UTF-8 bytes. */
    public Builder add(CharSequence key) {
      return addHash(hasher.hash(key));
    }

    /** Adds a UUID's sixteen bytes, most significant first. */
    public Builder add(UUID key) {
      return addHash(hasher.hash(key));
    }

    /** Adds a buffer's remaining bytes, and leaves its position as it is. */
    public Builder add(ByteBuffer key) {
      return addHash(hasher.hash(key));
    }

    /** Adds the bytes that the funnel makes of an object. */
    public <T> Builder addObject(T key, KeyFunnel<? super T> funnel) {
      return addHash(hasher.hash(key, funnel));
    }

    /** Adds all the keys. */
    public Builder addAll(long[] keys) {
      Batches.LONGS.add(hasher, keys, 0, keys.length, hashes, HashList::addAll);
      return this;
    }

    /** Adds all the keys. */
    public Builder addAll(byte[][] keys) {
      Batches.BYTES.add(hasher, keys, 0, keys.length, hashes, HashList::addAll);
      return this;
    }

    /** Adds all the keys. */
    public Builder addAll(String[] keys) {
      Batches.STRINGS.add(hasher, keys, 0, keys.length, hashes, HashList::addAll);
      return this;
    }

    private Builder addHash(long hash) {
      hashes.add(hash);
      return this;
    }

    /**
     * Builds a filter of the keys so far. The builder keeps them, and can take more.
     *
     * @throws IllegalArgumentException if your own hash has too few bits for them
     */
    public StaticFilter build() {
      RibbonSolver.Solution solved = RibbonSolver.solve(hashes, fpp);
      KeyHasher measured = hasher.measuredFor(solved.keys(), fpp);
      if (measured.width() < Long.SIZE) {
        // Only solving tells how many of the keys are distinct.
        solved = RibbonSolver.solve(hashes, fpp - measured.sharedValues(solved.keys()));
      }
      Header header = new Header(solved.shape(), measured, solved.keys(), fpp, null);
      return new StaticFilter(new FilterState(header, solved.shape().open(solved.words())));
    }
  }
}
