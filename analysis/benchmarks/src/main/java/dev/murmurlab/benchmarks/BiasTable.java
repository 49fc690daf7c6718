package dev.murmurlab.benchmarks;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.bias.BiasEstimate;
import dev.murmurlab.workbench.internal.bias.ExactBias;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Prints the tables of docs/mixers.md: the bias kernel beside the plain triple loop. An exact run
 * takes seconds, so a stopwatch serves where the other benchmarks need JMH.
 */
public final class BiasTable {
  private static final Mixer LOWBIAS32 = Mixer.parse("lowbias32");

  /** The plain loop's time is the same for every input, so it runs on 2^this and is scaled. */
  private static final int PLAIN_BITS = 22;

  private BiasTable() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    printSampled();
    System.out.println();
    printExact();
  }

  private static void printSampled() {
    System.out.println("| Mixer | Samples | Time | ns a sample | Noise floor |");
    System.out.println("|---|--:|--:|--:|--:|");
    for (String name : List.of("lowbias32", "mix13")) {
      Mixer mixer = Mixer.parse(name);
      for (int bits : new int[] {14, 18, 22, 26}) {
        long samples = 1L << bits;
        BiasEstimate estimate = SampledBias.estimate(mixer, samples, 0);
        double seconds =
            bestSeconds(1 << Math.max(0, 24 - bits), () -> SampledBias.estimate(mixer, samples, 0));
        System.out.printf(
            "| %s | 2^%d | %.1f ms | %.1f | %.3f |%n",
            name, bits, seconds * 1e3, seconds * 1e9 / samples, estimate.noiseFloor());
      }
    }
  }

  private static void printExact() {
    double plain = Math.scalb(bestSeconds(3, BiasTable::tripleLoop), Integer.SIZE - PLAIN_BITS);
    System.out.println("| Method | Threads | Time | Speed a core | Bias |");
    System.out.println("|---|--:|--:|--:|---|");
    System.out.printf("| plain triple loop | 1 | %,.0f s | 1x | |%n", plain);
    for (int threads : new int[] {1, Runtime.getRuntime().availableProcessors()}) {
      double[] bias = new double[1];
      double seconds = bestSeconds(1, () -> bias[0] = ExactBias.of(LOWBIAS32, threads));
      System.out.printf(
          "| `bias --exact` | %d | %.1f s | %.0fx | %s |%n",
          threads, seconds, plain / (seconds * threads), bias[0]);
    }
  }

  /** For each input, input bit and output bit, add one. The mixer is inlined: its best case. */
  private static void tripleLoop() {
    long[][] flips = new long[Integer.SIZE][Integer.SIZE];
    for (int x = 0; x < 1 << PLAIN_BITS; x++) {
      int mixed = lowbias32(x);
      for (int in = 0; in < Integer.SIZE; in++) {
        int difference = mixed ^ lowbias32(x ^ (1 << in));
        long[] row = flips[in];
        for (int out = 0; out < Integer.SIZE; out++) {
          row[out] += (difference >>> out) & 1;
        }
      }
    }
    // Using the counts keeps the JIT from dropping the work.
    double mean = Arrays.stream(flips).flatMapToLong(Arrays::stream).average().orElseThrow();
    if (Math.abs(Math.scalb(mean, -PLAIN_BITS) - 0.5) > 0.001) {
      throw new IllegalStateException("the plain loop counted " + mean + " flips a cell");
    }
  }

  private static int lowbias32(int value) {
    int x = (value ^ (value >>> 16)) * 0x7feb352d;
    x = (x ^ (x >>> 15)) * 0x846ca68b;
    return x ^ (x >>> 16);
  }

  private static double bestSeconds(int runs, Runnable work) {
    long best = Long.MAX_VALUE;
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      work.run();
      best = Math.min(best, System.nanoTime() - start);
    }
    return best / 1e9;
  }
}
