package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.lab.Lab;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that the commands which run the battery share. */
public final class RunOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--profile",
      paramLabel = "PROFILE",
      completionCandidates = ProfileNames.class,
      description = "quick, standard or deep (default: standard for test, else quick).")
  private @Nullable Profile profile;

  @Option(
      names = "--keys",
      paramLabel = "FILE",
      description = "Your own keys, one a line; - is standard input.")
  private @Nullable Path keyFile;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes every random choice (default: 1).")
  private long seed = 1;

  @Option(
      names = "--hash-seed",
      paramLabel = "N",
      description = "Judge hashes under this one seed, as a program that has fixed it uses them.")
  private @Nullable Long hashSeed;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  public Profile profileOr(Profile fallback) {
    return Objects.requireNonNullElse(profile, fallback);
  }

  public long seed() {
    return seed;
  }

  public @Nullable Long hashSeed() {
    return hashSeed;
  }

  public int threads() {
    return threads.count();
  }

  public @Nullable KeyFile keyFile() {
    if (keyFile == null) {
      KeyFileOptions.warnOfNoFile(command, "--key-format");
      return null;
    }
    return keyOptions.keyFile(keyFile);
  }

  /** Completes a profile as people type it. Picocli would offer the constants, in upper case. */
  static final class ProfileNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Profile.values()).map(Lab::nameOf).iterator();
    }
  }
}
