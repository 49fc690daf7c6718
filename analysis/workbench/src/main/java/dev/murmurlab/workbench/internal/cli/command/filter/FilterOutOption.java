package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.filter.MembershipFilter;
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

  /** Makes a filter. */
  @FunctionalInterface
  interface Maker {
    MembershipFilter make() throws IOException;
  }

  /**
   * Makes the filter, saves it and says how full it is. It fails before the work starts if the
   * filter could not be saved, or would replace one of the {@code inputs}.
   */
  void write(Maker maker, List<Path> inputs, PrintWriter err) throws IOException {
    FilterFiles.Destination destination = FilterFiles.destination(file, inputs);
    MembershipFilter filter = maker.make();
    destination.save(filter::writeTo);
    FilterInfo info = FilterInfo.of(filter);
    err.printf(
        "Wrote %,d bytes of bits: %s, false-positive rate %.2g.%n",
        info.bits() / Byte.SIZE, info.keysInWords(), info.currentFpp());
    info.warnings().forEach(warning -> err.println("murmurlab: warning: " + warning));
  }
}
