package dev.murmurlab.workbench.internal.bias;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Mixer.Op;
import dev.murmurlab.variants.Mixer.Step;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CubeCounterTest {
  @Property(seed = "31", tries = 150)
  void countsWhatThePlainLoopCounts(
      @ForAll("mixers") Mixer mixer,
      @ForAll @IntRange(min = 2, max = 8) int cubes,
      @ForAll @IntRange(max = 7) int group) {
    assertAgrees(mixer, cubes, group % (mixer.width() / CubeCounter.BITS), 2);
  }

  @Example
  void carriesAcrossSlabs() {
    assertAgrees(Mixer.parse("fmix32"), 1200, 1, 16);
    assertAgrees(Mixer.parse("fmix64"), 600, 7, 16);
  }

  @Example
  void countsStepsWithSeveralShiftsOrRotations() {
    assertAgrees(Mixer.parse("nasam"), 4, 7, 2);
    assertAgrees(Mixer.parse("xorl:3+9+20,mul:85ebca6b,rot:5+17,xorr:7+19"), 4, 1, 2);
  }

  @Example
  void holdsCountsThatFillEveryPlane() {
    assertAgrees(Mixer.parse("not"), 1024, 3, 1);
  }

  @Provide
  Arbitrary<Mixer> mixers() {
    return Arbitraries.of(32, 64)
        .flatMap(
            width ->
                Combinators.combine(
                        Arbitraries.of(Op.class), Arbitraries.randomValue(r -> r.nextLong()))
                    .as((op, bits) -> new Step(op, operand(op, bits, width)))
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(8)
                    .map(steps -> new Mixer(width, steps)));
  }

  private static long operand(Op op, long bits, int width) {
    return switch (op) {
      case NOT, BSWAP -> 0;
      case XOR, MUL, ADD -> bits >>> (Long.SIZE - width);
      default -> 1 + Math.floorMod(bits, width - 1);
    };
  }

  private static void assertAgrees(Mixer mixer, int cubes, int group, int batches) {
    int width = mixer.width();
    CubeCounter counter = new CubeCounter(mixer, cubes);
    long[] corners = new SplittableRandom(cubes).longs(counter.cubes()).toArray();
    long[][] expected = new long[batches][width * width];
    for (int cube = 0; cube < corners.length; cube++) {
      countPlainly(mixer, corners[cube], group, expected[cube % batches]);
    }
    // The second round shows that the first left nothing behind.
    for (int round = 0; round < 2; round++) {
      long[][] counted = new long[batches][width * width];
      counter.count(group, cube -> corners[(int) cube], counted);
      assertThat(counted).isDeepEqualTo(expected);
    }
  }

  private static void countPlainly(Mixer mixer, long corner, int group, long[] flips) {
    for (long offset = 0; offset < 256; offset++) {
      long x = corner ^ (offset << (8 * group));
      for (int in = 8 * group; in < 8 * group + 8; in++) {
        if (((x >>> in) & 1) == 0) {
          long difference = mixer.apply(x) ^ mixer.apply(x ^ (1L << in));
          for (int out = 0; out < mixer.width(); out++) {
            flips[in * mixer.width() + out] += (difference >>> out) & 1;
          }
        }
      }
    }
  }
}
