package dev.murmurlab.workbench.internal.bias.spectrum;

import static dev.murmurlab.workbench.internal.bias.spectrum.FlipTerm.Kind.DIFFERENCE;
import static dev.murmurlab.workbench.internal.bias.spectrum.FlipTerm.Kind.MIXED;
import static dev.murmurlab.workbench.internal.bias.spectrum.FlipTerm.Kind.SUM;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.murmurlab.variants.Mixer;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Predicts the bias of a mixer {@code [a m b n c]} without running it.
 *
 * <p>Flipping an input bit flips one or two bits before the first multiply, and so adds one of a
 * few constants δ to the product u. An output bit is a sum of {@link Harmonic}s in the word that
 * enters the second multiply. Whether it flips is therefore a sum of {@link FlipTerm}s, which are
 * waves in u, and the {@link CarryAutomaton} gives the exact mean of each. Which constant is added
 * depends on a bit before the multiply, whose own harmonics <em>twist</em> the waves.
 *
 * <p>Only the strongest terms are summed, so the prediction has no noise but tends to be a little
 * low. Most mixers show their bias in the first terms, which is what makes a search fast.
 */
public final class PredictedBias {
  /**
   * A part of the series.
   *
   * @param first the rank of its first term, in units of one for each bit of the word
   * @param end the rank that it stops before
   * @param twists the harmonics of the bit that picks δ; 0 is the constant term
   * @param share a mixer is given up when the bias so far passes this share of the bar
   */
  private record Part(FlipTerm.Kind kind, int first, int end, List<Integer> twists, double share) {}

  /** In the order of what they add for their cost. */
  private static final List<Part> SERIES =
      List.of(
          new Part(DIFFERENCE, 0, 4, List.of(0), 0.70),
          new Part(SUM, 0, 3, List.of(0), 0.90),
          new Part(DIFFERENCE, 4, 12, List.of(0), 0.94),
          new Part(MIXED, 0, 3, List.of(0), 0.95),
          new Part(SUM, 3, 7, List.of(0), 0.97),
          new Part(DIFFERENCE, 0, 4, List.of(1, -1), 0.99),
          new Part(SUM, 0, 3, List.of(1, -1), 0.99),
          new Part(MIXED, 0, 2, List.of(1, -1), 0.99),
          new Part(DIFFERENCE, 0, 3, List.of(3, -3, 5, -5), 1),
          new Part(DIFFERENCE, 12, 24, List.of(0), 1),
          new Part(SUM, 7, 14, List.of(0), 1),
          new Part(MIXED, 3, 8, List.of(0), 1),
          new Part(SUM, 0, 2, List.of(3, -3, 5, -5), 1.01),
          new Part(MIXED, 2, 6, List.of(1, -1), 1.02));

  private record Outputs(int width, int shift, FlipTerm.Kind kind) {}

  private static final LoadingCache<Outputs, List<FlipTerm>> RANKED =
      CacheBuilder.newBuilder()
          .build(CacheLoader.from(key -> FlipTerm.ranked(key.kind, key.width, key.shift)));

  private final TwoRounds mixer;
  private final int width;

  /** For each input and output bit, 1 − 2p as far as the series has been summed. */
  private final double[][] cells;

  private final double[] rowSquares;

  private PredictedBias(TwoRounds mixer) {
    this.mixer = mixer;
    width = mixer.width();
    cells = new double[width][width];
    rowSquares = new double[width];
  }

  /** Whether the series covers the mixer's shape and shifts. */
  public static boolean covers(Mixer mixer) {
    return TwoRounds.of(mixer).isPresent();
  }

  /**
   * The predicted bias, or infinity as soon as the mixer looks clearly worse than {@code bar}. It
   * is the same on every machine. It is empty for a mixer of a shape that the series does not
   * cover.
   */
  public static OptionalDouble of(Mixer mixer, double bar) {
    return TwoRounds.of(mixer).stream()
        .mapToDouble(rounds -> new PredictedBias(rounds).sum(bar))
        .findAny();
  }

  private double sum(double bar) {
    for (Part part : SERIES) {
      if (!add(part, bar * part.share)) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return bias();
  }

  /** Adds one part for each input bit, and says whether the bias stayed within the limit. */
  private boolean add(Part part, double limit) {
    List<FlipTerm> terms =
        RANKED
            .getUnchecked(new Outputs(width, mixer.c(), part.kind))
            .subList(part.first * width, part.end * width);
    CarryAutomaton automaton =
        new CarryAutomaton(
            width,
            mixer.b(),
            terms.stream().mapToLong(term -> term.differenceFrequency(mixer.n())).toArray(),
            terms.stream().mapToLong(term -> term.sumFrequency(mixer.n())).toArray());
    long[] phases = terms.stream().mapToLong(term -> term.sumFrequency(1)).toArray();
    // The highest input bits have the least time to spread, and show a poor mixer soonest.
    for (int input = width - 1; input >= 0; input--) {
      for (int twist : part.twists) {
        addRow(input, twist, terms, phases, automaton);
      }
      rowSquares[input] = sumOfSquares(cells[input]);
      if (bias() > limit) {
        return false;
      }
    }
    return true;
  }

  private void addRow(
      int input, int twist, List<FlipTerm> terms, long[] phases, CarryAutomaton automaton) {
    // After the first xorshift, the input bit has flipped itself and perhaps a lower bit. A pair
    // of inputs may be taken in either order, so only the lower flip has a sign to be picked.
    boolean twoFlips = input >= mixer.a();
    int picker = twoFlips ? input - mixer.a() : input;
    Harmonic harmonic = new Harmonic(picker, twist);
    if (twist != 0 && !harmonic.exists()) {
      return;
    }
    double amplitude = twist == 0 ? 1 : harmonic.amplitude();
    long[] turned = phases.clone();
    for (int i = 0; twist != 0 && i < turned.length; i++) {
      turned[i] += harmonic.phase();
    }
    long phi = Turns.of(mixer.inverseOfM() * twist, picker);
    double[] means = new double[terms.size()];
    for (int sign = twoFlips ? -1 : 1; sign <= 1; sign += 2) {
      long change = (1L << input) + (twoFlips ? (long) sign << picker : 0);
      automaton.means(mixer.m() * change, phi, turned, means);
      // Each term counts twice, for its mirror image, and each of two signs counts half.
      double weight = amplitude * (twist == 0 ? 1 : sign) * (twoFlips ? 1 : 2);
      for (int i = 0; i < means.length; i++) {
        cells[input][terms.get(i).output()] += weight * terms.get(i).weight() * means[i];
      }
    }
  }

  private double bias() {
    double squares = 0;
    for (double row : rowSquares) {
      squares += row;
    }
    return 1000 * Math.sqrt(squares) / width;
  }

  private static double sumOfSquares(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value * value;
    }
    return sum;
  }
}
