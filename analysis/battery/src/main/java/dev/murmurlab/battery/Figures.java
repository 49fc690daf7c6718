package dev.murmurlab.battery;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The raw material for pictures of one hash. A part is null or empty where its check did not run.
 *
 * @param avalanche flip probabilities by input bit (rows) and output bit (columns), on the key
 *     length that did worst
 * @param independence correlations between pairs of output flips, for the input bit that did worst
 * @param occupancy keys in each cell of a small prime grid, on the key set that did worst
 * @param collisions observed and expected collisions for each key set
 */
public record Figures(
    @Nullable HeatMap avalanche,
    @Nullable HeatMap independence,
    @Nullable HeatMap occupancy,
    List<Collisions> collisions) {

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
