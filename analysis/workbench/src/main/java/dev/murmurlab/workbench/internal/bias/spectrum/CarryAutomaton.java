package dev.murmurlab.workbench.internal.bias.spectrum;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes the mean, over all words u, of a wave in the middle of a mixer:
 *
 * <pre>e(θ v(u + δ) ∓ θ v(u) + φ u),   where v(u) = u ^ (u >>> shift) and e(x) = exp(2πi x).</pre>
 *
 * <p>The wave is a product with one factor for each bit, and the bits of u + δ depend on each other
 * only through carries. So the mean needs one step for each bit, and none for each word. Bits that
 * lie {@code shift} apart meet in v, so the word is cut into <em>chains</em> of that length, which
 * advance together. Chain 0 is the top one. A state holds one carry for each chain. The carry into
 * a chain is guessed, and a guess counts if the chain below ends with that carry.
 *
 * <p>One lane serves one θ under one guess. All lanes take the same steps, in loops that the JIT
 * vectorises as long as each row is an array of its own and the bodies stay this small.
 */
final class CarryAutomaton {
  private final int width;
  private final int shift;
  private final Pairing pairing;
  private final long[] frequencies;
  private final int chains;
  private final int guesses;
  private final int lanes;

  /** By step, the chains whose bits of v take part, and those of them that give their sine. */
  private final float[] @Nullable [] factors;

  private Amplitudes[] states;
  private Amplitudes[] next;

  /** The factor e(φ 2^bit) of each chain's present bit. */
  private final float[] twistCos;

  private final float[] twistSin;

  /** Creates an automaton for each θ of {@code frequencies}, which are {@link Turns}. */
  CarryAutomaton(int width, int shift, Pairing pairing, long[] frequencies) {
    this.width = width;
    this.shift = shift;
    this.pairing = pairing;
    this.frequencies = frequencies;
    chains = (width + shift - 1) / shift;
    guesses = 1 << (chains - 1);
    lanes = guesses * frequencies.length;
    factors = new float[shift << (2 * chains)][];
    states = new Amplitudes[1 << chains];
    next = new Amplitudes[1 << chains];
    Arrays.setAll(states, state -> new Amplitudes(lanes));
    Arrays.setAll(next, state -> new Amplitudes(lanes));
    twistCos = new float[chains];
    twistSin = new float[chains];
  }

  /** For each θ, puts the real part of the mean, turned by its angle in {@code phases}, in out. */
  void means(long delta, long phi, long[] phases, double[] out) {
    int count = frequencies.length;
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
      // The steps leave out what is the same for every u. In a difference that is all of the top
      // chain, where v is u. In a sum it is half of each bit's angle, and those add up to −θ.
      long constant =
          pairing == Pairing.SUM
              ? -1
              : ((delta >>> (width - shift)) + (guess & 1)) << (width - shift);
      for (int i = 0; i < count && !states[state].isZero(); i++) {
        out[i] += states[state].realPart(guess * count + i, phases[i] + frequencies[i] * constant);
      }
    }
  }

  private void advance(int step, long delta, long phi) {
    int present = 0;
    int added = 0;
    int twisted = 0;
    for (int chain = 0; chain < chains && bit(step, chain) >= 0; chain++) {
      long angle = phi << bit(step, chain);
      present |= 1 << chain;
      added |= (int) (delta >>> bit(step, chain) & 1) << chain;
      twisted |= (angle == 0 ? 0 : 1) << chain;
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
      int flippedInV = flipped ^ (flipped << 1);
      int active = present & (pairing == Pairing.SUM ? ~flippedInV : flippedInV & ~1);
      // Each active bit of v gives cos ± i sin, with the sign of two bits of u. Multiplied out,
      // a product of sines averages to zero unless each of its signs is twisted or sets a carry.
      for (int sines = 0; sines <= active; sines++) {
        if ((sines & ~active) == 0 && ((sines ^ (sines >> 1)) & ~flipped & ~twisted) == 0) {
          spread(states[carries], factor(step, active, sines), sines, present, flipped, added);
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
    long turn = (pairing == Pairing.SUM ? -1L : 1L) * Integer.bitCount(sines) * Turns.QUARTER;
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

  private float[] factor(int step, int active, int sines) {
    int index = (((step << chains) | active) << chains) | sines;
    float[] factor = factors[index];
    if (factor == null) {
      factor = new float[lanes];
      Arrays.fill(factor, 0, frequencies.length, 1);
      for (int chain = 0; chain < chains; chain++) {
        long lag = (sines >> chain & 1) * Turns.QUARTER;
        for (int i = 0; (active >> chain & 1) == 1 && i < frequencies.length; i++) {
          factor[i] *= Turns.cos((frequencies[i] << bit(step, chain)) - lag);
        }
      }
      for (int guess = 1; guess < guesses; guess++) {
        System.arraycopy(factor, 0, factor, guess * frequencies.length, frequencies.length);
      }
      factors[index] = factor;
    }
    return factor;
  }

  /** The bit that a chain is at. The lowest chain may be short, and starts below bit 0. */
  private int bit(int step, int chain) {
    return width - (chain + 1) * shift + step;
  }
}
