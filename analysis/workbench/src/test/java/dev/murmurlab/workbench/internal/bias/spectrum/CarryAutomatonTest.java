package dev.murmurlab.workbench.internal.bias.spectrum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CarryAutomatonTest {
  /** Small enough to visit every word. Shifts of 4 to 8 give two or three chains, full or short. */
  private static final int WIDTH = 12;

  private static final int MASK = (1 << WIDTH) - 1;

  @Property(seed = "5", tries = 200)
  void givesTheMeanThatAPlainLoopGives(
      @ForAll @IntRange(min = 4, max = 8) int shift,
      @ForAll Pairing pairing,
      @ForAll boolean twisted,
      @ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long[] frequencies = random.longs(5).map(CarryAutomatonTest::angle).toArray();
    long[] phases = random.longs(5).map(CarryAutomatonTest::angle).toArray();
    CarryAutomaton automaton = new CarryAutomaton(WIDTH, shift, pairing, frequencies);
    // The second call shows that the first left nothing behind.
    for (int call = 0; call < 2; call++) {
      long delta = random.nextLong() << random.nextInt(WIDTH);
      long phi = twisted ? angle(random.nextLong()) : 0;
      double[] means = new double[frequencies.length];

      automaton.means(delta, phi, phases, means);

      for (int i = 0; i < means.length; i++) {
        long partner = pairing == Pairing.SUM ? frequencies[i] : -frequencies[i];
        double sum = 0;
        for (long u = 0; u <= MASK; u++) {
          long other = (u + delta) & MASK;
          long angle =
              frequencies[i] * (other ^ (other >>> shift))
                  + partner * (u ^ (u >>> shift))
                  + phi * u
                  + phases[i];
          sum += Math.cos(Math.PI * angle * 0x1p-63);
        }
        assertThat(means[i]).isCloseTo(sum / (MASK + 1), within(1e-6));
      }
    }
  }

  /** An angle that a word of this width can have, with any number of low zeros. */
  private static long angle(long bits) {
    return Turns.of(bits, Math.floorMod(bits >>> 32, WIDTH));
  }
}
