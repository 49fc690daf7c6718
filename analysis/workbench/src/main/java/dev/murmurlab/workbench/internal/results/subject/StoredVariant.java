package dev.murmurlab.workbench.internal.results.subject;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link VariantResult} as results.json holds it: the verdict, reason and strength of its last
 * trial, and its screening spread over the fields from {@code profile} to {@code counterparts}.
 */
record StoredVariant(
    String name,
    Role role,
    Outcome verdict,
    @Nullable String reason,
    @Nullable StoredStrength strength,
    @Nullable Integer rank,
    String description,
    int width,
    int seedWidth,
    boolean mixer,
    @Nullable Definition definition,
    @Nullable Timing timing,
    String profile,
    long seed,
    String command,
    Trial.Narrowing narrowing,
    @Nullable Finding failure,
    List<Finding> findings,
    @Nullable Figures figures,
    @Nullable StoredStrength screeningStrength,
    @Nullable Map<String, StoredStrength> strengthByCheck,
    @Nullable Integer depth,
    @Nullable List<Finding> witnesses,
    @Nullable Map<String, Figures> counterparts,
    List<Trial> confirmations) {

  static StoredVariant of(VariantResult result) {
    Trial screening = result.screening();
    return new StoredVariant(
        result.name(),
        result.role(),
        result.verdict(),
        result.reason(),
        result.strength(),
        result.rank(),
        result.description(),
        result.width(),
        result.seedWidth(),
        result.isMixer(),
        result.definition(),
        result.timing(),
        screening.profile(),
        screening.seed(),
        screening.command(),
        screening.narrowing(),
        screening.failure(),
        screening.findings(),
        screening.figures(),
        screening.strength(),
        screening.strengthByCheck(),
        screening.depth(),
        screening.witnesses(),
        screening.counterparts(),
        result.confirmations());
  }

  VariantResult result() {
    // Only a hash that passed its screening has later trials.
    Outcome screened = confirmations.isEmpty() ? verdict : Outcome.PASS;
    String error = screened == Outcome.ERROR ? reason : null;
    Trial screening =
        new Trial(
            profile,
            seed,
            screened,
            error,
            failure,
            command,
            narrowing,
            findings,
            figures,
            screeningStrength,
            strengthByCheck,
            depth,
            witnesses,
            counterparts);
    return new VariantResult(
        name,
        role,
        rank,
        description,
        width,
        seedWidth,
        mixer,
        definition,
        timing,
        screening,
        confirmations);
  }
}
