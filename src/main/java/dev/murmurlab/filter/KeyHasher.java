package dev.murmurlab.filter;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A filter's hash, with its seed and the id under which files and unions recognise it. This is the
 * one place that says which bytes each form of key stands for.
 */
record KeyHasher(String id, Hash64 function, long seed) {
  static final Hash64 LATEST = GridHashes.numbered(GridHashes.LATEST);

  static final int LONGEST_ID = 64;

  /** A user's id has no colon, so it can never be taken for a promoted hash's. */
  private static final Pattern OWN_ID = Pattern.compile("[A-Za-z0-9._-]{1," + LONGEST_ID + "}");

  private static final String PROMOTED_PREFIX = "murmurlab:";
  private static final Pattern PROMOTED_ID = Pattern.compile(PROMOTED_PREFIX + "[1-9][0-9]{0,8}");

  static KeyHasher promoted(int number) {
    Hash64 function = number == GridHashes.LATEST ? LATEST : GridHashes.numbered(number);
    return new KeyHasher(PROMOTED_PREFIX + number, function, 0);
  }

  static KeyHasher own(String id, Hash64 function) {
    if (!OWN_ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "a hash id is 1 to 64 ASCII letters, digits, '.', '_' or '-', not \"" + id + "\"");
    }
    return new KeyHasher(id, Objects.requireNonNull(function, "hash"), 0);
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

  KeyHasher withSeed(long newSeed) {
    return new KeyHasher(id, function, newSeed);
  }

  boolean isOwn() {
    return !id.startsWith(PROMOTED_PREFIX);
  }

  /** Refuses to start a filter that would claim far more keys than its rate says. */
  void requireSoundSeed() {
    Optional<String> witness = WeakSeeds.witness(function, seed);
    if (witness.isPresent()) {
      throw new IllegalArgumentException(
          "the seed %s (0x%x) is weak: under it, hash %s gives many keys the same value, such as %s; choose another seed"
              .formatted(seed, seed, id, witness.get()));
    }
  }

  // The two branches below call the same object. Through the constant, the JIT inlines the hash
  // however many other hashes the program uses.

  @SuppressWarnings("ReferenceEquality")
  long hash(long key) {
    if (function != LATEST) {
      return function.hashLong(key, seed);
    }
    // With the default seed as a constant, the JIT prepares it once. A field would have to be
    // loaded and mixed again after every fence and atomic write.
    return seed == 0 ? LATEST.hashLong(key, 0) : LATEST.hashLong(key, seed);
  }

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
