package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.command.TerminalProgress;
import dev.murmurlab.workbench.internal.cli.option.ThreadsOption;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.promotion.Promotion;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "promote",
    description = {
      "Make a run's winner the hash of new filters.",
      "It must have 64 bits and no constructed weakness, and pass the deep profile, which runs now if the run had none. Filters"
          + " saved earlier keep their own hash."
    },
    footer = "  murmurlab promote run")
public final class PromoteCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "RUN_DIR", description = "The folder of a select or search run.")
  private Path folder = Path.of("");

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "The checkout to change (default: the launcher's, or else this folder).")
  private Path project = Path.of(System.getProperty("murmurlab.home", "."));

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Override
  public Integer call() throws IOException {
    RunResults run = RunFolder.read(folder);
    Promotion.Result result;
    try (TerminalProgress progress = new TerminalProgress(spec.commandLine()::getErr)) {
      Lab lab =
          new Lab(
              Profile.DEEP,
              run.provenance().seed(),
              null,
              null,
              ((Workers.Factory) spec.root().userObject()).create(null, threads.count()),
              progress);
      result = new Promotion(project, lab).promote(run);
    }
    if (result.refused()) {
      spec.commandLine().getErr().println("murmurlab: " + result.message());
      return ExitStatus.FAILED;
    }
    spec.commandLine().getOut().println(result.message());
    return ExitStatus.DONE;
  }
}
