package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.filter.Hash64;

/**
 * The ideal control: SipHash-2-4, by Aumasson and Bernstein, with the seed as the first half of its
 * key. No known test tells it from a random function, so its failure is the battery's false alarm.
 */
public final class IdealHash implements Hash64 {
  private final long member;

  /** The control. */
  public IdealHash() {
    this(0);
  }

  /** One of a family of unrelated controls; {@code member} is the second half of SipHash's key. */
  public IdealHash(long member) {
    this.member = member;
  }

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    long v0 = seed ^ 0x736f6d6570736575L;
    long v1 = member ^ 0x646f72616e646f6dL;
    long v2 = seed ^ 0x6c7967656e657261L;
    long v3 = member ^ 0x7465646279746573L;
    int whole = length / Long.BYTES;
    // Each step is two rounds. The finalization is two more steps, on words of zero.
    for (int step = 0; step < whole + 3; step++) {
      long word = 0;
      if (step < whole) {
        word = KeyBuffer.wordAt(key, offset + step * Long.BYTES);
      } else if (step == whole) {
        word = lastWord(key, offset, length);
      } else if (step == whole + 1) {
        v2 ^= 0xff;
      }
      v3 ^= word;
      for (int round = 0; round < 2; round++) {
        v0 += v1;
        v2 += v3;
        v1 = Long.rotateLeft(v1, 13) ^ v0;
        v3 = Long.rotateLeft(v3, 16) ^ v2;
        v0 = Long.rotateLeft(v0, 32) + v3;
        v2 += v1;
        v1 = Long.rotateLeft(v1, 17) ^ v2;
        v3 = Long.rotateLeft(v3, 21) ^ v0;
        v2 = Long.rotateLeft(v2, 32);
      }
      v0 ^= word;
    }
    return v0 ^ v1 ^ v2 ^ v3;
  }

  private static long lastWord(byte[] key, int offset, int length) {
    long word = (long) length << 56;
    for (int i = length & -Long.BYTES; i < length; i++) {
      word |= (key[offset + i] & 0xffL) << (Byte.SIZE * (i & 7));
    }
    return word;
  }
}
