package dev.murmurlab.battery.internal.keys;

import java.util.Arrays;
import java.util.HexFormat;

/** A copy of one key with its seed, kept as a witness. Immutable. */
public final class HashInput {
  private final byte[] key;
  private final long seed;

  /** Copies a key that starts after the margin of a {@link KeyBuffer}. */
  public HashInput(byte[] buffer, int length, long seed) {
    this(Arrays.copyOfRange(buffer, KeyBuffer.MARGIN, KeyBuffer.MARGIN + length), seed);
  }

  private HashInput(byte[] key, long seed) {
    this.key = key;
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

  /** The key in hex. */
  public String hex() {
    return HexFormat.of().formatHex(key);
  }

  /** The same key under another seed. */
  public HashInput under(long other) {
    return new HashInput(key, other);
  }

  /** This input with one bit of its key or of its seed flipped. */
  public HashInput flipped(int bit, boolean ofSeed) {
    if (ofSeed) {
      return under(seed ^ (1L << bit));
    }
    byte[] buffer = buffer();
    KeyBuffer.flip(buffer, bit);
    return new HashInput(buffer, key.length, seed);
  }

  /** This input with zeros after its key or, for a negative number, before it. */
  public HashInput padded(int zeros) {
    byte[] longer = new byte[key.length + Math.abs(zeros)];
    System.arraycopy(key, 0, longer, Math.max(0, -zeros), key.length);
    return new HashInput(longer, seed);
  }
}
