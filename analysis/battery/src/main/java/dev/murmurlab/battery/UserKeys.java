package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import java.security.SecureRandom;
import java.util.Arrays;

/**
 * A user's own keys, in the order given. A key that repeats is kept once, with its count.
 * Immutable.
 *
 * <p>A key takes its own bytes and 4 more, 8 if any repeats, and up to 24 more while the set is
 * built.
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

  /** How often one of the distinct keys was added. */
  public int count(int index) {
    return stored.count(index);
  }

  /** The number of keys that were added, with their repeats. */
  public long rows() {
    return stored.rows();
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
      return add(key, offset, length, 1);
    }

    /** The same as adding the key so many times, at least once. */
    public Builder add(byte[] key, int offset, int length, int times) {
      keys.add(key, offset, length, times);
      return this;
    }

    /** The keys added so far. */
    public UserKeys build() {
      return new UserKeys(keys.build());
    }
  }
}
