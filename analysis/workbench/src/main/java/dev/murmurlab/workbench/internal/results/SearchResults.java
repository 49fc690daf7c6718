package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a search went. A lower score is better, unless {@code higherIsBetter}.
 *
 * @param space the space's name
 * @param definition the space's text
 * @param strategy "enumeration" or "evolution"
 * @param score what the score is, fit for an axis: estimated cycles a key, bias or strength
 * @param candidates how many were tried
 * @param seconds the time spent on them, without the final selection
 * @param rounds how many candidates each round of the race tested, and how many it kept
 * @param progress the best score over time
 * @param parameters how each value of each parameter did
 * @param mixers the best of a search by bias, best first; empty after any other
 * @param frontier the variants that no other beats in both cost and strength, cheapest first; empty
 *     for mixers, and null in older files
 * @param higherIsBetter whether the score is a strength; null in older files
 * @param sweep the command that grades every point of the space; null if a sweep cannot
 * @param start the mixer that the search was told to start from, by its name in the results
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
    List<MixerResult> mixers,
    @Nullable List<FrontierPoint> frontier,
    @Nullable Boolean higherIsBetter,
    @Nullable String sweep,
    @Nullable String start) {

  /** Whether the space was tried point by point, and not by evolution. */
  public boolean enumerated() {
    return strategy.equals("enumeration");
  }

  /** The frontier's points, if there are any. */
  public List<FrontierPoint> frontierPoints() {
    return Objects.requireNonNullElse(frontier, List.of());
  }

  /** Whether this is a search of mixers by strength, whose finalists are the run's variants. */
  public boolean byStrength() {
    return Boolean.TRUE.equals(higherIsBetter);
  }

  /** Whether a parameter had several values scored, and no value scored better than any other. */
  public boolean scoresAreLevel() {
    return parameters.stream().anyMatch(each -> each.bestScores().size() > 1)
        && parameters.stream().flatMap(each -> each.bestScores().stream()).distinct().count() == 1;
  }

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
   * @param swaps how that finalist does with other values of it; null where {@code winner} is
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Parameter(
      String name,
      List<Value> values,
      @Nullable Boolean used,
      @Nullable Chosen winner,
      @Nullable Swaps swaps) {
    private static final Pattern COMMENT = Pattern.compile("\\s*/\\*([^*]+)\\*/");
    private static final Pattern SHORT = Pattern.compile("\\w{1,14}");

    /** A parameter of whose use nothing is known. */
    public Parameter(String name, List<Value> values) {
      this(name, values, null, null, null);
    }

    /** Whether a list's options fit a name or an axis. If not, they go by their places in it. */
    public static boolean areShort(List<String> options) {
      return options.stream().allMatch(SHORT.asMatchPredicate());
    }

    /** What to call an option: the comment that it starts with, or else its text. */
    public static String nameOf(String option) {
      Matcher comment = COMMENT.matcher(option);
      return comment.lookingAt() ? comment.group(1).strip() : option;
    }

    /** The best score of each value that has one. */
    public List<Double> bestScores() {
      return values.stream().map(Value::best).filter(Objects::nonNull).toList();
    }
  }

  /**
   * The first round again, for the best finalist with one parameter changed and the rest kept.
   *
   * @param own the finalist's score there
   * @param tried how many other values were tried
   * @param scores the scores of those that survived
   * @param survivors their values, in that order; null in older files
   */
  public record Swaps(
      double own, int tried, List<Double> scores, @Nullable List<String> survivors) {}

  /**
   * A point of the frontier.
   *
   * @param name its name among the run's variants, and its file's
   * @param label the values that set it apart from the other points
   * @param values the value of each parameter that it uses
   * @param cycles its estimated cycles a key
   * @param strength its strength in the final's screening, or in the race if it failed only there
   */
  public record FrontierPoint(
      String name,
      String label,
      Map<String, String> values,
      double cycles,
      StoredStrength strength) {
    private static final int LONGEST_IN_A_LABEL = 32;

    /** Whether a label spells a value out. If not, it gives the value's place in its list. */
    public static boolean fitsALabel(String value) {
      return value.length() <= LONGEST_IN_A_LABEL;
    }
  }

  /** A value as it is written in a file, and the label of the {@link Value} that counts it. */
  public record Chosen(String value, String label) {}

  /** How many candidates had a value, how many survived the first round, and the best score. */
  public record Value(String label, long tried, long survived, @Nullable Double best) {}

  /** A mixer's bias on fresh samples, with its interval, or over all inputs if {@code exact}. */
  public record MixerResult(String mixer, double bias, double low, double high, boolean exact) {
    private static final int MOST_DECIMALS = 4;

    /**
     * The bias or an end of its interval, down to the first digit that the interval leaves open.
     */
    public String text(double figure) {
      double decimals = Math.ceil(-Math.log10((high - low) / 2));
      return String.format(
          Locale.ROOT, "%." + (int) Math.max(0, Math.min(MOST_DECIMALS, decimals)) + "f", figure);
    }
  }
}
