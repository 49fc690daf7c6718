package dev.murmurlab.workbench.internal.report;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.Block.Fact;
import dev.murmurlab.workbench.internal.report.Block.Facts;
import dev.murmurlab.workbench.internal.report.Block.Hashes;
import dev.murmurlab.workbench.internal.report.Block.Paragraph;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.List;

/** What a report says about the hashes that went through the battery. */
record HashSections(RunResults run) {
  private static final int TIES_NAMED = 6;

  /** The figures that answer "who won, why, and what tied". */
  List<Block> opening() {
    List<Fact> facts = new ArrayList<>();
    run.variants().stream()
        .filter(variant -> variant.name().equals(run.winner()))
        .forEach(winner -> facts.addAll(winnerFacts(winner)));
    facts.add(field());
    if (run.winner() == null) {
      facts.add(screening());
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Facts(facts));
    blocks.addAll(SpeedCharts.of(run));
    return blocks;
  }

  List<Section> sections() {
    return List.of(
        new Section(
            "matrix",
            "Hashes and checks",
            new Paragraph(Matrix.KEY),
            Matrix.of(run.variants(), run.winner())),
        new Section("details", "In detail", new Hashes(run.variants())));
  }

  private List<Fact> winnerFacts(VariantResult winner) {
    List<Fact> facts = new ArrayList<>();
    Timing timing = winner.timing();
    if (timing != null) {
      facts.add(Matrix.timeFact(timing));
    }
    String profiles =
        Evidence.trials(winner).stream().map(Trial::profile).distinct().collect(joining(" and "));
    facts.add(new Fact("Passed", profiles, Evidence.of(winner).tally()));
    facts.add(ties());
    return facts;
  }

  private Fact ties() {
    List<String> tied = run.tied();
    if (tied.isEmpty()) {
      return new Fact("Tied with", "nobody");
    }
    String names = tied.stream().limit(TIES_NAMED).collect(joining(", "));
    String more = tied.size() > TIES_NAMED ? " and " + (tied.size() - TIES_NAMED) + " more" : "";
    return new Fact("Tied with", Format.count(tied.size(), "other", "others"), names + more);
  }

  private Fact field() {
    long errors = count(Outcome.ERROR);
    return new Fact(
        run.search() == null ? "Tested" : "Finalists",
        Format.count(run.variants().size(), "hash", "hashes"),
        count(Outcome.PASS)
            + " passed, "
            + count(Outcome.FAIL)
            + " failed"
            + (errors > 0 ? ", " + errors + " threw an error" : ""));
  }

  private Fact screening() {
    Evidence all =
        new Evidence(
            run.variants().stream().flatMap(v -> Evidence.of(v).findings().stream()).toList());
    return new Fact("Profile", run.variants().get(0).profile(), all.tally());
  }

  private long count(Outcome verdict) {
    return run.variants().stream().filter(variant -> variant.verdict() == verdict).count();
  }
}
