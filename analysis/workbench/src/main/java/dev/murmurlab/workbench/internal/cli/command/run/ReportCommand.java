package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    description = {
      "Draw a run's report again from its results.json.",
      "Writes report.html, summary.md, findings.csv, junit.xml and a sweep's points.csv beside it,"
          + " and prints the page's path."
    },
    footer = {"  murmurlab report reports/runs/nightly", "  murmurlab report run --export"})
public final class ReportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "RUN_DIR", description = "The folder that holds results.json.")
  private Path folder = Path.of("");

  @Option(
      names = "--export",
      description =
          "Also write every figure into figures/ as SVG, and every table into tables/ as CSV and LaTeX.")
  private boolean export;

  @Override
  public Integer call() throws IOException {
    spec.commandLine().getOut().println(RunFolder.redraw(folder, export));
    if (export) {
      Stream.of(ReportFiles.FIGURES, ReportFiles.TABLES)
          .map(folder::resolve)
          .filter(Files::isDirectory)
          .forEach(spec.commandLine().getOut()::println);
    }
    return ExitStatus.DONE;
  }
}
