package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.filters.FilterChange;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import dev.murmurlab.workbench.internal.filters.KeyedFilter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The commands that change a filter file in place. */
abstract class FilterChangeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "FILE", description = "The filter file to change.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "KEYS",
      description = "One key a line, or - for standard input.")
  private Path keys = Path.of("");

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();

  abstract KeyedFilter apply(FilterChange change) throws IOException;

  @Override
  public Integer call() throws IOException {
    FilterChange change =
        new FilterChange(file, keyOptions.keyFile(keys), keyOptions.givenFormat());
    PrintWriter err = spec.commandLine().getErr();
    FilterInfo info = FilterOutOption.write(file, () -> apply(change), List.of(keys), err);
    FilterOutOption.warnIfGuessed(info, keyOptions, err);
    change.warning().ifPresent(warning -> err.println("murmurlab: warning: " + warning));
    return ExitStatus.DONE;
  }

  /** {@code filter add}. */
  @Command(
      name = "add",
      description = "Adds keys to a dynamic or grid filter. A dynamic one counts each add.",
      footer = "  murmurlab filter add users.filter joined.txt")
  static final class FilterAddCommand extends FilterChangeCommand {
    @Override
    KeyedFilter apply(FilterChange change) throws IOException {
      return change.add();
    }
  }

  /** {@code filter remove}. */
  @Command(
      name = "remove",
      description =
          "Takes back one add for each line. Remove only keys that were added: any other loses another key, with a chance of the filter's false-positive rate.",
      footer = "  murmurlab filter remove users.filter left.txt")
  static final class FilterRemoveCommand extends FilterChangeCommand {
    @Option(
        names = "--force",
        description = "Go on even if so many keys are absent that others were probably lost.")
    private boolean force;

    @Override
    KeyedFilter apply(FilterChange change) throws IOException {
      return change.remove(force);
    }
  }
}
