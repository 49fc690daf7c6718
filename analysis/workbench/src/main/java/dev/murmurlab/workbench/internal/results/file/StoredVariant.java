package dev.murmurlab.workbench.internal.results.file;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link VariantResult} as results.json holds it: the verdict, reason and strength of its last
 * trial, and its screening spread over the fields from {@code profile} to {@code depth}.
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
    @Nullable Definition definition,
    @Nullable Timing timing,
    String profile,
    long seed,
    String command,
    @Nullable Finding failure,
    List<Finding> findings,
    @Nullable Figures figures,
    @Nullable StoredStrength screeningStrength,
    @Nullable Map<String, StoredStrength> strengthByCheck,
    @Nullable Integer depth,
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
        result.definition(),
        result.timing(),
        screening.profile(),
        screening.seed(),
        screening.command(),
        screening.failure(),
        screening.findings(),
        screening.figures(),
        screening.strength(),
        screening.strengthByCheck(),
        screening.depth(),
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
            findings,
            figures,
            screeningStrength,
            strengthByCheck,
            depth);
    return new VariantResult(
        name,
        role,
        rank,
        description,
        width,
        seedWidth,
        definition,
        timing,
        screening,
        confirmations);
  }
}
