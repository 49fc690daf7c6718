package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import java.security.SecureRandom;
import java.util.Arrays;

/**
 * A user's own keys, without duplicates and in the order given. Immutable.
 *
 * <p>A key takes its own bytes and 4 more, and up to 24 more while the set is built.
 */
public final class UserKeys {
  /** The most distinct keys that a set holds. */
  public static final int MAX_KEYS = 25_000_000;

  /** The most bytes that a set's distinct keys add up to. */
  public static final int MAX_BYTES = 2_000_000_000;

  private final StoredKeys stored;

  private UserKeys(StoredKeys stored) {
    this.stored = stored;
  }

  /** Starts an empty set. */
  public static Builder builder() {
    return new Builder();
  }

  /** The number of distinct keys. */
  public int size() {
    return stored.size();
  }

  /** The number of keys that were dropped because they had been added before. */
  public long duplicates() {
    return stored.duplicates();
  }

  /** The length in bytes of one of the distinct keys. */
  public int length(int index) {
    return stored.length(index);
  }

  /** A copy of one of the distinct keys. */
  public byte[] key(int index) {
    int length = length(index);
    byte[] buffer = KeyBuffer.allocate(length);
    stored.copy(index, buffer);
    return Arrays.copyOfRange(buffer, KeyBuffer.MARGIN, KeyBuffer.MARGIN + length);
  }

  /** The keys' bytes, which this package's classes hand to the internal ones. */
  StoredKeys stored() {
    return stored;
  }

  /** Collects keys. Not thread-safe. */
  public static final class Builder {
    // A secret member of the family keeps the time linear on any keys. It affects no result.
    private final StoredKeys.Builder keys =
        new StoredKeys.Builder(new IdealHash(new SecureRandom().nextLong()), MAX_KEYS, MAX_BYTES);

    private Builder() {}

    /**
     * Adds a copy of a key, or counts it as a duplicate.
     *
     * @throws IllegalArgumentException past {@link #MAX_KEYS} or {@link #MAX_BYTES}
     */
    public Builder add(byte[] key, int offset, int length) {
      keys.add(key, offset, length);
      return this;
    }

    /** The keys added so far. */
    public UserKeys build() {
      return new UserKeys(keys.build());
    }
  }
}
