package dev.murmurlab.battery.internal.check;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeySink;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.filter.Hash64;

/** The only way in which a check calls the hash. */
public final class GuardedHash {
  private final Hash64 hash;
  private final int width;
  private final long mask;

  /** Makes one for the use of one thread. */
  public GuardedHash(TestedHash tested) {
    hash = tested.hash();
    width = tested.width();
    mask = Bits.mask(width);
  }

  /** How many low bits of a value are the hash. */
  public int width() {
    return width;
  }

  /** The judged bits of one hash. */
  public long value(byte[] key, int offset, int length, long seed) {
    return hash.hash(key, offset, length, seed) & mask;
  }

  /** Writes a pool's hashes to the start of an array, each at the top of its word. */
  public void hashAll(Pool pool, long[] hashes) {
    int shift = Long.SIZE - width;
    pool.inputs()
        .accept(
            new KeySink() {
              private int count;

              @Override
              public void accept(byte[] buffer, int length, long seed) {
                if ((count & 0xfff) == 0) {
                  KeySetTrial.checkpoint();
                }
                hashes[count++] = value(buffer, KeyBuffer.MARGIN, length, seed) << shift;
              }
            });
  }
}
