package dev.murmurlab.workbench.internal.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found: the whole of results.json, from which every other file is drawn.
 *
 * @param schema the version of this format
 * @param kind the command that made the run
 * @param command the command line that repeats the run
 * @param seed the seed of every random choice
 * @param winner the winning variant's name or mixer's notation; null if there is none
 * @param conclusion who won and why, or what the run found, in a sentence or two
 * @param tied the others whose time cannot be told from the winner's
 * @param keys the user's key file, if one was given
 * @param variants each hash tested, ranked ones first
 * @param search how a search went
 * @param paper the robustBF experiment
 * @param environment where the run took place
 * @param seconds how long the run took
 */
public record RunResults(
    int schema,
    Kind kind,
    String command,
    long seed,
    @Nullable String winner,
    String conclusion,
    List<String> tied,
    @Nullable KeyFileSummary keys,
    List<VariantResult> variants,
    @Nullable SearchResults search,
    @Nullable PaperResults paper,
    Environment environment,
    double seconds) {
  /** The version of results.json that this code writes. */
  public static final int SCHEMA = 1;

  /** This run with newer results for one of its variants. */
  public RunResults with(VariantResult newer) {
    List<VariantResult> all =
        variants.stream().map(each -> each.name().equals(newer.name()) ? newer : each).toList();
    return new RunResults(
        schema,
        kind,
        command,
        seed,
        winner,
        conclusion,
        tied,
        keys,
        all,
        search,
        paper,
        environment,
        seconds);
  }

  /** The commands that leave a run folder. */
  public enum Kind {
    SELECT,
    TEST,
    SEARCH,
    PAPER
  }

  /**
   * The user's key file.
   *
   * @param file its name as given
   * @param distinct the keys tested
   * @param duplicates the repeated keys, which were left out
   */
  public record KeyFileSummary(String file, long distinct, long duplicates) {}
}
