package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * How a run of any kind came about.
 *
 * @param command the command line that repeats the run
 * @param seed the seed of every random choice
 * @param hashSeed the one seed under which the hashes were judged; null for all
 * @param keys the user's key file, if one was given
 * @param environment where the run took place
 * @param date when it ended, in ISO 8601; null in older files
 * @param seconds how long it took
 */
public record Provenance(
    String command,
    long seed,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long hashSeed,
    @Nullable KeyFileSummary keys,
    Environment environment,
    @Nullable String date,
    double seconds) {
  /**
   * The user's key file.
   *
   * @param file its name as given
   * @param distinct the keys tested
   * @param duplicates the keys that had come before
   * @param digest identifies the keys, however the file was saved; null in older files
   */
  public record KeyFileSummary(
      String file, long distinct, long duplicates, @Nullable String digest) {}
}
