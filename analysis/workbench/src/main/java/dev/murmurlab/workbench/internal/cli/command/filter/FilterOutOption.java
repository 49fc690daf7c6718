package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that writes a filter. */
final class FilterOutOption {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The filter file to write, or - for standard output.")
  private Path file = Path.of("");

  /** Fails before the work starts if the filter could not be saved. */
  void prepare() throws IOException {
    FilterFiles.requireWritable(file);
  }

  /** Refuses to replace the keys, which cannot be had back from a filter. */
  void requireOtherThan(Path keys) throws IOException {
    if (!FilterFiles.isStream(file)
        && Files.exists(file)
        && Files.exists(keys)
        && Files.isSameFile(file, keys)) {
      throw new IllegalArgumentException("--out " + file + " is the key file; name another file");
    }
  }

  /** Saves the filter, and says how full it is. */
  void save(GridFilter filter, PrintWriter err) throws IOException {
    FilterFiles.save(filter, file);
    FilterInfo info = FilterInfo.of(filter);
    err.printf(
        "Wrote %,d bytes of bits: %s, false-positive rate %.2g.%n",
        info.bits() / Byte.SIZE, info.keysInWords(), info.currentFpp());
    if (info.overCapacity()) {
      err.printf(
          "murmurlab: warning: the filter is over capacity: it was sized for %,d keys at %.2g;"
              + " build with a larger --capacity%n",
          info.capacity(), info.targetFpp());
    }
  }
}
