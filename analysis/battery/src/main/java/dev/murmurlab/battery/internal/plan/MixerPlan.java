package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.entropy.ParityCheck;
import dev.murmurlab.battery.internal.check.flip.FlipCheck;
import dev.murmurlab.battery.internal.check.pool.PoolTrial;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.sets.BinaryKeys;
import dev.murmurlab.battery.internal.keys.sets.CounterKeys;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.plan.sizes.FlipSizes;
import dev.murmurlab.battery.internal.plan.sizes.MixerSizes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The key sets of a mixer. No check counts too few collisions or too even a spread against its
 * subject, so a mixer does not fail for being one-to-one.
 *
 * @param runSeed decides the random words
 * @param width the mixer's bits
 */
public record MixerPlan(Effort effort, long runSeed, int width) {
  private static final int GLANCE_FLIPS = 1 << 11;

  /** The trials, with the cheap and sharp first. */
  public List<KeySetTrial> trials() {
    if (effort.isGlance()) {
      return List.of(flips(GLANCE_FLIPS, 1));
    }
    int size = MixerSizes.POOL.in(effort);
    CounterKeys counters = new CounterKeys(width, size);
    FlipBases bases = new FlipBases(length(), false, seeding("flip-differences"));
    Pool random = new BinaryKeys(seeding("random")).random(length(), MixerSizes.RANDOM.in(effort));
    return List.of(
        new ParityCheck("random-parity", seeding("random-parity"), length()),
        flips(MixerSizes.FLIPS.in(effort), FlipSizes.SUSPECTS.in(effort)),
        pools("counters", counters.rotations(false, false)),
        pools("counters-reversed", counters.rotations(true, false)),
        pools("counters-complemented", counters.rotations(false, true)),
        pools("counters-reversed-complemented", counters.rotations(true, true)),
        pools("counters-strided", counters.strides()),
        pools(
            "flip-differences",
            IntStream.range(0, width)
                .mapToObj(
                    bit ->
                        BinaryKeys.differences(bases, bit, size)
                            .named("flips of input bit " + bit))),
        pools("random", Stream.of(random.named("random words"))));
  }

  private KeySetTrial flips(int samples, int suspects) {
    FlipBases bases = new FlipBases(length(), false, seeding("flips"));
    List<Integer> bits = IntStream.range(0, width).boxed().toList();
    return new FlipCheck("flips", List.of(new FlipCheck.Screen(bases, bits, samples)), suspects);
  }

  private PoolTrial pools(String name, Stream<Pool> pools) {
    return Pools.trial(effort, name, Pools.NO_FILTER, pools.toList());
  }

  private Seeding seeding(String keySet) {
    return Seeding.of(runSeed, keySet, 0);
  }

  private int length() {
    return width / Byte.SIZE;
  }
}
