package dev.murmurlab.filter;

import dev.murmurlab.filter.promoted.GridHashes;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;

/** A filter's hash, with its seed and the id under which files and unions recognise it. */
record KeyHasher(String id, Hash64 function, long seed) {
  static final Hash64 LATEST = GridHashes.numbered(GridHashes.LATEST);

  /** A user's id has no colon, so it can never be taken for a promoted hash's. */
  private static final Pattern OWN_ID = Pattern.compile("[A-Za-z0-9._-]{1,64}");

  private static final String PROMOTED_PREFIX = "murmurlab:";

  static KeyHasher promoted(int number, long seed) {
    Hash64 function = number == GridHashes.LATEST ? LATEST : GridHashes.numbered(number);
    return new KeyHasher(PROMOTED_PREFIX + number, function, seed);
  }

  static KeyHasher own(String id, Hash64 function, long seed) {
    if (!OWN_ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "a hash id is 1 to 64 ASCII letters, digits, '.', '_' or '-', not \"" + id + "\"");
    }
    return new KeyHasher(id, Objects.requireNonNull(function, "hash"), seed);
  }

  KeyHasher withSeed(long newSeed) {
    return new KeyHasher(id, function, newSeed);
  }

  // The two branches below call the same object. Through the constant, the JIT inlines the hash
  // however many other hashes the program uses.

  @SuppressWarnings("ReferenceEquality")
  long hash(long key) {
    return function == LATEST ? LATEST.hashLong(key, seed) : function.hashLong(key, seed);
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

  long hash(String key) {
    return hash(key.getBytes(StandardCharsets.UTF_8));
  }
}
