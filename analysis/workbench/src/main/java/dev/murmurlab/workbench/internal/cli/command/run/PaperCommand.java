package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.CountConverter;
import dev.murmurlab.workbench.internal.cli.option.RunFolderOption;
import dev.murmurlab.workbench.internal.cli.print.PaperPrinter;
import dev.murmurlab.workbench.internal.cli.print.TerminalProgress;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.paper.PaperExperiment;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperRun;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "paper",
    description = "Repeat the robustBF paper's experiment, and add fair query sets.",
    footer = {"  murmurlab paper", "  murmurlab paper --count 100000 --out small-run"})
public final class PaperCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--count",
      converter = CountConverter.class,
      paramLabel = "N",
      description = "Keys to add (default: ${DEFAULT-VALUE}).")
  private long count = PaperExperiment.PAPER_COUNT;

  @Mixin private final RunFolderOption outOption = new RunFolderOption();

  @Override
  public Integer call() throws IOException {
    long start = System.nanoTime();
    PaperExperiment experiment = new PaperExperiment(count);
    try (RunFolder folder = outOption.open(spec.name(), List.of())) {
      return run(experiment, folder, start);
    }
  }

  private int run(PaperExperiment experiment, RunFolder folder, long start) throws IOException {
    PaperResults paper;
    try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
      paper = experiment.run(progress);
    }
    Provenance how =
        Provenance.since(start, "murmurlab paper --count " + count, /* seed= */ 0, null);
    RunResults results = new PaperRun(how, PaperExperiment.conclusion(paper), paper);
    PrintWriter out = spec.commandLine().getOut();
    new PaperPrinter(out).print(paper);
    out.println(results.conclusion());
    folder.write(results);
    out.println("Report: " + folder.page());
    return ExitStatus.DONE;
  }
}
