package dev.murmurlab.workbench.internal.results.subject;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of the battery on one hash.
 *
 * @param profile the profile, in lower case
 * @param seed the battery's seed
 * @param verdict the verdict
 * @param error how the hash threw, hung, exited or crashed, if it did
 * @param failure the finding that is the reason for a failure
 * @param command the command line that repeats the trial
 * @param narrowing the part of the profile that ran
 * @param findings every finding; a confirmation stops at its first failure
 * @param figures the material for pictures; null after an error
 * @param strength the lowest of the checks' strengths; null if nothing was judged, or in a run that
 *     did not measure it
 * @param strengthByCheck the strength under each check that judged anything; null where {@code
 *     strength} is
 * @param depth how often the profile's samples were doubled or, if negative, halved; null for 0
 * @param witnesses for each check that failed, the finding that set its strength, with {@code
 *     failure} first; null in older files
 * @param counterparts its maps of flips on key sets that other hashes of the run fail, by the set's
 *     name
 */
public record Trial(
    String profile,
    long seed,
    Outcome verdict,
    @Nullable String error,
    @Nullable Finding failure,
    String command,
    Narrowing narrowing,
    List<Finding> findings,
    @Nullable Figures figures,
    @Nullable StoredStrength strength,
    @Nullable Map<String, StoredStrength> strengthByCheck,
    @Nullable Integer depth,
    @Nullable List<Finding> witnesses,
    @Nullable Map<String, Figures> counterparts) {

  /**
   * The part of the profile that ran.
   *
   * @param checks the only checks; empty for all
   * @param keySets the only key sets; empty for all
   * @param keyLength the only length of key; null for all
   * @param whole the command line that runs all of the profile under the same conditions
   */
  public record Narrowing(
      List<String> checks, List<String> keySets, @Nullable Integer keyLength, String whole) {}

  /** A trial that the hash itself cut short. */
  public static Trial error(
      String profile, int depth, long seed, String error, String command, Narrowing part) {
    return new Trial(
        profile,
        seed,
        Outcome.ERROR,
        error,
        null,
        command,
        part,
        List.of(),
        null,
        null,
        null,
        depth == 0 ? null : depth,
        List.of(),
        null);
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
        narrowing,
        some,
        null,
        strength,
        strengthByCheck,
        depth,
        witnesses,
        null);
  }

  /** This trial with maps to show beside those of other hashes. */
  public Trial beside(Map<String, Figures> maps) {
    return new Trial(
        profile,
        seed,
        verdict,
        error,
        failure,
        command,
        narrowing,
        findings,
        figures,
        strength,
        strengthByCheck,
        depth,
        witnesses,
        maps);
  }

  /** Those maps, if there are any. */
  public Map<String, Figures> counterpartsByKeySet() {
    return Objects.requireNonNullElse(counterparts, Map.of());
  }

  /** A profile as a reader is told of it: "standard at depth −5", or just its name at depth 0. */
  public static String setting(String profile, int depth) {
    return depth == 0
        ? profile
        : profile + " at depth " + Integer.toString(depth).replace('-', '−');
  }

  /**
   * This trial's profile with its depth and key length, without which a pass would claim too much.
   */
  public String setting() {
    return setting(profile, doublings()) + onKeysOf(narrowing.keyLength());
  }

  /** What a setting adds if only one length of key was judged. */
  public static String onKeysOf(@Nullable Integer length) {
    return length == null ? "" : " on " + length + "-byte keys";
  }

  /** The depth as a number, which is 0 for the profile as it is. */
  public int doublings() {
    return Objects.requireNonNullElse(depth, 0);
  }

  /** Whether only some key sets ran, the largest of which then sets the scale of its strengths. */
  public boolean hasChosenKeySets() {
    return !narrowing.keySets().isEmpty();
  }

  /** The strength under each check; empty if none was measured. */
  public Map<String, StoredStrength> checkStrengths() {
    return Objects.requireNonNullElse(strengthByCheck, Map.of());
  }

  /**
   * The one finding that stands for each failed check, wherever that is shown. Older files did not
   * choose, and get the least likely.
   */
  public List<Finding> shownFailures() {
    Map<String, Finding> shown = new LinkedHashMap<>();
    Stream.concat(
            Stream.ofNullable(failure),
            witnesses != null
                ? witnesses.stream()
                : findings.stream()
                    .filter(each -> each.verdict() == Verdict.FAIL)
                    .sorted(Comparator.comparingDouble(Finding::log10p)))
        .forEach(finding -> shown.putIfAbsent(finding.check(), finding));
    return List.copyOf(shown.values());
  }

  /** That finding of one check, if it failed. */
  public Optional<Finding> witnessOf(String check) {
    return shownFailures().stream().filter(each -> each.check().equals(check)).findFirst();
  }

  /** Why the hash did not pass, in plain words; null if it passed. */
  public @Nullable String reason() {
    if (verdict == Outcome.UNJUDGED) {
      return findings.stream().allMatch(each -> each.unjudged() == Finding.Unjudged.NO_SEED)
          ? "Nothing was judged, since the hash has no seed to vary."
          : "Nothing was judged, since no check had enough keys.";
    }
    return failure != null ? failure.summary() : error;
  }

  /** The command line that repeats one of the findings, with its strength. */
  public String repeat(Finding finding) {
    return hasChosenKeySets()
        ? command
        : narrowing.whole()
            + " "
            + Shell.join(List.of("--finding", finding.check() + ":" + finding.keys()));
  }
}
