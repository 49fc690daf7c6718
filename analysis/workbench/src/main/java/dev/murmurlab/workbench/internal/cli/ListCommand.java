package dev.murmurlab.workbench.internal.cli;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.JavaSettings;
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
final class ListCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Table table = new Table("Name", "Bits", "Role", "What it is").alignRight(1);
    for (Candidate hash : new Candidates(JavaSettings.NONE).field(Candidates.names())) {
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
