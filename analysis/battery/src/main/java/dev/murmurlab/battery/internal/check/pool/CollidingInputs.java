package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.kernel.CollisionCounter;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.Pool;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The inputs of a pool that share their whole hash with another, found by generating it again. */
final class CollidingInputs {
  /** Enough for the chance collisions of a 32-bit hash in any pool of the standard profile. */
  private static final int MOST_INPUTS = 1 << 17;

  private static final int MOST_BYTES = 1 << 24;

  private final Map<Long, List<HashInput>> byHash = new LinkedHashMap<>();
  private int next;
  private int inputs;
  private long bytes;
  private boolean complete;

  /** Takes the pool's hashes, and the counter that has just counted their high bits. */
  CollidingInputs(Pool pool, long[] hashes, CollisionCounter counter) {
    long[] repeated = counter.repeated(MOST_INPUTS / 2);
    complete = repeated.length < MOST_INPUTS / 2;
    // Nearly every hash is turned away by one bit, without a search.
    int shift = Long.numberOfLeadingZeros(32L * repeated.length + 1);
    BitSet likely = new BitSet();
    for (long hash : repeated) {
      byHash.put(hash, new ArrayList<>());
      likely.set((int) ((hash * Bits.GOLDEN) >>> shift));
    }
    pool.inputs()
        .accept(
            (buffer, length, seed) -> {
              long hash = hashes[next++];
              if (likely.get((int) ((hash * Bits.GOLDEN) >>> shift))) {
                keep(byHash.get(hash), buffer, length, seed);
              }
            });
  }

  private void keep(@Nullable List<HashInput> group, byte[] buffer, int length, long seed) {
    if (group == null) {
      return;
    }
    if (inputs == MOST_INPUTS || bytes > MOST_BYTES) {
      complete = false;
      return;
    }
    inputs++;
    bytes += length;
    group.add(new HashInput(buffer, length, seed));
  }

  /** The groups of inputs that have one hash. */
  List<List<HashInput>> groups() {
    return byHash.values().stream().filter(group -> group.size() > 1).toList();
  }

  /** Whether the groups are all that there are. A very poor hash has too many to keep. */
  boolean complete() {
    return complete;
  }
}
