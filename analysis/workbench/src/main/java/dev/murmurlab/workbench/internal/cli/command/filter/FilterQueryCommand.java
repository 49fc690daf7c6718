package dev.murmurlab.workbench.internal.cli.command.filter;

import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MachineException;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.KeyFileOptions;
import dev.murmurlab.workbench.internal.filters.FilterFiles;
import dev.murmurlab.workbench.internal.filters.FilterInfo;
import dev.murmurlab.workbench.internal.filters.KeyedFilter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code filter query}. */
@Command(
    name = "query",
    description = "Prints the keys that may be in a filter, in their order.",
    footer = {
      "  murmurlab filter query words.filter candidates.txt",
      "  cut -f2 log.tsv | murmurlab filter query words.filter - --count"
    })
final class FilterQueryCommand implements Callable<Integer> {
  /** Asking whether the output still works flushes it, so it is asked only this often. */
  private static final int KEYS_BETWEEN_CHECKS = 4096;

  // S_IFMT and S_IFIFO of stat(2).
  private static final int FILE_TYPE = 0xf000;
  private static final int PIPE = 0x1000;

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A filter file, or - for standard input.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "KEYS",
      description = "One key a line, or - for standard input.")
  private Path keys = Path.of("");

  @Option(names = "--count", description = "Print only the number of those keys.")
  private boolean countOnly;

  @Mixin private final KeyFileOptions keyOptions = new KeyFileOptions();

  private long read;
  private long found;

  @Override
  public Integer call() throws IOException {
    InputException.require(
        !FilterFiles.isStream(file) || !FilterFiles.isStream(keys),
        "FILE and KEYS cannot both be standard input");
    KeyedFilter saved = FilterFiles.load(file, keyOptions.givenFormat());
    MembershipFilter filter = saved.filter();
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    FilterInfo info = FilterInfo.of(saved);
    FilterOutOption.warn(info, err);
    try {
      keyOptions
          .keyFile(keys)
          .withFormat(saved.formatOrText())
          .forEach((key, line) -> answer(filter.mightContain(key), line, out));
    } catch (OutputClosed e) {
      return cutShort();
    }
    if (countOnly) {
      out.println(found);
    }
    if (read > 0 && found <= 2 * filter.targetFpp() * read) {
      FilterOutOption.warnIfGuessed(info, keyOptions, err);
    }
    return out.checkError() ? cutShort() : ExitStatus.DONE;
  }

  /** After {@code | head} the reader has gone, and wants no message. A full disk needs one. */
  private static int cutShort() {
    try {
      int mode = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode");
      if ((mode & FILE_TYPE) == PIPE) {
        return ExitStatus.INCOMPLETE;
      }
    } catch (IOException | UnsupportedOperationException unknown) {
      // Then the message may be needed.
    }
    throw new MachineException("cannot write to standard output");
  }

  private void answer(boolean present, String line, PrintWriter out) throws OutputClosed {
    found += present ? 1 : 0;
    if (present && !countOnly) {
      out.println(line);
    }
    if (++read % KEYS_BETWEEN_CHECKS == 0 && out.checkError()) {
      throw new OutputClosed();
    }
  }

  private static final class OutputClosed extends IOException {}
}
