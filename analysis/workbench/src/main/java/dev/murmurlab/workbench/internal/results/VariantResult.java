package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found about one hash. The screening, from {@code profile} to {@code figures},
 * depends on the seed alone. Which hashes go on to a confirmation depends on timing, so those
 * findings stand apart.
 *
 * @param name the hash's name, unique in the run
 * @param role why it is in the run
 * @param verdict the verdict of its last trial
 * @param reason why it did not pass, in plain words
 * @param rank its place, from 1, among those that passed and can win
 * @param description what it changes, and why that is interesting
 * @param width its output bits
 * @param seedWidth its seed bits
 * @param definition its text; null for a hash that is not a variant
 * @param timing its speed; null if it was not timed
 * @param profile the screening's profile
 * @param seed the screening's seed
 * @param command the command line that repeats the screening
 * @param failure the screening's most telling failed finding
 * @param findings the screening's findings
 * @param figures the screening's material for pictures; null if the hash threw in it
 * @param confirmations later trials, on a stronger profile and fresh seeds
 */
public record VariantResult(
    String name,
    Role role,
    Outcome verdict,
    @Nullable String reason,
    @Nullable Integer rank,
    String description,
    int width,
    int seedWidth,
    @Nullable Definition definition,
    @Nullable Timing timing,
    String profile,
    long seed,
    String command,
    @Nullable Finding failure,
    List<Finding> findings,
    @Nullable Figures figures,
    List<Trial> confirmations) {

  /** The screening, in the form that confirmations have. */
  public Trial screening() {
    Outcome outcome =
        figures == null ? Outcome.ERROR : failure == null ? Outcome.PASS : Outcome.FAIL;
    String error = outcome == Outcome.ERROR ? reason : null;
    return new Trial(profile, seed, outcome, error, failure, command, findings, figures);
  }

  /** These results with one more confirmation, which the hash passed. */
  public VariantResult confirmedBy(Trial passed) {
    List<Trial> all = Stream.concat(confirmations.stream(), Stream.of(passed)).toList();
    return new VariantResult(
        name,
        role,
        verdict,
        reason,
        rank,
        description,
        width,
        seedWidth,
        definition,
        timing,
        profile,
        seed,
        command,
        failure,
        findings,
        figures,
        all);
  }

  /** The trial that the hash failed, if there is one. */
  public Optional<Trial> failedTrial() {
    Trial last =
        confirmations.isEmpty() ? screening() : confirmations.get(confirmations.size() - 1);
    return Optional.of(last).filter(trial -> trial.verdict() == Outcome.FAIL);
  }
}
