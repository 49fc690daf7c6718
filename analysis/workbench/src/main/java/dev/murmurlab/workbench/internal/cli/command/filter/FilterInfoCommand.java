package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code filter info}. */
@Command(
    name = "info",
    description = "Describes a filter: its shape, how full it is, and its false-positive rate now.",
    footer = "  murmurlab filter info words.filter --json")
final class FilterInfoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A filter file, or - for standard input.")
  private Path file = Path.of("");

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    FilterInfo info = FilterInfo.of(FilterFiles.load(file));
    PrintWriter out = spec.commandLine().getOut();
    FilterOutOption.warn(info, spec.commandLine().getErr());
    if (json) {
      out.println(Json.write(info));
      return ExitStatus.DONE;
    }
    FilterInfo.GridInfo grid = info.grid();
    boolean dynamic = info.kind().equals("dynamic");
    if (dynamic) {
      out.println("Layout     dynamic: cuckoo tables, which grow and shrink with their keys");
    } else if (grid == null) {
      out.println("Layout     static: a bumped ribbon, which takes no more keys");
    } else {
      out.printf(
          "Layout     %s, %d x %d cells, %d probes%n",
          grid.layout().name().toLowerCase(Locale.ROOT),
          grid.rows(),
          grid.columns(),
          grid.probes());
    }
    out.printf(
        "Hash       %s, seed %d%s%n", info.hash(), info.seed(), info.weakSeed() ? ": weak" : "");
    out.printf("Key format %s%n", info.keyFormat() == null ? "not on record" : info.keyFormat());
    out.printf(
        "Size       %,d bytes, %.2f bits a key%s%n",
        info.bits() / Byte.SIZE,
        (double) info.bits()
            / Math.max(
                1, dynamic ? Objects.requireNonNull(info.approximateCount()) : info.capacity()),
        grid == null ? "" : " at capacity");
    out.printf(
        "Sized for  %s keys at a false-positive rate of %.3g%n",
        dynamic && info.capacity() == 0 ? "any number of" : "%,d".formatted(info.capacity()),
        info.targetFpp());
    out.printf(
        "Holds      %s%s%n", info.keysInWords(), info.overCapacity() ? ": over capacity" : "");
    if (grid != null) {
      out.printf("Bits set   %,d of %,d%n", grid.bitsSet(), info.bits());
    }
    out.printf("Rate now   %.3g%n", info.currentFpp());
    return ExitStatus.DONE;
  }
}
