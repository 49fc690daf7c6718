package dev.murmurlab.workbench.internal.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import dev.murmurlab.workbench.internal.results.Shell;
import dev.murmurlab.workbench.internal.results.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that all trials of a run share.
 *
 * @param profile the battery's profile
 * @param seed the battery's seed
 * @param keys the user's keys
 * @param workers where the trials run
 * @param progress hears how far they are
 */
public record Lab(
    Profile profile, long seed, @Nullable LoadedKeys keys, Workers workers, Progress progress) {
  /** A profile's name on the command line and in results. */
  public static String nameOf(Profile profile) {
    return profile.name().toLowerCase(Locale.ROOT);
  }

  /** The same lab on another profile, with a seed that is used for nothing but {@code purpose}. */
  public Lab fresh(Profile other, String purpose) {
    return new Lab(other, freshSeed(purpose), keys, workers, progress);
  }

  /** A seed that follows from this lab's. It has 48 bits, so any JSON reader keeps it whole. */
  public long freshSeed(String purpose) {
    return Hashing.sha256().newHasher().putLong(seed).putString(purpose, UTF_8).hash().asLong()
        >>> 16;
  }

  /** Runs the battery on each candidate. */
  public List<Trial> trials(String stage, List<Candidate> candidates, TrialScope scope) {
    List<TrialJob> jobs =
        candidates.stream()
            .map(
                each ->
                    new TrialJob(
                        each,
                        profile,
                        seed,
                        keys != null,
                        scope,
                        command("test", each.arguments())))
            .toList();
    return workers.run(jobs, progress.stage(stage));
  }

  /** The command line that runs a command under these conditions. */
  public String command(String name, List<String> arguments) {
    List<String> words = new ArrayList<>(List.of("murmurlab", name));
    words.addAll(arguments);
    words.addAll(List.of("--profile", nameOf(profile), "--seed", Long.toString(seed)));
    if (keys != null) {
      words.addAll(keys.arguments());
    }
    return Shell.join(words);
  }

  /** The user's key file, for the results. */
  public @Nullable KeyFileSummary keySummary() {
    return keys == null ? null : keys.summary();
  }
}
