package dev.murmurlab.workbench.internal.results.subject;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One run of the battery on one hash.
 *
 * @param profile the profile, in lower case
 * @param seed the battery's seed
 * @param verdict the verdict
 * @param error how the hash threw, hung, exited or crashed, if it did
 * @param failure the most telling failed finding, if any
 * @param command the command line that repeats the trial
 * @param findings every finding; a confirmation stops at its first failure
 * @param figures the material for pictures; null after an error
 * @param strength the lowest of the checks' strengths; null if nothing was judged, or in a run that
 *     did not measure it
 * @param strengthByCheck the strength under each check that judged anything; null where {@code
 *     strength} is
 * @param depth how often the profile's samples were doubled or, if negative, halved; null for 0
 */
public record Trial(
    String profile,
    long seed,
    Outcome verdict,
    @Nullable String error,
    @Nullable Finding failure,
    String command,
    List<Finding> findings,
    @Nullable Figures figures,
    @Nullable StoredStrength strength,
    @Nullable Map<String, StoredStrength> strengthByCheck,
    @Nullable Integer depth) {

  /** The checks and key sets that a command names, which stand last but for its depth. */
  private static final Pattern NARROWING =
      Pattern.compile("( --(check|key-set) [\\w-]+)+(?=( --depth -?\\d+)?$)");

  /** A trial of the profile as it is. */
  public Trial(
      String profile,
      long seed,
      Outcome verdict,
      @Nullable String error,
      @Nullable Finding failure,
      String command,
      List<Finding> findings,
      @Nullable Figures figures,
      @Nullable StoredStrength strength,
      @Nullable Map<String, StoredStrength> strengthByCheck) {
    this(
        profile,
        seed,
        verdict,
        error,
        failure,
        command,
        findings,
        figures,
        strength,
        strengthByCheck,
        null);
  }

  /** A trial that measured no strength. */
  public Trial(
      String profile,
      long seed,
      Outcome verdict,
      @Nullable String error,
      @Nullable Finding failure,
      String command,
      List<Finding> findings,
      @Nullable Figures figures) {
    this(profile, seed, verdict, error, failure, command, findings, figures, null, null);
  }

  /** A trial that the hash itself cut short. */
  public static Trial error(String profile, long seed, String error, String command) {
    return error(profile, 0, seed, error, command);
  }

  /** The same, at a depth. */
  public static Trial error(String profile, int depth, long seed, String error, String command) {
    return new Trial(
        profile,
        seed,
        Outcome.ERROR,
        error,
        null,
        command,
        List.of(),
        null,
        null,
        null,
        depth == 0 ? null : depth);
  }

  /** This trial with only some of its findings, and no figures. */
  public Trial keeping(List<Finding> some) {
    return new Trial(
        profile,
        seed,
        verdict,
        error,
        failure,
        command,
        some,
        null,
        strength,
        strengthByCheck,
        depth);
  }

  /** A profile as a reader is told of it: "standard at depth −5", or just its name at depth 0. */
  public static String setting(String profile, int depth) {
    return depth == 0
        ? profile
        : profile + " at depth " + Integer.toString(depth).replace('-', '−');
  }

  /** This trial's profile with its depth, without which a pass would claim too much. */
  public String setting() {
    return setting(profile, doublings());
  }

  /** The depth as a number, which is 0 for the profile as it is. */
  public int doublings() {
    return Objects.requireNonNullElse(depth, 0);
  }

  /** Whether only some key sets ran, the largest of which then sets the scale of its strengths. */
  public boolean hasChosenKeySets() {
    return NARROWING
        .matcher(command)
        .results()
        .anyMatch(each -> each.group().contains(" --key-set "));
  }

  /** The strength under each check; empty if none was measured. */
  public Map<String, StoredStrength> checkStrengths() {
    return Objects.requireNonNullElse(strengthByCheck, Map.of());
  }

  /**
   * The fault behind the strength: the least likely failure of the weakest check. The most telling
   * {@link #failure} may be another check's, and stands in where no strength was measured.
   */
  public @Nullable Finding limitingFailure() {
    return findings.stream()
        .filter(each -> each.verdict() == Verdict.FAIL)
        .filter(each -> strength != null && strength.equals(checkStrengths().get(each.check())))
        .min(Comparator.comparingDouble(Finding::log10p))
        .orElse(failure);
  }

  /** Why the hash did not pass, in plain words; null if it passed. */
  public @Nullable String reason() {
    if (verdict == Outcome.UNJUDGED) {
      return "Nothing was judged, since no check had enough keys.";
    }
    return failure != null ? failure.summary() : error;
  }

  /** The command line that repeats one of the findings. */
  public String repeat(Finding finding) {
    return NARROWING.matcher(command).replaceFirst("")
        + " "
        + Shell.join(List.of("--check", finding.check(), "--key-set", finding.keys()));
  }
}
