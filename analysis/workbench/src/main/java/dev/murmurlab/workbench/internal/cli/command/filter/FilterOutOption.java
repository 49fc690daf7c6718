package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of every command that writes a filter. */
final class FilterOutOption {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The filter file to write, or - for standard output.")
  private Path file = Path.of("");

  FilterInfo write(FilterFiles.Maker maker, List<Path> inputs, PrintWriter err) throws IOException {
    FilterInfo info = write(file, maker, inputs, err);
    if (Long.valueOf(0).equals(info.approximateCount())) {
      err.println("murmurlab: warning: the input held no keys, so the filter is empty");
    }
    return info;
  }

  /** Makes a filter, saves it as {@link FilterFiles#write} does, and says how full it is. */
  static FilterInfo write(Path file, FilterFiles.Maker maker, List<Path> inputs, PrintWriter err)
      throws IOException {
    Runnable waiting = () -> err.println("Waiting for another writer of " + file + ".");
    FilterInfo info = FilterInfo.of(FilterFiles.write(file, inputs, maker, waiting));
    err.printf(
        "Wrote %,d bytes of bits: %s, false-positive rate %.2g.%n",
        info.bits() / Byte.SIZE, info.keysInWords(), info.currentFpp());
    warn(info, err);
    return info;
  }

  static void warnIfGuessed(FilterInfo info, KeyFileOptions keys, PrintWriter err) {
    if (info.keyFormat() == null && keys.givenFormat().isEmpty()) {
      err.println(
          "murmurlab: warning: the filter does not record how its keys were read; if they were not text, give --key-format");
    }
  }

  static void warn(FilterInfo info, PrintWriter err) {
    info.warnings().forEach(warning -> err.println("murmurlab: warning: " + warning));
  }
}
