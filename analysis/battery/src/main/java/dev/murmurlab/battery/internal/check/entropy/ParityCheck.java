package dev.murmurlab.battery.internal.check.entropy;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Distribution: no set of output bits has the same XOR in every hash, as all 64 have after a last
 * step of {@code h ^ rotl(h, 17)}. A set that is wider than a window shows in no other check, and
 * costs too little entropy to show as collisions.
 */
public record ParityCheck(String keys, Seeding seeding, int length) implements KeySetTrial {

  private static final int COUNT = 256;

  @Override
  public Set<Check> checks() {
    return Set.of(Check.DISTRIBUTION);
  }

  @Override
  public List<HashLane> lanes() {
    return List.of(HashLane.WHOLE);
  }

  @Override
  public double cost() {
    return 100.0 * COUNT;
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    List<BigInteger> hashes = new ArrayList<>();
    new BinaryKeys(seeding)
        .random(length, COUNT)
        .inputs()
        .accept(
            (key, unused, seed) -> {
              long first = hash.value(key, KeyBuffer.MARGIN, length, seed);
              hashes.add(
                  new BigInteger(
                      1,
                      ByteBuffer.allocate(2 * Long.BYTES)
                          .putLong(hash.secondWord())
                          .putLong(first)
                          .array()));
            });
    int width = hash.width();
    BigInteger[] fixed = fixedSets(hashes, width);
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
                length, seeding.seed(), fixed.length == 0 ? BigInteger.ZERO : fixed[0]));
    return List.of(measured);
  }

  /** A basis of the masks under which all the hashes have one parity. */
  private static BigInteger[] fixedSets(List<BigInteger> hashes, int width) {
    BigInteger[] masks = new BigInteger[width];
    Arrays.setAll(masks, i -> BigInteger.ONE.shiftLeft(width - 1 - i));
    for (BigInteger hash : hashes) {
      // Gaussian elimination: the first mask that sees a difference mends the rest, and is dropped.
      BigInteger difference = hash.xor(hashes.get(0));
      BigInteger pivot = BigInteger.ZERO;
      for (int i = 0; i < width; i++) {
        if (masks[i].and(difference).bitCount() % 2 != 0) {
          pivot = pivot.signum() == 0 ? masks[i] : pivot;
          masks[i] = masks[i].xor(pivot);
        }
      }
    }
    return Arrays.stream(masks).filter(mask -> mask.signum() != 0).toArray(BigInteger[]::new);
  }
}
