package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a search went. A lower score is better.
 *
 * @param space the space's name
 * @param definition the space's text
 * @param strategy "enumeration" or "evolution"
 * @param score what the score is, fit for an axis: estimated cycles a key, or avalanche bias
 * @param candidates how many were tried
 * @param seconds the time spent on them, without the final selection
 * @param rounds how many candidates each round of the race tested, and how many it kept
 * @param progress the best score over time
 * @param parameters how each value of each parameter did
 * @param mixers the best of a space of mixers, best first; empty for a space of variants
 */
public record SearchResults(
    String space,
    String definition,
    String strategy,
    String score,
    long candidates,
    double seconds,
    List<Round> rounds,
    List<Progress> progress,
    List<Parameter> parameters,
    List<MixerResult> mixers) {

  /** One round of the race. */
  public record Round(String name, long entered, long survived) {}

  /** The best score after so many candidates and seconds; null while nobody has survived. */
  public record Progress(long candidates, double seconds, @Nullable Double best) {}

  /**
   * One dimension of the space. A free constant's values are grouped by their number of ones.
   *
   * @param used whether it makes a difference to any candidate that got a score, which a parameter
   *     that only an unchosen stage names does not; null in older files
   * @param winner its value in the best of the search's finalists; null if that one does not use
   *     it, if no finalist qualifies, and in older files
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Parameter(
      String name, List<Value> values, @Nullable Boolean used, @Nullable Chosen winner) {
    /** A parameter of whose use nothing is known. */
    public Parameter(String name, List<Value> values) {
      this(name, values, null, null);
    }
  }

  /** A value as it is written in a file, and the label of the {@link Value} that counts it. */
  public record Chosen(String value, String label) {}

  /** How many candidates had a value, how many survived the first round, and the best score. */
  public record Value(String label, long tried, long survived, @Nullable Double best) {}

  /** A mixer's bias on fresh samples, with its interval, or over all inputs if {@code exact}. */
  public record MixerResult(String mixer, double bias, double low, double high, boolean exact) {}
}
