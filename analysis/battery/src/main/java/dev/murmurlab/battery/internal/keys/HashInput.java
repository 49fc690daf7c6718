package dev.murmurlab.battery.internal.keys;

import java.util.Arrays;

/** A copy of one key with its seed, kept as a witness. Immutable. */
public final class HashInput {
  private final byte[] key;
  private final long seed;

  /** Copies a key that starts after the margin of a {@link KeyBuffer}. */
  public HashInput(byte[] buffer, int length, long seed) {
    this.key = Arrays.copyOfRange(buffer, KeyBuffer.MARGIN, KeyBuffer.MARGIN + length);
    this.seed = seed;
  }

  /** The key, in a new {@link KeyBuffer}. */
  public byte[] buffer() {
    byte[] buffer = KeyBuffer.allocate(key.length);
    System.arraycopy(key, 0, buffer, KeyBuffer.MARGIN, key.length);
    return buffer;
  }

  /** The key's length. */
  public int length() {
    return key.length;
  }

  /** The seed. */
  public long seed() {
    return seed;
  }
}
