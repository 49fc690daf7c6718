package dev.murmurlab.battery.internal.check.sanity;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.Observation.Change;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Sanity: every bit of a key matters at every length, and so do every seed bit and added zeros.
 *
 * <p>Trying every bit of every length takes cubic time, so longer keys get one bit of every byte,
 * and still longer ones their ends and some bytes at random.
 *
 * @param everyBit the longest key of which every bit is flipped
 * @param everyByte the longest key of which every byte is changed
 * @param sampled how many bytes of a longer key are changed at its end, and as many elsewhere
 * @param plainSeeds whether seeds such as 1 and all ones are tried beside 0 and a random one
 * @param addsZeros whether keys are also made longer
 */
public record SensitivityCheck(
    String keys,
    Seeding seeding,
    List<Integer> lengths,
    int everyBit,
    int everyByte,
    int sampled,
    boolean plainSeeds,
    boolean addsZeros)
    implements KeySetTrial {

  @Override
  public Set<Check> checks() {
    return Set.of(Check.SANITY);
  }

  @Override
  public double cost() {
    return lengths.stream()
        .mapToDouble(
            n -> (n <= everyBit ? 8.0 * n : n <= everyByte ? n : 2.0 * sampled) * (15 + n / 3.0))
        .sum();
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    SplittableRandom random = new SplittableRandom(seeding.salt());
    int longest = lengths.get(lengths.size() - 1);
    ChangeTally keyBits = new ChangeTally(hash, Change.KEY_BIT, longest);
    ChangeTally seedBits = new ChangeTally(hash, Change.SEED_BIT, longest);
    ChangeTally zeros = new ChangeTally(hash, Change.ZEROS, longest);
    for (int length : lengths) {
      KeySetTrial.checkpoint();
      for (long seed : seeds(length)) {
        keyBits.tryAll(length, seed, random.nextLong(), keyBits(length, random));
        seedBits.tryAll(length, seed, random.nextLong(), seedBits(length, random));
        if (addsZeros) {
          zeros.tryAll(length, seed, random.nextLong(), zeroCounts(length));
        }
      }
    }
    List<Measurement> measurements = new ArrayList<>(List.of(keyBits.measurement()));
    if (!seeding.pinned()) {
      measurements.add(
          seeding.seedWidth() == 0
              ? Measurement.impossible(Check.SANITY, Observation.Unsuited.NO_SEED)
              : seedBits.measurement());
    }
    if (addsZeros) {
      measurements.add(zeros.measurement());
    }
    return measurements;
  }

  /** Seeds that people choose, and that tend to cancel or to wipe out a state. */
  private long[] seeds(int length) {
    long top = seeding.seedMask() ^ (seeding.seedMask() >>> 1);
    return LongStream.of(seeding.seed(), 0, 1, -1, top, length)
        .limit(plainSeeds ? 6 : 2)
        .map(seeding::allowed)
        .distinct()
        .toArray();
  }

  private int[] keyBits(int length, SplittableRandom random) {
    if (length <= everyBit) {
      return IntStream.range(0, 8 * length).toArray();
    }
    IntStream bytes =
        length <= everyByte
            ? IntStream.range(0, length)
            : IntStream.concat(
                IntStream.rangeClosed(-sampled, 0).map(back -> Math.floorMod(back, length)),
                random.ints(sampled, 0, length));
    return bytes.map(position -> 8 * position + random.nextInt(8)).toArray();
  }

  private int[] seedBits(int length, SplittableRandom random) {
    int width = seeding.seedWidth();
    boolean all = length <= everyByte || width == 0;
    return (all ? IntStream.range(0, width) : IntStream.of(width - 1, random.nextInt(width)))
        .toArray();
  }

  private int[] zeroCounts(int length) {
    return length <= everyByte ? new int[] {1, 2, 3, 4, 8, 16, -1, -4, -8} : new int[] {1, -1};
  }
}
