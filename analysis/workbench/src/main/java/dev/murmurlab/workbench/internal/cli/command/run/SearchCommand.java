package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.search.Budget;
import dev.murmurlab.workbench.internal.search.Search;
import dev.murmurlab.workbench.internal.search.SpaceFile;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    description = {
      "Search a space of variants or mixers, and select among the best.",
      "To resume a search, or to extend it, give the same --out again."
    },
    footer = {
      "  murmurlab search murmur64 --budget 10m --out run",
      "  murmurlab search mixer32 --budget 20000 --seed 7",
      "  murmurlab search my-space.toml --keys words.txt"
    })
public final class SearchCommand extends RunCommand {
  private static final int LARGEST_BATCH = 65_536;

  @Parameters(
      paramLabel = "SPACE",
      completionCandidates = SpaceNames.class,
      description = "murmur64, mixer32, mixer64, or a space file.")
  private String space = "";

  @Option(
      names = "--budget",
      paramLabel = "BUDGET",
      description = "A time (90s, 10m, 1h) or a number of candidates (default: 10m).")
  private Budget budget = Budget.parse("10m");

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "Candidates in a generation (default: 128). A cluster needs more.")
  private int batch = 128;

  SearchCommand() {
    super(Profile.QUICK);
  }

  @Override
  Work plan(Profile profile) throws IOException {
    if (batch < 1 || batch > LARGEST_BATCH) {
      throw new IllegalArgumentException(
          "--batch is " + batch + ", and must be from 1 to " + LARGEST_BATCH);
    }
    SpaceFile file = SpaceFile.resolve(space);
    return (lab, folder) -> {
      Search.Result result = new Search(file, lab, batch, folder).run(budget);
      // A number of candidates repeats a search exactly, which a time cannot.
      String candidates = Long.toString(result.search().candidates());
      return new Found(
          how -> new SearchRun(how, result.standings(), result.search()),
          List.of(space, "--budget", candidates, "--batch", Integer.toString(batch)));
    };
  }

  /** Completes a SPACE argument. */
  static final class SpaceNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return SpaceFile.SHIPPED.iterator();
    }
  }
}
