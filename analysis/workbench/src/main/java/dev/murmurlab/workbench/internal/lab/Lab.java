package dev.murmurlab.workbench.internal.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import com.google.common.hash.Hashing;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that all trials of a run share.
 *
 * @param profile the battery's profile
 * @param seed the battery's seed
 * @param hashSeed the one seed under which hashes are judged; null for all
 * @param keys the user's keys
 * @param workers where the trials run
 * @param progress hears how far they are
 */
public record Lab(
    Profile profile,
    long seed,
    @Nullable Long hashSeed,
    @Nullable LoadedKeys keys,
    Workers workers,
    Progress progress) {

  /** The same lab without the user's keys, and showing no progress. */
  public Lab quiet() {
    return new Lab(profile, seed, hashSeed, null, workers, stage -> done -> {});
  }

  /** A profile's name on the command line and in results. */
  public static String nameOf(Profile profile) {
    return profile.name().toLowerCase(Locale.ROOT);
  }

  /** The same lab on another profile, with a seed that is used for nothing but {@code purpose}. */
  public Lab fresh(Profile other, String purpose) {
    return new Lab(other, freshSeed(purpose), hashSeed, keys, workers, progress);
  }

  /** A seed that follows from this lab's. It has 48 bits, so any JSON reader keeps it whole. */
  public long freshSeed(String purpose) {
    return Hashing.sha256().newHasher().putLong(seed).putString(purpose, UTF_8).hash().asLong()
        >>> 16;
  }

  /** Runs the battery on each candidate. */
  public List<Trial> trials(String stage, List<Candidate> candidates, TrialScope scope) {
    Duration budget = scope.budget();
    return budget == null
        ? run(candidates, scope, progress.stage(stage))
        : share(budget, candidates, scope, progress.stage(stage));
  }

  /**
   * Each gets an equal part of what is left, so the time that a failure spares goes to the rest.
   */
  private List<Trial> share(
      Duration budget, List<Candidate> candidates, TrialScope scope, DoubleConsumer done) {
    long start = System.nanoTime();
    Supplier<Duration> spent = () -> Duration.ofNanos(System.nanoTime() - start);
    DoubleConsumer clock =
        unused -> done.accept(Math.min(0.999, (double) spent.get().toMillis() / budget.toMillis()));
    List<Trial> trials = new ArrayList<>();
    for (Candidate candidate : candidates) {
      Duration part = budget.minus(spent.get()).dividedBy(candidates.size() - trials.size());
      trials.addAll(
          run(
              List.of(candidate),
              scope.within(Comparators.max(part, Duration.ofMillis(1))),
              clock));
    }
    done.accept(1);
    return trials;
  }

  private List<Trial> run(List<Candidate> candidates, TrialScope scope, DoubleConsumer done) {
    return workers.run(candidates.stream().map(each -> trial(each, scope)).toList(), done);
  }

  /** The job that runs the battery on a candidate. */
  public HashJob<Trial> trial(Candidate candidate, TrialScope scope) {
    String command = command("test", candidate.arguments());
    return new TrialJob(candidate, profile, seed, hashSeed, keys != null, scope, command);
  }

  /** The same lab, judging hashes under this one seed. */
  public Lab underHashSeed(long only) {
    return new Lab(profile, seed, only, keys, workers, progress);
  }

  /** The options that ask for this profile and these seeds. */
  public List<String> arguments() {
    List<String> words =
        new ArrayList<>(List.of("--profile", nameOf(profile), "--seed", Long.toString(seed)));
    if (hashSeed != null) {
      words.addAll(List.of("--hash-seed", Long.toString(hashSeed)));
    }
    return words;
  }

  /** The command line that runs a command under these conditions. */
  public String command(String name, List<String> arguments) {
    List<String> words = new ArrayList<>(List.of("murmurlab", name));
    words.addAll(arguments);
    words.addAll(arguments());
    if (keys != null) {
      words.addAll(keys.arguments());
    }
    return Shell.join(words);
  }

  /** What a conclusion must add, if the run's verdicts hold for one seed only. */
  public String caveat(List<Candidate> field) {
    return hashSeed == null || field.stream().allMatch(Candidate::isMixer)
        ? ""
        : " Only hash seed " + hashSeed + " was judged.";
  }
}
