package dev.murmurlab.workbench.internal.bias.spectrum;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes the mean, over all words u, of a wave in the middle of a mixer:
 *
 * <pre>e(α (v′ − v) + β (v′ + v) + φ u)</pre>
 *
 * <p>where v is u ^ (u >>> shift), v′ is the same for u + δ, and e(x) is exp(2πi x).
 *
 * <p>The wave is a product with one factor for each bit, and the bits of u + δ depend on each other
 * only through carries. So the mean needs one step for each bit, and none for each word. Bits that
 * lie {@code shift} apart meet in v, so the word is cut into <em>chains</em> of that length, which
 * advance together. Chain 0 is the top one. A state holds one carry for each chain. The carry into
 * a chain is guessed, and a guess counts if the chain below ends with that carry.
 *
 * <p>One lane serves one α and β under one guess. All lanes take the same steps, in loops that the
 * JIT vectorises as long as each row is an array of its own and the bodies stay this small.
 */
final class CarryAutomaton {
  private final int width;
  private final int shift;
  private final long[] alphas;
  private final long[] betas;
  private final int chains;
  private final int guesses;
  private final int lanes;

  /** The bits of v that turn some lane where they flip, and those that do where they stay. */
  private final long turningIfFlipped;

  private final long turningIfKept;

  /** By step, the chains whose bits of v flip, and those whose bits give their sine. */
  private final float[] @Nullable [] factors;

  private Amplitudes[] states;
  private Amplitudes[] next;

  /** The factor e(φ 2^bit) of each chain's present bit. */
  private final float[] twistCos;

  private final float[] twistSin;

  /** Creates an automaton for each pair of an α and a β, which are {@link Turns}. */
  CarryAutomaton(int width, int shift, long[] alphas, long[] betas) {
    this.width = width;
    this.shift = shift;
    this.alphas = alphas;
    this.betas = betas;
    // In the top chain v is u, so the difference there does not depend on u.
    turningIfFlipped = turning(alphas) & ((1L << (width - shift)) - 1);
    turningIfKept = turning(betas);
    chains = (width + shift - 1) / shift;
    guesses = 1 << (chains - 1);
    lanes = guesses * alphas.length;
    factors = new float[shift << (2 * chains)][];
    states = new Amplitudes[1 << chains];
    next = new Amplitudes[1 << chains];
    Arrays.setAll(states, state -> new Amplitudes(lanes));
    Arrays.setAll(next, state -> new Amplitudes(lanes));
    twistCos = new float[chains];
    twistSin = new float[chains];
  }

  /**
   * For each α and β, puts the real part of the mean, turned by its angle in {@code phases}, in
   * out.
   */
  void means(long delta, long phi, long[] phases, double[] out) {
    int count = alphas.length;
    for (int state = 0; state < states.length; state++) {
      states[state].clear();
      if (state < guesses) {
        states[state].setOnes(state * count, count);
      }
    }
    for (int step = 0; step < shift; step++) {
      advance(step, delta, phi);
    }
    Arrays.fill(out, 0);
    for (int state = 0; state < states.length; state++) {
      int guess = state >> 1;
      // The steps leave out what is the same for every u: the top chain's difference, and from
      // the sum one of each bit, which makes −1.
      long topDifference = ((delta >>> (width - shift)) + (guess & 1)) << (width - shift);
      for (int i = 0; i < count && !states[state].isZero(); i++) {
        long angle = phases[i] + alphas[i] * topDifference - betas[i];
        out[i] += states[state].realPart(guess * count + i, angle);
      }
    }
  }

  private void advance(int step, long delta, long phi) {
    int present = 0;
    int added = 0;
    int twisted = 0;
    int ifFlipped = 0;
    int ifKept = 0;
    for (int chain = 0; chain < chains && bit(step, chain) >= 0; chain++) {
      long angle = phi << bit(step, chain);
      present |= 1 << chain;
      added |= (int) (delta >>> bit(step, chain) & 1) << chain;
      twisted |= (angle == 0 ? 0 : 1) << chain;
      ifFlipped |= (int) (turningIfFlipped >>> bit(step, chain) & 1) << chain;
      ifKept |= (int) (turningIfKept >>> bit(step, chain) & 1) << chain;
      twistCos[chain] = Turns.cos(angle);
      twistSin[chain] = Turns.sin(angle);
    }
    for (Amplitudes state : next) {
      state.clear();
    }
    for (int carries = 0; carries <= present; carries++) {
      if (states[carries].isZero()) {
        continue;
      }
      int flipped = carries ^ added;
      int flippedInV = (flipped ^ (flipped << 1)) & present;
      int active = (flippedInV & ifFlipped) | (~flippedInV & ifKept);
      // Each active bit of v gives cos ± i sin, with the sign of two bits of u. Multiplied out,
      // a product of sines averages to zero unless each of its signs is twisted or sets a carry.
      for (int sines = 0; sines <= active; sines++) {
        if ((sines & ~active) == 0 && ((sines ^ (sines >> 1)) & ~flipped & ~twisted) == 0) {
          float[] factor = factor(step, flippedInV, active, sines);
          spread(states[carries], factor, sines, present, flipped, added);
        }
      }
    }
    Amplitudes[] used = states;
    states = next;
    next = used;
  }

  /** Where a bit flips, the carry out of it is u's bit. Elsewhere it is δ's, and u's is free. */
  private void spread(
      Amplitudes from, float[] factor, int sines, int present, int flipped, int added) {
    int signed = sines ^ (sines >> 1);
    long turn = Integer.bitCount(sines) * Turns.QUARTER;
    for (int ones = 0; ones <= flipped; ones++) {
      if ((ones & ~flipped) != 0) {
        continue;
      }
      float re = Turns.cos(turn);
      float im = Turns.sin(turn);
      for (int chain = 0; present >> chain != 0; chain++) {
        int mask = 1 << chain;
        float ifZero = (ones & mask) == 0 ? 0.5f : 0;
        float ifOne = (flipped & ~ones & mask) != 0 ? 0 : (signed & mask) == 0 ? 0.5f : -0.5f;
        float x = ifZero + ifOne * twistCos[chain];
        float y = ifOne * twistSin[chain];
        float product = re * x - im * y;
        im = re * y + im * x;
        re = product;
      }
      next[(added & ~flipped) | ones].add(from, factor, re, im);
    }
  }

  private float[] factor(int step, int flippedInV, int active, int sines) {
    int index = (((step << chains) | flippedInV) << chains) | sines;
    float[] factor = factors[index];
    if (factor == null) {
      factor = new float[lanes];
      Arrays.fill(factor, 0, alphas.length, 1);
      for (int chain = 0; chain < chains; chain++) {
        boolean flips = (flippedInV >> chain & 1) == 1;
        long lag = (sines >> chain & 1) * Turns.QUARTER;
        for (int i = 0; (active >> chain & 1) == 1 && i < alphas.length; i++) {
          factor[i] *= Turns.cos(((flips ? alphas[i] : -betas[i]) << bit(step, chain)) - lag);
        }
      }
      for (int guess = 1; guess < guesses; guess++) {
        System.arraycopy(factor, 0, factor, guess * alphas.length, alphas.length);
      }
      factors[index] = factor;
    }
    return factor;
  }

  /** The bits at which some frequency is not a whole number of turns. */
  private static long turning(long[] frequencies) {
    long any = Arrays.stream(frequencies).reduce(0, (a, b) -> a | b);
    return any == 0 ? 0 : -1L >>> Long.numberOfTrailingZeros(any);
  }

  /** The bit that a chain is at. The lowest chain may be short, and starts below bit 0. */
  private int bit(int step, int chain) {
    return width - (chain + 1) * shift + step;
  }
}
