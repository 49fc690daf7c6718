package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.RunFolderOption;
import dev.murmurlab.workbench.internal.cli.option.RunOptions;
import dev.murmurlab.workbench.internal.cli.print.RunPrinter;
import dev.murmurlab.workbench.internal.cli.print.TerminalProgress;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.selection.Standings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What select, test and search share: they work in a lab, leave a run folder and print a table. */
abstract class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private final RunOptions options = new RunOptions();
  @Mixin private final RunFolderOption out = new RunFolderOption();

  private final RunResults.Kind kind;
  private final Profile defaultProfile;

  RunCommand(RunResults.Kind kind, Profile defaultProfile) {
    this.kind = kind;
    this.defaultProfile = defaultProfile;
  }

  /** A command's work, with its arguments already checked. */
  @FunctionalInterface
  interface Work {
    Found run(Lab lab, Path folder) throws IOException;
  }

  /** What the work found, and the command's own arguments that would find it again. */
  record Found(Standings standings, @Nullable SearchResults search, List<String> arguments) {}

  /** Checks the command's arguments, so that a mistake leaves no folder behind. */
  abstract Work plan(Profile profile) throws IOException;

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  @Override
  public final Integer call() throws IOException {
    long start = System.nanoTime();
    Profile profile = options.profileOr(defaultProfile);
    Work work = plan(profile);
    Lab lab;
    Path folder;
    Found found;
    try (TerminalProgress progress = new TerminalProgress(err())) {
      lab = options.lab(profile, (Workers.Factory) spec.root().userObject(), progress);
      folder = out.prepare(spec.name());
      err().println("Run folder: " + folder);
      found = work.run(lab, folder);
    }
    Standings standings = found.standings();
    RunResults results =
        new RunResults(
            RunResults.SCHEMA,
            kind,
            lab.command(spec.name(), found.arguments()),
            lab.seed(),
            standings.winner(),
            standings.conclusion(),
            standings.tied(),
            lab.keySummary(),
            standings.variants(),
            found.search(),
            null,
            Environment.current(),
            (System.nanoTime() - start) / 1e9);
    new RunPrinter(spec.commandLine().getOut()).print(results);
    RunFolder.write(folder, results);
    spec.commandLine().getOut().println("Report: " + folder.resolve("report.html"));
    return status(results);
  }

  private static int status(RunResults results) {
    if (results.variants().stream().anyMatch(each -> each.verdict() == Outcome.ERROR)) {
      return ExitStatus.INCOMPLETE;
    }
    boolean failed =
        results.kind() == RunResults.Kind.TEST
            ? results.variants().stream().anyMatch(each -> each.verdict() == Outcome.FAIL)
            : results.winner() == null;
    return failed ? ExitStatus.FAILED : ExitStatus.DONE;
  }
}
