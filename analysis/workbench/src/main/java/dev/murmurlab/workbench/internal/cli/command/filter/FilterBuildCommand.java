package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.filter.Layout;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.CountConverter;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.filters.FilterRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code filter build}. */
@Command(
    name = "build",
    description = "Builds a filter from a key file.",
    footer = {
      "  murmurlab filter build words.txt --out words.filter",
      "  zcat ids.gz | murmurlab filter build - --capacity 50000000 --out ids.filter"
    })
final class FilterBuildCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "KEYS", description = "One key a line, or - for standard input.")
  private Path keys = Path.of("");

  @Mixin private final FilterOutOption out = new FilterOutOption();

  @Option(
      names = "--fpp",
      paramLabel = "P",
      description = "The false-positive rate, between 0 and 1 (default: 0.001).")
  private double fpp = 0.001;

  @Option(
      names = "--capacity",
      converter = CountConverter.class,
      paramLabel = "N",
      description = "The number of keys to size for (default: as many as KEYS has).")
  private @Nullable Long capacity;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "blocked or scattered (default: blocked, if at most 15%% larger).")
  private @Nullable Layout layout;

  @Option(names = "--seed", paramLabel = "N", description = "The hash's seed (default: 0).")
  private long seed;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();

  @Override
  public Integer call() throws IOException {
    FilterRecipe recipe = new FilterRecipe(capacity, fpp, layout, seed);
    out.write(
        () -> recipe.build(keyOptions.keyFile(keys)), List.of(keys), spec.commandLine().getErr());
    return ExitStatus.DONE;
  }
}
