package dev.murmurlab.workbench.internal.bias.spectrum;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One term in the series that says whether an output bit flips between two words. An output bit is
 * one bit of the last product, or the XOR of two, which is the product of their waves. A term takes
 * a harmonic of each wave at each word, and stands for its mirror image too.
 *
 * @param output the output bit
 * @param weight the product of the harmonics' amplitudes
 */
record FlipTerm(int output, List<Pair> pairs, double weight) {
  /** Which harmonics meet. All others cancel almost wholly. */
  enum Kind {
    /** The same at both words, so that the term depends on the words' difference alone. */
    DIFFERENCE,
    /** Mirror images, so that the term depends on the words' sum alone. */
    SUM,
    /** One of those for the upper of two bits, and any others for the lower. */
    MIXED
  }

  /** The harmonics of one bit at the two words, and the product of their amplitudes. */
  record Pair(Harmonic one, Harmonic other, double weight) {}

  private static final int HIGHEST_HARMONIC = 63;

  /** No prediction gets as far as terms that are weaker. */
  private static final double LEAST_WEIGHT = 1e-4;

  /** What a term loses, as measured, with each further bit in which it is not a difference. */
  private static final double FADING = 0.8;

  /** The terms of a kind after a last xorshift by {@code shift}, those that matter most first. */
  static List<FlipTerm> ranked(Kind kind, int width, int shift) {
    List<FlipTerm> terms = new ArrayList<>();
    for (int output = 0; output < width; output++) {
      int top = output + shift < width ? output + shift : output;
      List<Pair> lowers = top == output ? List.of() : pairs(output, kind == Kind.MIXED);
      for (Pair upper : pairs(top, false)) {
        if (upper.one.k() > 0 && top == output) {
          terms.add(new FlipTerm(output, List.of(upper), upper.weight()));
        }
        for (Pair lower : upper.one.k() > 0 ? lowers : List.<Pair>of()) {
          double weight = upper.weight() * lower.weight();
          if (Math.abs(weight) >= LEAST_WEIGHT) {
            terms.add(new FlipTerm(output, List.of(upper, lower), weight));
          }
        }
      }
    }
    return terms.stream()
        .filter(term -> term.kind() == kind)
        .map(term -> Map.entry(term, -term.promise(width)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** How far the term turns with the words' difference, before they meet {@code multiplier}. */
  long differenceFrequency(long multiplier) {
    return frequency(multiplier, 1);
  }

  /** How far it turns with their sum. With a multiplier of 1, that is also its phase. */
  long sumFrequency(long multiplier) {
    return frequency(multiplier, -1);
  }

  private long frequency(long multiplier, int sign) {
    long angle = 0;
    for (Pair pair : pairs) {
      angle += Turns.of(multiplier * ((pair.one.k() + sign * pair.other.k()) / 2), pair.one.bit());
    }
    return angle;
  }

  private Kind kind() {
    if (pairs.stream().allMatch(pair -> pair.one.equals(pair.other))) {
      return Kind.DIFFERENCE;
    }
    // The one harmonic of bit 0 is its own mirror image.
    return pairs.stream().allMatch(pair -> pair.one.k() == -pair.other.k() || pair.one.bit() == 0)
        ? Kind.SUM
        : Kind.MIXED;
  }

  private double promise(int width) {
    Pair upper = pairs.get(0);
    int fadingBits = upper.one.equals(upper.other) ? 0 : Math.max(0, upper.one.bit() - width / 2);
    int mixedBits = kind() == Kind.MIXED ? output : 0;
    return Math.abs(weight) * StrictMath.pow(FADING, Math.max(fadingBits, mixedBits));
  }

  private static List<Pair> pairs(int bit, boolean any) {
    List<Harmonic> harmonics = Harmonic.of(bit, any ? HIGHEST_HARMONIC / 8 : HIGHEST_HARMONIC);
    List<Pair> pairs = new ArrayList<>();
    for (Harmonic one : harmonics) {
      for (Harmonic other : harmonics) {
        if (any || Math.abs(one.k()) == Math.abs(other.k())) {
          pairs.add(new Pair(one, other, one.amplitude() * other.amplitude()));
        }
      }
    }
    return pairs;
  }
}
