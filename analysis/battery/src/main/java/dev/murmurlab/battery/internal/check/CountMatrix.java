package dev.murmurlab.battery.internal.check;

import java.util.List;

/**
 * The counts of a heat map, row by row, before it has a title.
 *
 * @param inputBits the flipped bit of each row, or none if the rows are something else
 */
public record CountMatrix(
    int columns,
    long samples,
    double expected,
    double deviation,
    List<Integer> counts,
    List<Integer> inputBits) {
  /** Some of the equally likely {@code bins} that {@code samples} values fell into. */
  public static CountMatrix ofBins(List<Integer> counts, int bins, long samples) {
    double mean = (double) samples / bins;
    return new CountMatrix(
        Math.min(BinExcerpt.ROW, counts.size()),
        samples,
        mean,
        Math.sqrt(mean * (1 - 1.0 / bins)),
        counts,
        List.of());
  }
}
