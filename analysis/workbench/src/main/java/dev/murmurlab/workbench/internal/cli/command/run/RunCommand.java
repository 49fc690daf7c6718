package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.command.TerminalProgress;
import dev.murmurlab.workbench.internal.cli.option.RunFolderOption;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.lab.Progress;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * A command that leaves a run folder. It gives its options, its work and a record of the results;
 * the files and the terminal's text are all drawn from that record.
 */
abstract class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private final RunFolderOption out = new RunFolderOption();

  private final TerminalProgress progress = new TerminalProgress(this::err);
  private final long start = System.nanoTime();
  private @Nullable LoadedKeys keys;

  /** A command's work, with its arguments already checked. */
  @FunctionalInterface
  interface Work {
    RunResults run(RunFolder folder) throws IOException;
  }

  /** Checks the command's arguments, so that a mistake leaves no folder behind. */
  abstract Work plan() throws IOException;

  @Override
  public final Integer call() throws IOException {
    try (progress) {
      Work work = plan();
      try (RunFolder folder = out.open(spec.name(), inputs())) {
        PrintWriter terminal = spec.commandLine().getOut();
        err().println("Run folder: " + folder.path());
        if (keys != null && !countsRepeats()) {
          terminal.printf(
              "Keys: %,d from %s, after removing %,d duplicates.%n%n",
              keys.keys().size(), keys.file().name(), keys.keys().duplicates());
        }
        RunResults results = work.run(folder);
        progress.end();
        terminal.print(ReportFiles.terminal(results));
        folder.write(results);
        terminal.println("Report: " + folder.page());
        return switch (results.outcome()) {
          case PASS -> ExitStatus.DONE;
          case FAIL -> ExitStatus.FAILED;
          case UNJUDGED, ERROR -> ExitStatus.INCOMPLETE;
        };
      }
    }
  }

  /** Whether a key that repeats may count each time. The report then says how many there are. */
  boolean countsRepeats() {
    return false;
  }

  /** Reads the run's key file, which its provenance then names and its folder never replaces. */
  final LoadedKeys read(KeyFile file) throws IOException {
    keys = LoadedKeys.read(file);
    return keys;
  }

  /** Where the run's jobs go, with the keys that were read. */
  final Workers workers(int threads) {
    return ((Workers.Factory) spec.root().userObject())
        .create(keys == null ? null : keys.keys(), threads);
  }

  /**
   * How the run came about, once its work is done. With the key file's, the arguments repeat it.
   */
  final Provenance provenance(List<String> arguments, long seed, @Nullable Long hashSeed) {
    List<String> words = new ArrayList<>(List.of("murmurlab", spec.name()));
    words.addAll(arguments);
    if (keys != null) {
      words.addAll(keys.arguments());
    }
    return new Provenance(
        Shell.join(words),
        seed,
        hashSeed,
        keys == null ? null : keys.summary(),
        Environment.current(),
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        (System.nanoTime() - start) / 1e9);
  }

  final Progress progress() {
    return progress;
  }

  final CommandSpec spec() {
    return spec;
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** The key file, and every argument that names a file or a run. */
  private List<Path> inputs() {
    Stream<Path> files =
        spec.positionalParameters().stream()
            .flatMap(parameter -> parameter.stringValues().stream())
            .map(File::new)
            .map(file -> file.isDirectory() ? RunFolder.resultsIn(file.toPath()).toFile() : file)
            .filter(File::isFile)
            .map(File::toPath);
    return Stream.concat(files, Stream.ofNullable(keys).map(read -> read.file().path())).toList();
  }
}
