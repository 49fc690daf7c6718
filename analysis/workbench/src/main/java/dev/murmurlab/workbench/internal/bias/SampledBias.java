package dev.murmurlab.workbench.internal.bias;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.blame.InputException;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Estimates the bias of a 32- or 64-bit mixer from random cubes of inputs.
 *
 * <p>The flips inside one cube are related, by an amount that depends on the mixer, so the noise
 * cannot be taken from a formula. The cubes are dealt into independent batches instead, and the
 * squared bias is estimated from products of <em>different</em> batches, in which noise averages to
 * zero. The interval is the jackknife's, leaving out one batch at a time.
 */
public final class SampledBias {
  /** The most samples that one estimate takes: hours of work. */
  public static final long MAX_SAMPLES = 1L << 40;

  private static final int BATCHES = 16;

  /** The 97.5% point of Student's t with {@code BATCHES - 1} degrees of freedom. */
  private static final double T = 2.1314;

  private SampledBias() {}

  /**
   * Estimates on the calling thread. Mixers of one width see the same inputs for the same {@code
   * samples} and {@code seed}.
   *
   * @param samples the flips of each input bit; rounded up to a power of two from 2¹¹ to 2¹⁶ (2¹⁵
   *     for 64 bits), and above that to a multiple of it
   */
  public static BiasEstimate estimate(Mixer mixer, long samples, long seed) {
    if (samples < 1 || samples > MAX_SAMPLES) {
      throw new InputException("samples must be from 1 to " + MAX_SAMPLES + ", not " + samples);
    }
    long cubes = Math.max(BATCHES, (samples + CubeCounter.PAIRS - 1) / CubeCounter.PAIRS);
    CubeCounter counter = new CubeCounter(mixer, cubes);
    SplittableRandom random = new SplittableRandom(seed);
    long[][] batches = new long[BATCHES][mixer.width() * mixer.width()];
    for (int group = 0; group < mixer.width() / CubeCounter.BITS; group++) {
      counter.count(group, cube -> random.nextLong(), batches);
    }
    return fromBatches(batches, counter.cubes() * CubeCounter.PAIRS);
  }

  private static BiasEstimate fromBatches(long[][] batches, long samples) {
    int cells = batches[0].length;
    double half = samples / (2.0 * BATCHES);
    double[] totals = new double[cells];
    for (long[] batch : batches) {
      for (int cell = 0; cell < cells; cell++) {
        totals[cell] += batch[cell] - half;
      }
    }
    // For each batch, the mean product of its 2p − 1 with another batch's, and with its own.
    double[] withOthers = new double[BATCHES];
    double withItself = 0;
    double unit = half * half * cells;
    for (int b = 0; b < BATCHES; b++) {
      double others = 0;
      double itself = 0;
      for (int cell = 0; cell < cells; cell++) {
        double excess = batches[b][cell] - half;
        others += excess * (totals[cell] - excess);
        itself += excess * excess;
      }
      withOthers[b] = others / (unit * (BATCHES - 1));
      withItself += itself / (unit * BATCHES);
    }
    double square = Arrays.stream(withOthers).sum() / BATCHES;
    double spread = Arrays.stream(withOthers).map(x -> (x - square) * (x - square)).sum();
    // Leaving batch b out moves the estimate by 2 (square − withOthers[b]) / (BATCHES − 2).
    double margin = T * Math.sqrt(spread * (BATCHES - 1) / BATCHES) * 2 / (BATCHES - 2);
    return new BiasEstimate(
        toBias(square),
        toBias(square - margin),
        toBias(Math.max(square, 0) + margin),
        toBias((withItself - square) / BATCHES),
        samples);
  }

  private static double toBias(double meanSquare) {
    return 1000 * Math.sqrt(Math.max(0, Math.min(1, meanSquare)));
  }
}
