package dev.murmurlab.workbench.internal.search.race;

import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.pair.PairJob;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.selection.Criteria;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whole hashes: the battery decides who survives, and estimated cost who is best. */
public final class VariantRace implements Race<Variant> {
  private static final int LENGTHS_PRICED = 32;

  /** How many times the best estimate another may be, and its variant still be the faster. */
  private static final double COST_ERROR = 1.25;

  private final Space space;
  private final Lab lab;
  private final Criteria criteria;
  private final RunFolder folder;
  private final int[] lengths;
  private final List<Lab> laterRounds;

  public VariantRace(Space space, Lab lab, Criteria criteria, RunFolder folder) {
    this.criteria = criteria;
    this.space = space;
    this.lab = lab;
    this.folder = folder;
    lengths = criteria.workload(lab.keys()).typicalLengths(LENGTHS_PRICED);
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
    List<String> rounds = new ArrayList<>(List.of("glance"));
    laterRounds.forEach(each -> rounds.add(Lab.nameOf(each.profile())));
    if (criteria.requiresSoundness()) {
      rounds.add("soundness");
    }
    return rounds;
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Variant>> entrants, double best) {
    List<Variant> variants = entrants.stream().map(Entrant::candidate).toList();
    if (round > laterRounds.size()) {
      return soundness(variants);
    }
    List<Optional<StoredStrength>> strengths =
        round == 0 ? glance(variants) : trial(laterRounds.get(round - 1), variants);
    return Streams.zip(
            strengths.stream(),
            variants.stream(),
            (strength, variant) ->
                strength.map(each -> score(variant, each)).orElse(RoundScore.OUT))
        .toList();
  }

  /** Drops what breaks a requirement. The final seeks the pairs of those that are left in full. */
  private List<RoundScore> soundness(List<Variant> variants) {
    return variants.stream()
        .map(
            each ->
                isSound(Candidate.of(each, each.name()))
                    ? new RoundScore(true, cost(each))
                    : RoundScore.OUT)
        .toList();
  }

  private boolean isSound(Candidate hash) {
    if (criteria.objection(hash, null).isPresent()) {
      return false;
    }
    if (criteria.worstPairRate() == null) {
      return true;
    }
    PairJob brief = PairJob.search(hash, Criteria.BRIEF_PAIR_SEARCH, lab.freshSeed("race"));
    return criteria.objection(hash, lab.workers().run(List.of(brief), done -> {}).get(0)).isEmpty();
  }

  private RoundScore score(Variant variant, StoredStrength strength) {
    boolean passed = strength.atLeast();
    return new RoundScore(passed, cost(variant), passed ? null : strength.log2());
  }

  private List<Optional<StoredStrength>> glance(List<Variant> variants) {
    long seed = lab.freshSeed("glance");
    return lab
        .workers()
        .run(
            variants.stream()
                .map(each -> new Glance(each.definition(), seed, lab.hashSeed()))
                .toList(),
            done -> {})
        .stream()
        .map(Optional::of)
        .toList();
  }

  private static List<Optional<StoredStrength>> trial(Lab round, List<Variant> variants) {
    List<Candidate> candidates =
        variants.stream().map(each -> Candidate.of(each, each.name())).toList();
    return round.trials("Racing", candidates, TrialScope.VERDICT).stream()
        .map(trial -> Optional.ofNullable(trial.strength()))
        .toList();
  }

  private double cost(Variant variant) {
    return variant.cost(lengths);
  }

  @Override
  public ScoredPoint resumed(ScoredPoint stored) {
    return new ScoredPoint(stored.point(), stored.identity(), cost(at(stored.point())));
  }

  /** Cost is a step function with a floor, so a long standstill is the normal end, not a trap. */
  @Override
  public Evolution evolution(SpacePoints points) {
    return new NarrowEvolution(points, Long.MAX_VALUE, COST_ERROR);
  }

  @Override
  public Finish finish(Finalists finalists) throws IOException {
    ParameterUse<Variant> use = new ParameterUse<>(this, new SpacePoints(space.dimensions()));
    return new VariantFinal(space, new PointNames(space.name(), use), lab, criteria, folder)
        .judge(finalists);
  }

  private record Glance(String definition, long seed, @Nullable Long hashSeed)
      implements Job<StoredStrength> {
    @Override
    public StoredStrength run(JobContext context) {
      Variant variant = Variant.parse(definition, "candidate");
      TestedHash hash = new TestedHash(variant.compile(), variant.width(), variant.seedWidth());
      Battery battery = Battery.of(Profile.QUICK).withSeed(seed);
      return StoredStrength.of(
          (hashSeed == null ? battery : battery.withHashSeed(hashSeed)).glance(hash).strength());
    }

    @Override
    public Class<StoredStrength> resultType() {
      return StoredStrength.class;
    }
  }
}
