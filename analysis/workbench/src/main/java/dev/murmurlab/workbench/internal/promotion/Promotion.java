package dev.murmurlab.workbench.internal.promotion;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.Contest;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Makes a run's winner the hash of new filters. Nothing is written until the winner has passed the
 * deep profile.
 *
 * @param project the checkout to change
 * @param lab runs the deep profile, where the run has not
 */
public record Promotion(Path project, Lab lab) {
  /** What became of a promotion. */
  public record Result(boolean refused, String message) {}

  /** Promotes the winner, or says why not. A winner that could never be promoted is bad input. */
  public Result promote(RunResults results) throws IOException {
    FilterSource source = new FilterSource(project);
    int latest = source.latest();
    if (!(results instanceof Contest run) || run.standings().winner() == null) {
      return new Result(true, "the run names no winner, so there is nothing to promote");
    }
    VariantResult winner = winnerOf(run.standings());
    Variant variant = variantOf(winner);
    if (winner.verdict() != Outcome.PASS) {
      return new Result(true, winner.name() + " did not pass: " + winner.reason());
    }
    String current = Variant.read(source.definitionFile(latest)).fingerprint();
    if (current.equals(variant.fingerprint())) {
      return new Result(false, "The run's winner is the promoted hash already; nothing changed.");
    }

    if (winner.role() == Role.INCUMBENT) {
      throw new InputException(
          "the run's winner is a promoted hash that has since been replaced; run the selection again");
    }
    List<String> weaknesses =
        Objects.requireNonNull(Candidate.of(variant, variant.name()).definition()).allWeaknesses();
    if (!weaknesses.isEmpty()) {
      return new Result(
          true,
          "%s has a constructed weakness, and a filter's hash may have none; run with --max-weaknesses 0. %s"
              .formatted(winner.name(), weaknesses.get(0)));
    }
    int number = latest + 1;
    Path evidence = Path.of("reports", "promotions", Integer.toString(number));
    Path definition = evidence.resolve("variant.toml");
    // A filter may have any seed, so a pass under one does not count.
    Optional<Trial> earlier =
        run.provenance().hashSeed() == null ? deepPassOf(winner) : Optional.empty();
    Trial deep = earlier.isPresent() ? earlier.get() : confirm(variant, definition);
    if (deep.verdict() != Outcome.PASS) {
      return new Result(
          true,
          "%s fails the deep profile with --seed %d, so nothing changed: %s"
              .formatted(winner.name(), deep.seed(), deep.reason()));
    }
    try (RunFolder folder = RunFolder.open(project.resolve(evidence), List.of())) {
      folder.writeEvidence(
          earlier.isPresent() ? run : run.with(run.standings().with(winner.confirmedBy(deep))));
      source.append(number, variant, project.resolve(definition));
    }
    return new Result(
        false,
        "Promoted %s as hash %d: %s, with its evidence in %s.%s Run mvn verify, then commit."
            .formatted(
                winner.name(),
                number,
                project.relativize(source.classFile(number)),
                evidence,
                includes(run, current)
                    ? ""
                    : " The run did not compare it with hash " + latest + ", which it replaces."));
  }

  private static boolean includes(RunResults run, String fingerprint) {
    return run.variants().stream()
        .map(VariantResult::definition)
        .anyMatch(each -> each != null && each.fingerprint().equals(fingerprint));
  }

  private Trial confirm(Variant variant, Path definition) {
    List<Candidate> alone = List.of(Candidate.of(variant, definition.toString()));
    return lab.fresh(Profile.DEEP, "promotion")
        .trials("Confirming " + variant.name() + " on deep", alone, TrialScope.VERDICT)
        .get(0);
  }

  private static Optional<Trial> deepPassOf(VariantResult winner) {
    return winner.confirmations().stream()
        .filter(
            trial ->
                trial.profile().equals(Lab.nameOf(Profile.DEEP)) && trial.verdict() == Outcome.PASS)
        .findFirst();
  }

  private static VariantResult winnerOf(Standings run) {
    return run.variants().stream()
        .filter(each -> each.name().equals(run.winner()))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "the winner "
                        + run.winner()
                        + " is not one of the run's variants; a mixer is promoted as the finalizer of a variant"));
  }

  private static Variant variantOf(VariantResult winner) {
    Definition definition = winner.definition();
    if (winner.isMixer()) {
      throw new InputException(
          winner.name()
              + " is a mixer, which cannot be promoted; make it the finalizer of a variant");
    }
    if (definition == null) {
      throw new InputException(
          winner.name() + " has no variant file, so there is no source to promote");
    }
    Variant variant = Variant.parse(definition.text(), "the definition of " + winner.name());
    if (!variant.fingerprint().equals(definition.fingerprint())) {
      throw new InputException(
          "the definition of "
              + winner.name()
              + " was changed after the run; run the selection again");
    }
    if (variant.width() < Long.SIZE) {
      throw new InputException(
          "%s has %d bits, and the filter needs 64: a narrower hash puts a floor under its false-positive rate"
              .formatted(winner.name(), variant.width()));
    }
    if (variant.width() > Long.SIZE) {
      throw new InputException(
          "%s has %d bits, and the filter takes a hash of 64"
              .formatted(winner.name(), variant.width()));
    }
    return variant;
  }
}
