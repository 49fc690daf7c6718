package dev.murmurlab.filter;

import static dev.murmurlab.filter.engine.BlockedShape.splitMix;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A filter's hash, with its seed and the id under which files and unions recognise it. This is the
 * one place that says which bytes each form of key stands for.
 *
 * @param width the bits' worth of values that the hash has: 64, unless a user's measured less
 * @param longs the function on long keys, under the seed
 */
record KeyHasher(String id, Hash64 function, long seed, int width, LongUnaryOperator longs) {
  static final Hash64 LATEST = GridHashes.numbered(GridHashes.LATEST);

  static final int LONGEST_ID = 64;

  /** A user's id has no colon, so it can never be taken for a promoted hash's. */
  private static final Pattern OWN_ID = Pattern.compile("[A-Za-z0-9._-]{1," + LONGEST_ID + "}");

  private static final String PROMOTED_PREFIX = "murmurlab:";
  private static final Pattern PROMOTED_ID = Pattern.compile(PROMOTED_PREFIX + "[1-9][0-9]{0,8}");

  KeyHasher(String id, Hash64 function, long seed, int width) {
    this(id, function, seed, width, GridHashes.longs(function, seed));
  }

  static KeyHasher promoted(int number) {
    if (number < 1 || number > GridHashes.LATEST) {
      throw new IllegalArgumentException(
          "the promoted hashes are numbered 1 to %s, not %s".formatted(GridHashes.LATEST, number));
    }
    Hash64 function = number == GridHashes.LATEST ? LATEST : GridHashes.numbered(number);
    return new KeyHasher(PROMOTED_PREFIX + number, function, 0, Long.SIZE);
  }

  static KeyHasher own(String id, Hash64 function) {
    if (!OWN_ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "a hash id is 1 to 64 ASCII letters, digits, '.', '_' or '-', not \"" + id + "\"");
    }
    return new KeyHasher(id, Objects.requireNonNull(function, "hash"), 0, Long.SIZE);
  }

  /** Finds the hash that a stored filter names, among the promoted ones and the user's own. */
  static KeyHasher stored(String id, @Nullable KeyHasher own) throws FilterFormatException {
    if (PROMOTED_ID.matcher(id).matches()) {
      int number = Integer.parseInt(id.substring(PROMOTED_PREFIX.length()));
      if (number > GridHashes.LATEST) {
        throw new FilterFormatException(
            "the filter is from a newer release: its hash is %s, and the latest here is %s%s"
                .formatted(id, PROMOTED_PREFIX, GridHashes.LATEST));
      }
      return promoted(number);
    }
    if (!OWN_ID.matcher(id).matches()) {
      throw new FilterFormatException("the filter's header is invalid: its hash id is malformed");
    }
    if (own == null || !own.id.equals(id)) {
      throw new FilterFormatException(
          "the filter needs the custom hash \"%s\"; pass that id and hash when you open it"
              .formatted(id));
    }
    return own;
  }

  /**
   * Returns the hasher of a new filter. Its default seed is the same for filters that were asked
   * for alike, so that they unite, and differs otherwise, so that they share no false positives
   * with one another, nor values with a user who shards by the hash.
   *
   * @param seed the user's choice, or null for the default
   */
  KeyHasher forNew(FilterKind kind, long capacity, double fpp, @Nullable Long seed) {
    KeyHasher hasher = isOwn() ? mixed() : this;
    if (seed != null) {
      Optional<String> witness = WeakSeeds.witness(given(), seed);
      if (witness.isPresent()) {
        throw new IllegalArgumentException(
            "the seed %s (0x%x) is weak: under it, hash %s gives many keys the same value, such as %s; choose another seed"
                .formatted(seed, seed, id, witness.get()));
      }
      return hasher.withSeed(seed);
    }
    long request = splitMix(splitMix(capacity, kind.letter) ^ Double.doubleToLongBits(fpp), 0);
    // 31 bits suit a hash with an int for a seed, and a JSON reader with doubles for numbers.
    long derived = request >>> 34 | 1 << 30;
    while (WeakSeeds.witness(given(), derived).isPresent()) {
      derived++;
    }
    return hasher.withSeed(derived);
  }

  /**
   * Measures a user's hash, and refuses it if too many absent keys would have the very value of a
   * present one.
   */
  KeyHasher measuredFor(long keys, double fpp) {
    if (!(function instanceof OwnHash own)) {
      return this;
    }
    KeyHasher measured = withWidth(own.width(seed, Math.max(1, keys), fpp));
    if (measured.sharedValues(Math.max(1, keys)) > 0.9 * fpp) {
      throw new IllegalArgumentException(
          "the hash '%s' has about %s bits, too few for %s keys at a false-positive rate of %s; use a 64-bit hash"
              .formatted(id, measured.width, keys, fpp));
    }
    return measured;
  }

  /** Returns the false-positive rate that a narrow hash adds. Every formula allows for 64 bits. */
  double sharedValues(long keys) {
    return width == Long.SIZE ? 0 : Math.scalb((double) keys, -width);
  }

  KeyHasher withSeed(long newSeed) {
    return new KeyHasher(id, function, newSeed, width);
  }

  KeyHasher withWidth(int bits) {
    if (bits > Long.SIZE) {
      throw new IllegalArgumentException("a hash has at most 64 bits, not " + bits);
    }
    return new KeyHasher(id, function, seed, bits);
  }

  KeyHasher mixed() {
    return new KeyHasher(id, new OwnHash(given()), seed, width);
  }

  /** Whether it is a user's hash that is mixed once more, as it is not in format version 1. */
  boolean isMixed() {
    return function instanceof OwnHash;
  }

  /** Returns the hash without that mixing. */
  Hash64 given() {
    return function instanceof OwnHash own ? own.given : function;
  }

  boolean isOwn() {
    return !id.startsWith(PROMOTED_PREFIX);
  }

  long hash(long key) {
    return longs.applyAsLong(key);
  }

  // Both branches call the same object. Through the constant, the JIT inlines the hash however
  // many other hashes the program uses.

  @SuppressWarnings("ReferenceEquality")
  long hash(byte[] key, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, key.length);
    return function == LATEST
        ? LATEST.hash(key, offset, length, seed)
        : function.hash(key, offset, length, seed);
  }

  long hash(byte[] key) {
    return hash(key, 0, key.length);
  }

  long hash(KeySink sink) {
    return hash(sink.bytes(), 0, sink.length());
  }

  long hash(CharSequence key) {
    try (Scratch scratch = Scratch.borrow()) {
      return hash(scratch.sink.putString(key));
    }
  }

  long hash(UUID key) {
    try (Scratch scratch = Scratch.borrow()) {
      return hash(
          scratch
              .sink
              .putLong(Long.reverseBytes(key.getMostSignificantBits()))
              .putLong(Long.reverseBytes(key.getLeastSignificantBits())));
    }
  }

  long hash(ByteBuffer key) {
    if (key.hasArray()) {
      return hash(key.array(), key.arrayOffset() + key.position(), key.remaining());
    }
    try (Scratch scratch = Scratch.borrow()) {
      scratch.sink.putRemaining(key);
      return hash(scratch.sink);
    }
  }

  <T> long hash(T key, KeyFunnel<? super T> funnel) {
    try (Scratch scratch = Scratch.borrow()) {
      funnel.funnel(key, scratch.sink);
      return hash(scratch.sink);
    }
  }
}
