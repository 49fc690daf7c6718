package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.BinaryKeys;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Distribution: no set of output bits has the same XOR in every hash, as all 64 have after a last
 * step of {@code h ^ rotl(h, 17)}. A set that is wider than a window shows in no other check, and
 * costs too little entropy to show as collisions.
 */
record ParityCheck(Seeding seeding) implements Trial {
  static final String KEYS = "random-parity";

  private static final int COUNT = 256;
  private static final int LENGTH = 16;

  @Override
  public String keys() {
    return KEYS;
  }

  @Override
  public Set<Check> checks() {
    return Set.of(Check.DISTRIBUTION);
  }

  @Override
  public double cost() {
    return 100.0 * COUNT;
  }

  @Override
  public Result run(TestedHash hash, Set<Check> wanted) {
    long[] hashes = new long[COUNT];
    Sample.hashAll(hash, new BinaryKeys(seeding).random(LENGTH, COUNT), hashes);
    int width = hash.width();
    long[] fixed = fixedSets(hashes, width);
    Measurement measured =
        new Measurement(
            Check.DISTRIBUTION,
            "independent bits",
            COUNT,
            width - fixed.length,
            width,
            (double) fixed.length / width,
            // Each of the 2^width sets agrees with its XOR in the first hash half the time.
            fixed.length == 0 ? 0 : (width - (COUNT - 1)) * Math.log10(2),
            Words.format(
                "%d of %d output bits are linearly independent, for random %d-byte keys",
                width - fixed.length, width, LENGTH),
            "some output bits follow from the others",
            () ->
                Words.format(
                    "the output bits in the mask 0x%x have the same XOR for all %d keys under seed"
                        + " 0x%x",
                    fixed[0] >>> (Long.SIZE - width), COUNT, seeding.seed()));
    return new Result(List.of(measured), Map.of());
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
