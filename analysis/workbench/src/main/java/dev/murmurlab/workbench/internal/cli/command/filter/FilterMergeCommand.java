package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code filter merge}. */
@Command(
    name = "merge",
    description =
        "Writes the union of filters that were built with the same --capacity and options, or --like one another. Only grid filters can be merged.",
    footer = "  murmurlab filter merge monday.filter tuesday.filter --out week.filter")
final class FilterMergeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A filter file, or - for standard input.")
  private List<Path> files = List.of();

  @Mixin private final FilterOutOption out = new FilterOutOption();

  @Override
  public Integer call() throws IOException {
    // The union holds all that its parts held, so it may replace one of them.
    out.write(() -> FilterFiles.union(files), List.of(), spec.commandLine().getErr());
    return ExitStatus.DONE;
  }
}
