package dev.murmurlab.battery.internal.check.entropy;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.List;
import java.util.Set;

/**
 * Distribution: any two output bits differ in half of the hashes. The windows of the pools hold
 * only bits that are near each other, and never one from each half of a 128-bit hash.
 */
public record BitPairCheck(String keys, Seeding seeding, int length, int count)
    implements KeySetTrial {

  private static final int BATCH = 8 * FlipCounter.BLOCK;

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
    return 30.0 * count;
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    Pool pool = new BinaryKeys(seeding).random(length, count).stating(seeding.seed());
    FlipCounter counter = new FlipCounter(hash.width());
    int[] differing = countPairs(hash, pool, counter);
    int low = 0;
    int high = 1;
    for (int a = 0; a < hash.width(); a++) {
      for (int b = a + 1; b < hash.width(); b++) {
        if (Math.abs(2L * differing[counter.cell(a, b)] - count)
            > Math.abs(2L * differing[counter.cell(low, high)] - count)) {
          low = a;
          high = b;
        }
      }
    }
    int odd = differing[counter.cell(low, high)];
    double share = (double) odd / count;
    Measurement measured =
        new Measurement(
            Check.DISTRIBUTION,
            count,
            share,
            0.5,
            Math.abs(2 * share - 1),
            Tails.fairCoin(odd, count),
            new Observation.BitPair(pool, low, high, odd));
    return List.of(measured.asWorstOf(counter.cells() - hash.width()));
  }

  private int[] countPairs(GuardedHash hash, Pool pool, FlipCounter counter) {
    int[] differing = new int[counter.cells()];
    long[][] words = new long[2][BATCH];
    int[] filled = {0};
    pool.inputs()
        .accept(
            (key, unused, seed) -> {
              words[0][filled[0]] = hash.value(key, KeyBuffer.MARGIN, length, seed);
              words[1][filled[0]] = hash.secondWord();
              if (++filled[0] == BATCH) {
                KeySetTrial.checkpoint();
                counter.addPairs(words, BATCH, differing);
                filled[0] = 0;
              }
            });
    counter.addPairs(words, filled[0], differing);
    return differing;
  }
}
