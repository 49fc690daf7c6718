package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.cli.option.CriteriaOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.search.Budget;
import dev.murmurlab.workbench.internal.search.MixerGoal;
import dev.murmurlab.workbench.internal.search.Search;
import dev.murmurlab.workbench.internal.search.SpaceFile;
import dev.murmurlab.workbench.internal.selection.Criteria;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
      "  murmurlab search mixer32 --from lowbias32",
      "  murmurlab search mixer64 --score strength --from mix13",
      "  murmurlab search my-space.toml --keys words.txt"
    })
public final class SearchCommand extends LabCommand {
  private static final int LARGEST_BATCH = 65_536;
  private static final int DEFAULT_DEPTH = 2;

  @Parameters(
      paramLabel = "SPACE",
      completionCandidates = SpaceNames.class,
      description = "murmur64, lanes64, mixer32, mixer64, or a space file.")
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

  @Option(
      names = "--from",
      paramLabel = "MIXER",
      description = "A mixer of the space to start from, by name or in quotes.")
  private @Nullable String from;

  @Option(
      names = "--score",
      paramLabel = "SCORE",
      description = "What mixers are ranked by: bias (the default) or strength.")
  private @Nullable String score;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description =
          "With --score strength, double the quick profile's samples up to N times for a mixer that"
              + " passes (default: "
              + DEFAULT_DEPTH
              + ").")
  private @Nullable Integer depth;

  @Mixin private final CriteriaOptions asked = new CriteriaOptions();

  SearchCommand() {
    super(Profile.QUICK);
  }

  @Override
  Work plan() throws IOException {
    if (batch < 1 || batch > LARGEST_BATCH) {
      throw new InputException("--batch is " + batch + ", and must be from 1 to " + LARGEST_BATCH);
    }
    SpaceFile file = SpaceFile.resolve(space);
    boolean ofMixers = file.space().isMixerSpace();
    Criteria criteria = ofMixers ? CriteriaOptions.ofMixers(spec()) : asked.criteria();
    Search search = new Search(file, goal(file.space()), criteria, batch);
    if (ofMixers) {
      OptionWarnings.ignored(spec(), "a search of mixers has its own tests", "--profile");
    }
    Lab lab = ofMixers ? labOfMixers() : lab(List.of());
    return folder -> {
      Search.Result result = search.run(budget, lab, folder);
      // A number of candidates repeats a search exactly, which a time cannot.
      String candidates = Long.toString(result.search().candidates());
      List<String> arguments =
          new ArrayList<>(
              List.of(space, "--budget", candidates, "--batch", Integer.toString(batch)));
      arguments.addAll(search.goal().arguments());
      arguments.addAll(CriteriaOptions.arguments(criteria));
      if (!ofMixers) {
        return new SearchRun(provenance(lab, arguments), result.standings(), result.search());
      }
      // Without the profile, so that repeating the command brings no warning.
      arguments.addAll(List.of("--seed", Long.toString(lab.seed())));
      return new SearchRun(
          provenance(arguments, lab.seed(), null), result.standings(), result.search());
    };
  }

  private MixerGoal goal(Space searched) {
    if (!searched.isMixerSpace() && (from != null || score != null)) {
      throw new InputException(
          "%s, and %s is a space of variants"
              .formatted(
                  from != null ? "--from takes a mixer" : "--score ranks mixers", searched.name()));
    }
    return new MixerGoal(
        from == null ? null : Mixer.parse(from, searched.width()), strengthDepth());
  }

  private @Nullable Integer strengthDepth() {
    if (score == null || score.equals("bias")) {
      OptionWarnings.ignored(spec(), "only --score strength has a depth", "--depth");
      return null;
    }
    if (!score.equals("strength")) {
      throw new InputException(
          "--score is " + MessageText.quote(score) + ", and must be bias or strength");
    }
    int deepest = Objects.requireNonNullElse(depth, DEFAULT_DEPTH);
    TrialScope.WHOLE.atDepth(deepest).requireKnownTo(Profile.QUICK);
    return deepest;
  }

  /** Completes a SPACE argument. */
  static final class SpaceNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return SpaceFile.SHIPPED.iterator();
    }
  }
}
