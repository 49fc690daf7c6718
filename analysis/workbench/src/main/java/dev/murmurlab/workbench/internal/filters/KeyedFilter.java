package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.KeyNotation;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * A filter, and how its keys were read.
 *
 * @param format empty for a file that has no record of it
 */
public record KeyedFilter(MembershipFilter filter, Optional<KeyFormat> format) {
  /** A filter of keys that have just been read. */
  public KeyedFilter(MembershipFilter filter, KeyFormat format) {
    this(filter, Optional.of(format));
  }

  /** A saved filter, with the format that it records. */
  KeyedFilter(MembershipFilter filter) {
    this(filter, filter.keyNotation().map(notation -> KeyFormat.valueOf(notation.name())));
  }

  /**
   * Takes the format that the user gave, if any, and refuses one that the file contradicts.
   *
   * @param file where the filter came from
   */
  KeyedFilter agreeing(Optional<KeyFormat> given, Path file) throws IOException {
    if (format.isPresent() && given.isPresent() && !format.equals(given)) {
      throw new IOException(
          "%s: its keys were read as %s, so none would be found as %s; leave out --key-format"
              .formatted(FilterFiles.name(file), word(format.get()), word(given.get())));
    }
    return new KeyedFilter(filter, format.or(() -> given));
  }

  /** How to read keys for this filter. */
  public KeyFormat formatOrText() {
    return format.orElse(KeyFormat.TEXT);
  }

  /** Writes the filter with its record. */
  public void writeTo(OutputStream out) throws IOException {
    if (format.isPresent()) {
      filter.writeTo(out, KeyNotation.valueOf(format.get().name()));
    } else {
      filter.writeTo(out);
    }
  }

  static String word(KeyFormat format) {
    return format.name().toLowerCase(Locale.ROOT);
  }
}
