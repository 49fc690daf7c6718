package dev.murmurlab.workbench.internal.bias.spectrum;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;

/**
 * One term in the Fourier series of an output bit. A bit of a word, read as ±1, is a square wave in
 * the word's value, with odd harmonics only. An output bit is one bit of the last product, or the
 * XOR of two, which is the product of their waves.
 *
 * @param output the output bit
 * @param upper the higher of the product's bits that make it; {@code output} if there is only one
 * @param k the harmonic of the upper bit. It is positive, and stands for its mirror image too
 * @param l the harmonic of the lower bit, or 0 if there is none
 * @param power the square of the term's amplitude
 */
record Harmonic(int output, int upper, int k, int l, double power) {
  /** Terms with a larger |k × l| are too weak to be among those that a prediction takes. */
  private static final int HIGHEST = 31;

  /** The terms of all output bits after a last xorshift by {@code shift}, strongest first. */
  static List<Harmonic> ranked(int width, int shift, Pairing pairing) {
    List<Harmonic> terms = new ArrayList<>();
    for (int output = 0; output < width; output++) {
      int upper = output + shift < width ? output + shift : output;
      for (int k = 1; k <= HIGHEST; k += 2) {
        double amplitude = amplitude(upper, k);
        if (upper == output) {
          terms.add(new Harmonic(output, upper, k, 0, amplitude * amplitude));
          continue;
        }
        for (int l = -HIGHEST; l <= HIGHEST; l += 2) {
          double both = amplitude * amplitude(output, l);
          if (both != 0 && Math.abs(k * l) <= HIGHEST) {
            terms.add(new Harmonic(output, upper, k, l, both * both));
          }
        }
      }
    }
    terms.sort(comparingDouble(term -> -term.power * pairing.reach(term.upper, width)));
    return List.copyOf(terms);
  }

  /**
   * The signed size of harmonic {@code k} in the wave of {@code bit}, whose phase is that of {@link
   * #phase}. A low bit's wave has few harmonics, and the others are 0.
   */
  static double amplitude(int bit, int k) {
    double halfPeriod = Math.scalb(1.0, bit);
    return k <= -halfPeriod || k > halfPeriod
        ? 0
        : 1 / (halfPeriod * StrictMath.sin(Math.PI * k / (2 * halfPeriod)));
  }

  /**
   * The phase of harmonic {@code k} in the wave of {@code bit}, which is not the word's top bit.
   */
  static long phase(int bit, int k) {
    return Turns.of(k, bit + 1) - Turns.QUARTER;
  }

  /** The angle by which the term turns when the word grows by 1 before it is multiplied. */
  long frequency(long multiplier) {
    return Turns.of(multiplier * k, upper) + Turns.of(multiplier * l, output);
  }

  /** The phase of the term's square. */
  long doubledPhase() {
    return frequency(1) + (l == 0 ? Turns.HALF : 0);
  }
}
