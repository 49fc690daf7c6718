package dev.murmurlab.workbench.internal.bias;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.blame.InputException;
import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/**
 * The bias of a 32-bit mixer over all its inputs: 1000 × the root mean square of 2p − 1, where p is
 * the chance that flipping one input bit flips one output bit.
 */
public final class ExactBias {
  private static final int WIDTH = Integer.SIZE;
  private static final int GROUPS = WIDTH / CubeCounter.BITS;

  /** Each group of input bits divides the inputs into this many cubes. */
  private static final int CUBES = 1 << (WIDTH - CubeCounter.BITS);

  /** Each group's cubes are shared out in this many parts, so that threads end together. */
  private static final int PARTS = 64;

  private ExactBias() {}

  /** Measures {@code mixer}. The result does not depend on {@code threads}. */
  public static double of(Mixer mixer, int threads) {
    if (mixer.width() != WIDTH) {
      throw new InputException(
          "exact bias needs a 32-bit mixer, and this one has " + mixer.width() + " bits");
    }
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    long[] flips;
    ForkJoinPool pool = new ForkJoinPool(Math.min(threads, GROUPS * PARTS));
    try {
      flips = pool.submit(() -> countAll(mixer)).join();
    } finally {
      pool.shutdown();
    }
    double half = Math.scalb(1.0, WIDTH - 2);
    double squares = Arrays.stream(flips).mapToDouble(n -> (n - half) * (n - half)).sum();
    return 1000 * Math.sqrt(squares / flips.length) / half;
  }

  private static long[] countAll(Mixer mixer) {
    long[] flips = new long[WIDTH * WIDTH];
    IntStream.range(0, GROUPS * PARTS)
        .parallel()
        .mapToObj(task -> countPart(mixer, task / PARTS, task % PARTS))
        .toList()
        .forEach(part -> Arrays.setAll(flips, cell -> flips[cell] + part[cell]));
    return flips;
  }

  /** The flips, by input and output bit, in one part of one group's cubes. */
  private static long[] countPart(Mixer mixer, int group, int part) {
    long cubes = CUBES / PARTS;
    CubeCounter counter = new CubeCounter(mixer, cubes);
    long[][] flips = new long[1][WIDTH * WIDTH];
    counter.count(group, cube -> corner(part * cubes + cube, group), flips);
    return flips[0];
  }

  /** Spreads the bits of {@code cube} over the input bits that are not in {@code group}. */
  private static long corner(long cube, int group) {
    int shift = group * CubeCounter.BITS;
    long below = cube & ((1L << shift) - 1);
    return below | ((cube - below) << CubeCounter.BITS);
  }
}
