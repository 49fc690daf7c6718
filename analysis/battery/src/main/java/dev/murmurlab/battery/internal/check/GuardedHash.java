package dev.murmurlab.battery.internal.check;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The only way in which a check calls the hash, so that what the hash throws is told from a fault
 * of the check. Not thread-safe.
 */
public final class GuardedHash {
  private final Hash64 hash;
  private final @Nullable Hash128 wide;
  private final HashLane lane;
  private final int width;
  private final long mask;
  private final long[] words = new long[2];

  /** All of a hash. */
  public GuardedHash(TestedHash tested) {
    this(tested, HashLane.WHOLE);
  }

  /** One lane of a hash. */
  public GuardedHash(TestedHash tested, HashLane lane) {
    this.lane = lane;
    hash = tested.hash();
    wide = tested.width() > Long.SIZE ? (Hash128) hash : null;
    width = lane == HashLane.WHOLE ? tested.width() : Long.SIZE;
    mask = Bits.mask(Math.min(width, Long.SIZE));
  }

  /** How many bits the lane has. Those past 64 are in {@link #secondWord}. */
  public int width() {
    return width;
  }

  /** Which bits of the hash these are. */
  public HashLane lane() {
    return lane;
  }

  /**
   * The lane's bits of one hash, or the first 64 of them.
   *
   * @throws TestedHashException if the hash throws
   */
  public long value(byte[] key, int offset, int length, long seed) {
    try {
      return wide == null
          ? hash.hash(key, offset, length, seed) & mask
          : laneOf(wide, key, offset, length, seed);
    } catch (OutOfMemoryError e) {
      // The heap is shared, so this says nothing about who filled it.
      throw e;
    } catch (Throwable e) {
      throw blame(e);
    }
  }

  private long laneOf(Hash128 both, byte[] key, int offset, int length, long seed) {
    // A hash that leaves a word unwritten must not be given the one from the call before.
    words[0] = 0;
    words[1] = 0;
    both.hash(key, offset, length, seed, words);
    return lane == HashLane.SECOND_HALF
        ? words[1]
        : lane == HashLane.XOR_OF_HALVES ? words[0] ^ words[1] : words[0];
  }

  private static TestedHashException blame(Throwable thrown) {
    // A hash that waits throws when the run is cancelled, and is not at fault then.
    KeySetTrial.checkpoint();
    return new TestedHashException(thrown, null);
  }

  /** The second word of the 128-bit hash that {@link #value} last computed, or else zero. */
  public long secondWord() {
    return words[1];
  }

  /** Writes a pool's hashes to the start of an array, each at the top of its word. */
  public void hashAll(Pool pool, long[] hashes) {
    int shift = Long.SIZE - Math.min(width, Long.SIZE);
    pool.inputs()
        .accept(
            new KeyConsumer() {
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

  /** The same for a pool larger than the array, which is handed on each time that it is full. */
  public void hashInParts(Pool pool, long[] hashes, Consumer<Pool> hashed) {
    int shift = Long.SIZE - Math.min(width, Long.SIZE);
    pool.inputs()
        .accept(
            new KeyConsumer() {
              private int first;
              private int count;

              @Override
              public void accept(byte[] buffer, int length, long seed) {
                if ((count & 0xfff) == 0) {
                  KeySetTrial.checkpoint();
                }
                hashes[count++] = value(buffer, KeyBuffer.MARGIN, length, seed) << shift;
                if (count == hashes.length || first + count == pool.size()) {
                  hashed.accept(pool.part(first, count));
                  first += count;
                  count = 0;
                }
              }
            });
  }
}
