package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.flip.FlipCheck.Screen;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.keys.FlipBases;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The pictures of an experiment that is not judged, and has the same size in every run.
 *
 * @param avalanche of every input bit
 * @param independence of the top input bit, which a multiplication spreads least
 */
public record FixedFlips(CountMatrix avalanche, CountMatrix independence) {
  private static final int SAMPLES = 1 << 12;

  /** Runs the experiment, in a few milliseconds. */
  public static FixedFlips count(GuardedHash hash, FlipBases bases) {
    FlipSampler sampler = new FlipSampler(hash);
    FlipCounter counter = new FlipCounter(hash.width());
    Screen all = new Screen(bases, IntStream.range(0, bases.bits()).boxed().toList(), SAMPLES);
    Screen top = new Screen(bases, List.of(bases.bits() - 1), SAMPLES);
    return new FixedFlips(
        new FlipCounts(all, Set.of(Check.AVALANCHE), sampler, counter).avalancheAround(0),
        new FlipCounts(top, Set.of(Check.INDEPENDENCE), sampler, counter).independenceOf(0));
  }
}
