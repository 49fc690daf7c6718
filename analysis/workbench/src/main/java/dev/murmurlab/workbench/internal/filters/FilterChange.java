package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.DynamicFilter;
import dev.murmurlab.filter.MutableFilter;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Adds keys to a saved filter or removes them, in memory, and counts them. */
public final class FilterChange {
  private static final double LIKELY_LOSS = 0.01;

  private final Path file;
  private final KeyFile keys;
  private final Optional<KeyFormat> given;
  private long read;
  private long absent;
  private double rateBefore;

  /**
   * Refuses a filter file that could not be changed in place.
   *
   * @param given the key format, if the user named one
   */
  public FilterChange(Path file, KeyFile keys, Optional<KeyFormat> given) throws IOException {
    InputException.require(
        !FilterFiles.isStream(file), "FILE is changed in place, so it cannot be standard input");
    if (Files.notExists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    this.file = file;
    this.keys = keys;
    this.given = given;
  }

  /** Returns the saved filter with the keys. */
  public KeyedFilter add() throws IOException {
    KeyedFilter saved = FilterFiles.load(file, given);
    if (!(saved.filter() instanceof MutableFilter filter)) {
      throw new IOException(
          file + ": is a static filter, which takes no more keys; build one from all the keys");
    }
    fill(filter, keys.withFormat(saved.formatOrText()));
    // A file with no record gets none, as nobody knows how its other keys were read.
    return new KeyedFilter(filter);
  }

  /**
   * Returns the saved filter without the keys. Those that are surely absent show how many others
   * were never added and passed for another key.
   *
   * @param anyway whether to go on where that may well have lost a key
   */
  public KeyedFilter remove(boolean anyway) throws IOException {
    KeyedFilter saved = FilterFiles.load(file, given);
    if (!(saved.filter() instanceof DynamicFilter filter)) {
      throw new IOException(
          "%s: is a %s filter, which cannot remove keys; build one with --dynamic"
              .formatted(file, FilterInfo.kindOf(saved.filter())));
    }
    rateBefore = filter.currentFpp();
    keys.withFormat(saved.formatOrText())
        .forEach(
            (key, line) -> {
              read++;
              absent += filter.remove(key) ? 0 : 1;
            });
    if (!anyway && absent * rateBefore > LIKELY_LOSS) {
      throw new IOException(
          "%s: %s, so nothing was removed; list only keys that were added, or give --force"
              .formatted(keys.name(), warning().orElseThrow()));
    }
    return new KeyedFilter(filter);
  }

  /** Says what removing keys that were never added has cost, if there were any. */
  public Optional<String> warning() {
    return absent == 0
        ? Optional.empty()
        : Optional.of(
            "%,d of the %,d keys were not in the filter; removing a key that was never added loses another with a chance of up to %.2g"
                .formatted(absent, read, rateBefore));
  }

  static void fill(MutableFilter filter, KeyFile keys) throws IOException {
    keys.forEach(
        (key, line) -> {
          try {
            filter.add(key);
          } catch (IllegalStateException full) {
            throw new IOException(keys.name() + ": " + full.getMessage(), full);
          }
        });
  }
}
