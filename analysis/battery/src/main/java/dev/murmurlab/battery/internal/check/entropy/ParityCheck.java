package dev.murmurlab.battery.internal.check.entropy;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Distribution: no set of output bits has the same XOR in every hash, as all 64 have after a last
 * step of {@code h ^ rotl(h, 17)}. A set that is wider than a window shows in no other check, and
 * costs too little entropy to show as collisions.
 */
public record ParityCheck(String keys, Seeding seeding) implements KeySetTrial {

  private static final int COUNT = 256;
  private static final int LENGTH = 16;

  @Override
  public Set<Check> checks() {
    return Set.of(Check.DISTRIBUTION);
  }

  @Override
  public double cost() {
    return 100.0 * COUNT;
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    long[] hashes = new long[COUNT];
    hash.hashAll(new BinaryKeys(seeding).random(LENGTH, COUNT), hashes);
    int width = hash.width();
    long[] fixed = fixedSets(hashes, width);
    Measurement measured =
        new Measurement(
            Check.DISTRIBUTION,
            COUNT,
            width - fixed.length,
            width,
            (double) fixed.length / width,
            // Each of the 2^width sets agrees with its XOR in the first hash half the time.
            fixed.length == 0 ? 0 : (width - (COUNT - 1)) * Math.log10(2),
            new Observation.Rank(
                LENGTH, seeding.seed(), fixed.length == 0 ? 0 : fixed[0] >>> (Long.SIZE - width)));
    return List.of(measured);
  }

  /** A basis of the masks under which all the left-aligned hashes have one parity. */
  private static long[] fixedSets(long[] hashes, int width) {
    long[] masks = IntStream.range(0, width).mapToLong(bit -> Long.MIN_VALUE >>> bit).toArray();
    for (long hash : hashes) {
      // Gaussian elimination: the first mask that sees a difference mends the rest, and is dropped.
      long pivot = 0;
      for (int i = 0; i < width; i++) {
        if (Long.bitCount(masks[i] & (hash ^ hashes[0])) % 2 != 0) {
          pivot = pivot == 0 ? masks[i] : pivot;
          masks[i] ^= pivot;
        }
      }
    }
    return Arrays.stream(masks).filter(mask -> mask != 0).toArray();
  }
}
