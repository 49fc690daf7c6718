package dev.murmurlab.battery.internal.check.entropy;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.stats.Occupancy;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collisions among more keys than memory holds, which is the only way to see that an output has,
 * say, 48 bits of entropy and not 64.
 *
 * <p>This is van Oorschot and Wiener's search. Each hash is made into the next key, until one has a
 * rare mark and ends the trail. Trails that collide anywhere go on together and end alike, so only
 * their ends are kept.
 *
 * @param length the keys' bytes, of which the first 16 vary
 */
public record TrailCheck(String keys, Seeding seeding, int length, int log2Keys)
    implements KeySetTrial {

  private static final int LANES = 32;
  private static final int LOG2_LONGEST_MEAN = 10;

  @Override
  public Set<Check> checks() {
    return Set.of(Check.COLLISIONS);
  }

  @Override
  public double cost() {
    return Math.scalb(11.0, log2Keys);
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    // A narrow hash gets fewer keys, so that only a small share of the trails merge by chance.
    int scale = Math.min(log2Keys, hash.width() / 2 + 3);
    int rarity = Math.max(0, Math.min(LOG2_LONGEST_MEAN, scale - 13));
    Walk walk = new Walk(hash, rarity, 1 << (scale - rarity));
    walk.finishAll();
    long[] sorted = walk.ends.clone();
    Arrays.sort(sorted);
    int merged = 0;
    long shared = 0;
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i] == sorted[i - 1]) {
        merged++;
        shared = sorted[i];
      }
    }
    long end = shared;
    double expected = Occupancy.expectedCollisions(walk.steps, Math.scalb(1.0, hash.width()));
    Measurement measured =
        new Measurement(
            Check.COLLISIONS,
            walk.steps,
            merged,
            expected,
            Math.max(0, (merged - expected) / (double) walk.steps),
            Tails.poisson(merged, expected),
            new Observation.MergedTrails(
                length, seeding.seed(), hash.width(), () -> walk.firstMeeting(end)));
    return List.of(measured);
  }

  private final class Walk {
    private final GuardedHash hash;
    private final long markBelow;
    private final int longest;
    private final long allowance;
    private final byte[] keys = KeyBuffer.allocate(LANES * length);
    private long[] ends;
    private long steps;

    Walk(GuardedHash hash, int rarity, int trails) {
      this.hash = hash;
      markBelow = 1L << (Integer.SIZE - rarity);
      // An ideal hash never gets this far. One that is caught in a cycle does.
      longest = 48 << rarity;
      allowance = (2L * trails) << rarity;
      ends = new long[trails];
    }

    /** Walks several trails in turn, so that one hash need not wait for the one before. */
    void finishAll() {
      int[] trailOf = new int[LANES];
      int[] walked = new int[LANES];
      int started = 0;
      for (; started < LANES; started++) {
        trailOf[started] = started;
        start(started, started);
      }
      for (int open = LANES; open > 0; ) {
        for (int lane = 0; lane < LANES; lane++) {
          if (trailOf[lane] < 0) {
            continue;
          }
          long value = step(lane);
          steps++;
          if (isMarked(value) || ++walked[lane] == longest) {
            KeySetTrial.checkpoint();
            ends[trailOf[lane]] = value;
            walked[lane] = 0;
            // Cycles make trails long, and must not make the run long.
            boolean more = started < ends.length && steps < allowance;
            open -= more ? 0 : 1;
            trailOf[lane] = more ? started++ : -1;
            start(lane, trailOf[lane]);
          }
        }
      }
      ends = Arrays.copyOf(ends, started);
    }

    private boolean isMarked(long value) {
      return (value * Bits.GOLDEN) >>> Integer.SIZE < markBelow;
    }

    /**
     * A first key's second word is not the one that later keys have, so none of them repeats it.
     */
    private void start(int lane, int trail) {
      long first = Bits.scramble(seeding.salt() + trail);
      KeyBuffer.putWord(keys, lane * length, first);
      KeyBuffer.putWord(keys, lane * length + Long.BYTES, ~secondWord(first));
    }

    private long step(int lane) {
      long value = hash.value(keys, MARGIN + lane * length, length, seeding.seed());
      KeyBuffer.putWord(keys, lane * length, value);
      KeyBuffer.putWord(keys, lane * length + Long.BYTES, secondWord(value));
      return value;
    }

    private long secondWord(long first) {
      return Long.reverseBytes((first + seeding.salt()) * Bits.GOLDEN);
    }

    /** Walks the trails with one end again, to the first hash that two different keys give. */
    List<HashInput> firstMeeting(long end) {
      Map<Long, HashInput> keyOf = new HashMap<>();
      for (int trail = 0; trail < ends.length; trail++) {
        start(0, trail);
        for (int i = 0; ends[trail] == end && i < longest; i++) {
          HashInput key = new HashInput(keys, length, seeding.seed());
          long value = step(0);
          HashInput earlier = keyOf.putIfAbsent(value, key);
          if (earlier != null) {
            return List.of(earlier, key);
          }
          if (isMarked(value)) {
            break;
          }
        }
      }
      return List.of();
    }
  }
}
