package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.filter.Layout;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.CountConverter;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import dev.murmurlab.workbench.internal.filters.FilterRecipe;
import dev.murmurlab.workbench.internal.filters.GridRecipe;
import dev.murmurlab.workbench.internal.filters.HashChoice;
import java.io.IOException;
import java.io.PrintWriter;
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
      "  murmurlab filter build blocklist.txt --static --out blocklist.filter",
      "  murmurlab filter build users.txt --dynamic --out users.filter",
      "  murmurlab filter build tuesday.txt --like monday.filter --out tuesday.filter",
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

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The hash's seed (default: one that follows from the kind, capacity and rate).")
  private @Nullable Long seed;

  @Option(
      names = "--hash",
      paramLabel = "N",
      description = "The promoted hash (default: the latest).")
  private @Nullable Integer hashNumber;

  @Option(
      names = "--dynamic",
      description =
          "Build a dynamic filter, which grows, and can remove keys. --capacity makes it smallest at that many.")
  private boolean dynamic;

  @Option(
      names = "--static",
      description =
          "Build a static filter: smaller, but it takes no more keys and cannot be merged.")
  private boolean isStatic;

  @Option(
      names = "--like",
      paramLabel = "FILE",
      description =
          "Take the shape, hash, seed and key format of a saved filter, so that the two merge.")
  private @Nullable Path like;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();

  @Override
  public Integer call() throws IOException {
    FilterRecipe recipe = recipe();
    PrintWriter err = spec.commandLine().getErr();
    FilterInfo info =
        out.write(
            () -> recipe.build(keyOptions.keyFile(keys)),
            like == null ? List.of(keys) : List.of(keys, like),
            err);
    FilterOutOption.warnIfGuessed(info, keyOptions, err);
    return ExitStatus.DONE;
  }

  private FilterRecipe recipe() {
    if (like != null) {
      refuseBeside(
          "--like, which takes every setting from its file",
          "--static",
          "--dynamic",
          "--hash",
          "--fpp",
          "--capacity",
          "--layout",
          "--seed");
      if (FilterFiles.isStream(like) && FilterFiles.isStream(keys)) {
        throw new InputException("--like and KEYS cannot both be standard input");
      }
      return FilterRecipe.like(like, keyOptions.givenFormat());
    }
    HashChoice hash = new HashChoice(hashNumber, seed);
    if (dynamic) {
      refuseBeside("--dynamic", "--static", "--layout");
      return FilterRecipe.ofDynamic(capacity == null ? 0 : capacity, fpp, hash);
    }
    if (isStatic) {
      refuseBeside(
          "--static, whose size and layout follow from its keys", "--capacity", "--layout");
      return FilterRecipe.ofStatic(fpp, hash);
    }
    return new GridRecipe(capacity, fpp, layout, hash);
  }

  private void refuseBeside(String given, String... options) {
    for (String option : options) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new InputException(option + " cannot be used with " + given);
      }
    }
  }
}
