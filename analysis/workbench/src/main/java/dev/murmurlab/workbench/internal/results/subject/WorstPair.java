package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two keys that a hash was seen to confuse under the most seeds, or two that a user gave.
 *
 * @param name the hash
 * @param width its output bits
 * @param seedWidth its seed bits
 * @param first one key, in hex; null if no pair was found
 * @param second the other
 * @param log2Rate log₂ of the share of seeds under which they collide; null if under none
 * @param count the measurement behind that share; null if there was no pair to measure
 * @param origin how the keys were found, in words that follow "keys that differ in"; null if given
 * @param climbed whether the base key was then changed to raise the share
 * @param tried what the search covered; empty for a given pair
 * @param calls the hash calls spent
 * @param error why the hash could not be run
 */
public record WorstPair(
    String name,
    int width,
    int seedWidth,
    @Nullable String first,
    @Nullable String second,
    @Nullable Double log2Rate,
    @Nullable SeedCount count,
    @Nullable String origin,
    boolean climbed,
    List<TriedPairs> tried,
    long calls,
    @Nullable String error)
    implements Serializable {

  /**
   * A pair's collisions under seeds that had no part in choosing it.
   *
   * @param log2Low the lower end of a 95% interval of log₂ of the share; null with no collision
   * @param log2High its upper end
   * @param exact whether these are all the seeds that there are
   * @param example a seed under which the keys collide, in hex
   * @param command the command line that repeats the measurement
   */
  public record SeedCount(
      long collisions,
      long seeds,
      @Nullable Double log2Low,
      double log2High,
      boolean exact,
      @Nullable String example,
      String command)
      implements Serializable {}

  /**
   * Pairs that were tried alike.
   *
   * @param family how they differ, in words that follow "keys that differ in"
   * @param shortest the length of the shortest key
   * @param longest that of the longest
   * @param pairs how many were tried under each seed
   * @param trials under how many seeds; where base keys are random, times their number
   * @param log2Visible log₂ of the share at which one of them would very likely have been reported
   */
  public record TriedPairs(
      String family, int shortest, int longest, long pairs, long trials, double log2Visible)
      implements Serializable {}

  /** The result for a hash that could not be run. */
  public static WorstPair failed(String name, int width, int seedWidth, String reason) {
    return new WorstPair(
        name, width, seedWidth, null, null, null, null, null, false, List.of(), 0, reason);
  }

  /** The share's log₂, for comparing: −∞ if no collision is known. */
  @JsonIgnore
  public double log2RateOrLeast() {
    return log2Rate == null ? Double.NEGATIVE_INFINITY : log2Rate;
  }

  /** Whether its pair collides more often than another hash's, beyond both intervals. */
  public boolean isWorseThan(WorstPair other) {
    double others =
        other.log2Rate == null || other.count == null
            ? Double.NEGATIVE_INFINITY
            : other.count.log2High();
    return log2Rate != null && count != null && count.log2Low() != null && count.log2Low() > others;
  }
}
