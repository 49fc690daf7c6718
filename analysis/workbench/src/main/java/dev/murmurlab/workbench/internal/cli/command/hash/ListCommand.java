package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.render.TerminalText;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "list",
    description = "List the catalogue, the controls and the peers.",
    footer = "  murmurlab list")
public final class ListCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    List<Column> columns =
        List.of(
            Column.text("Name"),
            Column.number("Bits"),
            Column.text("Role"),
            Column.text("What it is"));
    List<List<Cell>> rows =
        new Candidates(HashSettings.NONE)
            .field(Candidates.names()).stream()
                .map(
                    hash ->
                        List.of(
                            Cell.of(hash.name()),
                            Cell.count(hash.width()),
                            Cell.of(Format.word(hash.role())),
                            Cell.of(hash.description())))
                .toList();
    spec.commandLine()
        .getOut()
        .print(TerminalText.of(new Table("catalogue", "", false, columns, rows)));
    return ExitStatus.DONE;
  }
}
