package dev.murmurlab.battery;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The raw material for pictures of one hash. A part is null or empty where its check did not run.
 *
 * <p>The two <em>fixed</em> maps are of one experiment that is the same for every hash and profile,
 * so that two hashes can be compared: 4,096 flips of each bit of 8-byte keys, under seed 0 or the
 * hash's fixed seed. For a mixer they are flips of its word.
 *
 * @param avalanche flip probabilities by input bit (rows) and output bit (columns), on the key
 *     length that did worst
 * @param independence correlations between pairs of output flips, for the input bit that did worst
 * @param occupancy keys in each cell of a small prime grid, on the key set that did worst
 * @param collisions observed and expected collisions for each key set
 * @param avalancheInputBits the key bit or seed bit of each row of {@code avalanche}
 * @param failedBins the bins in which the distribution check failed worst, row by row; null if it
 *     passed
 * @param fixedAvalanche flips of each output bit (columns) for each input bit (rows, from bit 0)
 * @param fixedIndependence agreement of each pair of output flips, for the top input bit
 */
public record Figures(
    @Nullable HeatMap avalanche,
    @Nullable HeatMap independence,
    @Nullable HeatMap occupancy,
    List<Collisions> collisions,
    @Nullable List<Integer> avalancheInputBits,
    @Nullable HeatMap failedBins,
    @Nullable HeatMap fixedAvalanche,
    @Nullable HeatMap fixedIndependence) {
  /** No pictures at all. */
  public static final Figures NONE =
      new Figures(null, null, null, List.of(), null, null, null, null);

  /**
   * A matrix of counts, each of which an ideal hash puts near {@code expected}.
   *
   * @param title what was counted, on which keys
   * @param rows the number of rows
   * @param columns the number of columns
   * @param samples the number of trials behind each count
   * @param expected a count's mean under an ideal hash
   * @param deviation a count's standard deviation under an ideal hash
   * @param counts the counts, row by row
   */
  public record HeatMap(
      String title,
      int rows,
      int columns,
      long samples,
      double expected,
      double deviation,
      List<Integer> counts) {}

  /**
   * Keys minus distinct values in one part of the hash.
   *
   * @param keys the key set's name
   * @param measure the part of the hash
   * @param observed the count
   * @param expected its mean under an ideal hash
   */
  public record Collisions(String keys, String measure, long observed, double expected) {}
}
