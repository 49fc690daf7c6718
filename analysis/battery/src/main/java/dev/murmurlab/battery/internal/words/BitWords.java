package dev.murmurlab.battery.internal.words;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.FlipBases;
import java.util.List;

/** Words for measurements of single output bits, and of how they depend on each other. */
final class BitWords {
  private BitWords() {}

  static Wording of(Measurement measured, Observation.Flips flips, Terms terms) {
    FlipBases bases = flips.bases();
    boolean single = flips.low() == flips.high();
    String input = terms.bit(bases, flips.inputBit());
    String output =
        single
            ? "output bit " + flips.low()
            : "exactly one of output bits " + flips.low() + " and " + flips.high();
    String under =
        bases.ofSeed() || terms == Terms.MIXER
            ? ""
            : format(
                bases.keepsItsSeed(flips.first() + measured.samples())
                    ? " under seed 0x%x"
                    : " under seed 0x%x and those drawn after it",
                bases.seeding().seed());
    return new Wording(
        terms.flipped(bases) + " flips, " + terms.inputs(bases.length()),
        format(
            "flipping %s%s flips %s %.2f%% of the time, against 50%%",
            input, under, output, 100 * measured.observed()),
        single ? "an output bit is biased" : "output bits are correlated",
        () ->
            format(
                "%s%s flipped %s in %,d of %,d tries",
                input, under, output, flips.odd(), measured.samples()));
  }

  static String title(FlipBases bases, int inputBit, CountMatrix picture, Terms terms) {
    List<Integer> bits = picture.inputBits();
    if (bits.isEmpty()) {
      return "Agreement of each pair of output flips for " + terms.bit(bases, inputBit);
    }
    int last = bits.get(bits.size() - 1);
    return format(
        "Flips of each output bit for %s bits %s, %s",
        terms.flipped(bases),
        last - bits.get(0) == bits.size() - 1 ? bits.get(0) + " to " + last : bits,
        terms.inputs(bases.length()));
  }

  static Wording of(Measurement measured, Observation.BitPair pair) {
    String bits = "output bits " + pair.low() + " and " + pair.high();
    return new Wording(
        "pairs of bits",
        format(
            "%s differ %.2f%% of the time, against 50%%, for %s",
            bits, 100 * measured.observed(), pair.pool().name()),
        "output bits are correlated",
        () ->
            format(
                "%s differed in %,d of the hashes of %,d %s",
                bits, pair.differing(), measured.samples(), pair.pool().name()));
  }

  static Wording of(Measurement measured, Observation.Rank rank, Terms terms) {
    String under = terms == Terms.MIXER ? "" : format(" under seed 0x%x", rank.seed());
    return new Wording(
        "independent bits",
        format(
            "%.0f of %.0f output bits are linearly independent, for random %s%s",
            measured.observed(), measured.expected(), terms.inputs(rank.length()), under),
        "some output bits follow from the others",
        () ->
            format(
                "the output bits in the mask 0x%x have the same XOR for all %d keys%s",
                rank.mask(), measured.samples(), under));
  }
}
