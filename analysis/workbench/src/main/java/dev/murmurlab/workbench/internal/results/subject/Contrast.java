package dev.murmurlab.workbench.internal.results.subject;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one hash, B, stands to another, A.
 *
 * @param a the first hash's name
 * @param b the second's
 * @param worse the number of experiments and times in which B is clearly worse
 * @param better the number in which it is clearly better
 * @param same the number in which chance explains the difference
 * @param differences the worse and then the better ones, clearest first; in a sweep only a few
 * @param leftOut what could not be compared, and why, each in a sentence
 * @param error how either hash threw, hung, exited or crashed, if it did
 */
public record Contrast(
    String a,
    String b,
    int worse,
    int better,
    int same,
    List<Difference> differences,
    List<String> leftOut,
    @Nullable String error) {
  /** The check of a difference in time. */
  public static final String SPEED = "speed";

  /**
   * One experiment or time in which the two differ.
   *
   * @param check the check, or {@link #SPEED}
   * @param keys the key set, or the keys that were timed
   * @param worse whether B is the worse
   * @param a A's result in words
   * @param b B's
   * @param witness that of the worse result, if it has one
   * @param command the command line that repeats the worse finding; null for a time
   */
  public record Difference(
      String check,
      String keys,
      boolean worse,
      String a,
      String b,
      @Nullable String witness,
      @Nullable String command) {
    /** Such as "independence on key-flips-8". */
    public String name() {
      return check + " on " + keys;
    }
  }

  /** A failure if B is worse in anything. */
  public Outcome outcome() {
    if (error != null) {
      return Outcome.ERROR;
    }
    return worse > 0 ? Outcome.FAIL : better + same == 0 ? Outcome.UNJUDGED : Outcome.PASS;
  }

  /** The listed differences of one direction. */
  public List<Difference> differences(boolean forTheWorse) {
    return differences.stream().filter(each -> each.worse() == forTheWorse).toList();
  }

  /** Such as "worse in avalanche on counters and 2 more, and better in nothing". */
  public String inWords(int named) {
    return "worse in %s, and better in %s".formatted(names(true, named), names(false, named));
  }

  /** The clearest differences of one direction by name, with a count of the rest. */
  public String names(boolean forTheWorse, int most) {
    List<String> names =
        differences(forTheWorse).stream().limit(most).map(Difference::name).toList();
    int more = (forTheWorse ? worse : better) - names.size();
    return names.isEmpty()
        ? "nothing"
        : String.join(", ", names) + (more > 0 ? " and " + more + " more" : "");
  }

  /** The same counts, with only the clearest few differences of each direction, and no notes. */
  public Contrast brief(int few) {
    List<Difference> kept =
        Stream.of(true, false).flatMap(way -> differences(way).stream().limit(few)).toList();
    return new Contrast(a, b, worse, better, same, kept, List.of(), error);
  }
}
