package dev.murmurlab.workbench.internal.cli.command.hash;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.print.TextTable;
import java.io.IOException;
import java.util.Locale;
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
    TextTable table = new TextTable("Name", "Bits", "Role", "What it is").alignRight(1);
    for (Candidate hash : new Candidates(HashSettings.NONE).field(Candidates.names())) {
      table.add(
          hash.name(),
          Integer.toString(hash.width()),
          hash.role().name().toLowerCase(Locale.ROOT),
          hash.description());
    }
    table.print(spec.commandLine().getOut());
    return ExitStatus.DONE;
  }
}
