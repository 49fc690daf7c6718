package dev.murmurlab.workbench.internal.search.race;

import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Promoted;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.Standings;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.selection.Selection;
import dev.murmurlab.workbench.internal.selection.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whole hashes: the battery decides who survives, and estimated cost who is best. */
public final class VariantRace implements Race<Variant> {
  private static final int LENGTHS_PRICED = 32;
  private static final int NAME_DIGITS = 8;

  private final Space space;
  private final Lab lab;
  private final RunFolder folder;
  private final int[] lengths;
  private final List<Lab> laterRounds;

  public VariantRace(Space space, Lab lab, RunFolder folder) {
    this.space = space;
    this.lab = lab;
    this.folder = folder;
    lengths = Workload.of(lab.keys()).typicalLengths(LENGTHS_PRICED);
    // The user's keys wait for the selection: a large file would take the whole budget.
    Lab quiet = lab.quiet();
    laterRounds =
        Stream.of(Profile.QUICK, lab.profile())
            .distinct()
            .map(each -> quiet.fresh(each, "race"))
            .toList();
  }

  @Override
  public Variant at(List<Long> point) {
    return space.variantAt(Longs.toArray(point), space.name());
  }

  @Override
  public String identity(Variant variant) {
    return variant.fingerprint();
  }

  @Override
  public String scoreName() {
    return "estimated cycles a key";
  }

  @Override
  public List<String> rounds() {
    return Stream.concat(
            Stream.of("glance"), laterRounds.stream().map(each -> Lab.nameOf(each.profile())))
        .toList();
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Variant>> entrants, double best) {
    List<Variant> variants = entrants.stream().map(Entrant::candidate).toList();
    List<Boolean> passed =
        round == 0 ? glance(variants) : trial(laterRounds.get(round - 1), variants);
    return Streams.zip(
            passed.stream(),
            variants.stream(),
            (ok, variant) -> new RoundScore(ok, ok ? cost(variant) : 0))
        .toList();
  }

  private List<Boolean> glance(List<Variant> variants) {
    long seed = lab.freshSeed("glance");
    return lab.workers()
        .run(
            variants.stream()
                .map(each -> new Glance(each.definition(), seed, lab.hashSeed()))
                .toList(),
            done -> {});
  }

  private static List<Boolean> trial(Lab round, List<Variant> variants) {
    List<Candidate> candidates =
        variants.stream().map(each -> Candidate.of(each, each.name())).toList();
    return round.trials("Racing", candidates, TrialScope.VERDICT).stream()
        .map(trial -> trial.verdict() == Outcome.PASS)
        .toList();
  }

  private double cost(Variant variant) {
    return Arrays.stream(lengths).mapToDouble(variant::cost).average().orElseThrow();
  }

  /** Cost is a step function with a floor, so a long standstill is the normal end, not a trap. */
  @Override
  public Evolution evolution(SpacePoints points) {
    return new NarrowEvolution(points, Long.MAX_VALUE);
  }

  @Override
  public Finish finish(List<ScoredPoint> finalists, long candidates) throws IOException {
    if (finalists.isEmpty()) {
      return Finish.empty("no candidate survived the race");
    }
    List<Candidate> field = new ArrayList<>();
    Map<String, ScoredPoint> byName = new HashMap<>();
    for (ScoredPoint finalist : finalists) {
      String name = space.name() + "-" + finalist.identity().substring(0, NAME_DIGITS);
      Variant variant = space.variantAt(Longs.toArray(finalist.point()), name);
      byName.put(name, finalist);
      Path file = folder.addFinalist(name, variant.definition());
      field.add(Candidate.of(variant, file.toString()));
    }
    if (field.stream().anyMatch(each -> each.width() == Long.SIZE)) {
      field.add(Promoted.candidate());
    }
    Standings standings = Selection.run(lab, field);
    ScoredPoint winner =
        standings.variants().stream()
            .filter(each -> each.verdict() == Outcome.PASS && byName.containsKey(each.name()))
            .findFirst()
            .map(each -> byName.get(each.name()))
            .orElse(null);
    return new Finish(standings, List.of(), winner);
  }

  private record Glance(String definition, long seed, @Nullable Long hashSeed)
      implements Job<Boolean> {
    @Override
    public Boolean run(JobContext context) {
      Variant variant = Variant.parse(definition, "candidate");
      TestedHash hash = new TestedHash(variant.compile(), variant.width(), variant.seedWidth());
      Battery battery = Battery.of(Profile.QUICK).withSeed(seed);
      return (hashSeed == null ? battery : battery.withHashSeed(hashSeed)).glance(hash).passed();
    }

    @Override
    public Class<Boolean> resultType() {
      return Boolean.class;
    }
  }
}
