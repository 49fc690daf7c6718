package dev.murmurlab.workbench.internal.bias.spectrum;

import static dev.murmurlab.workbench.internal.bias.spectrum.Pairing.DIFFERENCE;
import static dev.murmurlab.workbench.internal.bias.spectrum.Pairing.SUM;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.murmurlab.variants.Mixer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Predicts the bias of a mixer {@code [a m b n c]} without running it.
 *
 * <p>Flipping an input bit flips one or two bits before the first multiply, and so adds one of a
 * few constants δ to the product u. An output bit is a sum of {@link Harmonic}s in the word that
 * enters the second multiply. Whether it flips is therefore a sum of waves in u, and the {@link
 * CarryAutomaton} gives the exact mean of each. Which constant is added depends on a bit before the
 * multiply, whose own harmonics <em>twist</em> the waves.
 *
 * <p>Only the strongest terms are summed, so the prediction has no noise but tends to be low, most
 * of all for mixers that were chosen by it. Most mixers show their bias in the first terms, which
 * is what makes a search fast.
 */
public final class PredictedBias {
  /**
   * A part of the series.
   *
   * @param first the rank of its first harmonic, in units of one for each bit of the word
   * @param end the rank that it stops before
   * @param twists the harmonics of the bit that picks δ; 0 is the constant term
   * @param share a mixer is given up when the bias so far passes this share of the bar
   */
  private record Part(Pairing pairing, int first, int end, List<Integer> twists, double share) {}

  /** In the order of what they add for their cost. */
  private static final List<Part> SERIES =
      List.of(
          new Part(DIFFERENCE, 0, 4, List.of(0), 0.72),
          new Part(SUM, 0, 3, List.of(0), 0.94),
          new Part(DIFFERENCE, 4, 12, List.of(0), 0.97),
          new Part(DIFFERENCE, 0, 4, List.of(1, -1), 1.03),
          new Part(SUM, 3, 7, List.of(0), 1.03),
          new Part(SUM, 0, 3, List.of(1, -1), 1.03),
          new Part(DIFFERENCE, 0, 3, List.of(3, -3, 5, -5), 1.03),
          new Part(SUM, 0, 2, List.of(3, -3, 5, -5), 1.03));

  private record Outputs(int width, int shift, Pairing pairing) {}

  private static final LoadingCache<Outputs, List<Harmonic>> RANKED =
      CacheBuilder.newBuilder()
          .build(CacheLoader.from(key -> Harmonic.ranked(key.width, key.shift, key.pairing)));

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
    List<Harmonic> terms =
        RANKED
            .getUnchecked(new Outputs(width, mixer.c(), part.pairing))
            .subList(part.first * width, part.end * width);
    long[] frequencies = terms.stream().mapToLong(term -> term.frequency(mixer.n())).toArray();
    CarryAutomaton automaton = new CarryAutomaton(width, mixer.b(), part.pairing, frequencies);
    // The highest input bits have the least time to spread, and show a poor mixer soonest.
    for (int input = width - 1; input >= 0; input--) {
      for (int twist : part.twists) {
        addRow(input, twist, terms, part.pairing, automaton);
      }
      rowSquares[input] = sumOfSquares(cells[input]);
      if (bias() > limit) {
        return false;
      }
    }
    return true;
  }

  private void addRow(
      int input, int twist, List<Harmonic> terms, Pairing pairing, CarryAutomaton automaton) {
    // After the first xorshift, the input bit has flipped itself and perhaps a lower bit. A pair
    // of inputs may be taken in either order, so only the lower flip has a sign to be picked.
    boolean twoFlips = input >= mixer.a();
    int picker = twoFlips ? input - mixer.a() : input;
    double amplitude = twist == 0 ? 1 : Harmonic.amplitude(picker, twist);
    if (amplitude == 0) {
      return;
    }
    long phase = twist == 0 ? 0 : Harmonic.phase(picker, twist);
    long[] phases = new long[terms.size()];
    Arrays.setAll(phases, i -> phase + (pairing == SUM ? terms.get(i).doubledPhase() : 0));
    long phi = Turns.of(mixer.inverseOfM() * twist, picker);
    double[] means = new double[terms.size()];
    for (int sign = twoFlips ? -1 : 1; sign <= 1; sign += 2) {
      long change = (1L << input) + (twoFlips ? (long) sign << picker : 0);
      automaton.means(mixer.m() * change, phi, phases, means);
      // Each term counts twice, for its mirror image, and each of two signs counts half.
      double weight = amplitude * (twist == 0 ? 1 : sign) * (twoFlips ? 1 : 2);
      for (int i = 0; i < means.length; i++) {
        cells[input][terms.get(i).output()] += weight * terms.get(i).power() * means[i];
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
