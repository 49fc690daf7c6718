package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.cli.option.CountConverter;
import dev.murmurlab.workbench.internal.paper.PaperExperiment;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperRun;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "paper",
    description = "Repeat the robustBF paper's experiment, and add fair query sets.",
    footer = {"  murmurlab paper", "  murmurlab paper --count 100000 --out small-run"})
public final class PaperCommand extends RunCommand {

  @Option(
      names = "--count",
      converter = CountConverter.class,
      paramLabel = "N",
      description = "Keys to add (default: ${DEFAULT-VALUE}).")
  private long count = PaperExperiment.PAPER_COUNT;

  @Override
  Work plan() {
    PaperExperiment experiment = new PaperExperiment(count);
    return folder -> {
      PaperResults paper = experiment.run(progress());
      return new PaperRun(
          provenance(List.of("--count", Long.toString(count)), 0, null),
          PaperExperiment.conclusion(paper),
          paper);
    };
  }
}
