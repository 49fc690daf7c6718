package dev.murmurlab.workbench.internal.results;

import org.jspecify.annotations.Nullable;

/**
 * How a run of any kind came about.
 *
 * @param command the command line that repeats the run
 * @param seed the seed of every random choice
 * @param keys the user's key file, if one was given
 * @param environment where the run took place
 * @param seconds how long the run took
 * @param hashSeed the one seed under which the hashes were judged; null for all
 */
public record Provenance(
    String command,
    long seed,
    @Nullable KeyFileSummary keys,
    Environment environment,
    double seconds,
    @Nullable Long hashSeed) {
  /** A run that fixed no hash's seed. */
  public Provenance(
      String command,
      long seed,
      @Nullable KeyFileSummary keys,
      Environment environment,
      double seconds) {
    this(command, seed, keys, environment, seconds, null);
  }

  /** The same run, with its hashes judged under that seed. */
  public Provenance withHashSeed(@Nullable Long only) {
    return new Provenance(command, seed, keys, environment, seconds, only);
  }

  /** A run in this JVM that ends now, and began at a {@link System#nanoTime}. */
  public static Provenance since(
      long start, String command, long seed, @Nullable KeyFileSummary keys) {
    return new Provenance(
        command, seed, keys, Environment.current(), (System.nanoTime() - start) / 1e9);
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
