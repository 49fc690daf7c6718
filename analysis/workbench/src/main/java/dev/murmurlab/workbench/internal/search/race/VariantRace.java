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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
  private final Map<String, Function<List<Variant>, List<RoundScore>>> rounds =
      new LinkedHashMap<>();

  public VariantRace(Space space, Lab lab, Criteria criteria, RunFolder folder) {
    this.criteria = criteria;
    this.space = space;
    this.lab = lab;
    this.folder = folder;
    lengths = criteria.workload(lab.keys()).typicalLengths(LENGTHS_PRICED);
    rounds.put("glance", variants -> scores(variants, glance(variants)));
    if (criteria.mostWeaknesses() != null) {
      rounds.put("weaknesses", this::weaknesses);
    }
    // The user's keys wait for the selection: a large file would take the whole budget.
    for (Profile profile : List.of(Profile.QUICK, lab.profile())) {
      Lab round = lab.quiet().fresh(profile, "race");
      rounds.put(Lab.nameOf(profile), variants -> scores(variants, trial(round, variants)));
    }
    if (criteria.worstPairRate() != null) {
      rounds.put("pair", this::pairs);
    }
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
    return List.copyOf(rounds.keySet());
  }

  @Override
  public int cheapRounds() {
    return criteria.mostWeaknesses() == null ? 1 : 2;
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Variant>> entrants, double best) {
    return List.copyOf(rounds.values())
        .get(round)
        .apply(entrants.stream().map(Entrant::candidate).toList());
  }

  private List<RoundScore> scores(
      List<Variant> variants, List<Optional<StoredStrength>> strengths) {
    return Streams.zip(
            strengths.stream(),
            variants.stream(),
            (strength, variant) ->
                strength.map(each -> score(variant, each)).orElse(RoundScore.OUT))
        .toList();
  }

  private List<RoundScore> weaknesses(List<Variant> variants) {
    List<Bar> jobs =
        variants.stream()
            .map(
                each ->
                    new Bar(each.definition(), Objects.requireNonNull(criteria.mostWeaknesses())))
            .toList();
    return Streams.zip(
            variants.stream(), lab.workers().run(jobs, done -> {}).stream(), this::scoreUnless)
        .toList();
  }

  /** A brief search for each one's worst pair. The final seeks the winner's in full. */
  private List<RoundScore> pairs(List<Variant> variants) {
    List<PairJob> searches =
        variants.stream()
            .map(
                each ->
                    PairJob.search(
                        Candidate.of(each, each.name()),
                        Criteria.BRIEF_PAIR_SEARCH,
                        lab.freshSeed("race")))
            .toList();
    return Streams.zip(
            variants.stream(),
            lab.workers().run(searches, done -> {}).stream(),
            (variant, pair) ->
                scoreUnless(
                    variant,
                    criteria.objection(Candidate.of(variant, variant.name()), pair).isPresent()))
        .toList();
  }

  private RoundScore scoreUnless(Variant variant, boolean barred) {
    return barred ? RoundScore.OUT : new RoundScore(true, cost(variant));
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

  /** Whether a variant has too many constructed weaknesses. */
  private record Bar(String definition, int mostWeaknesses) implements Job<Boolean> {
    @Override
    public Boolean run(JobContext context) {
      Candidate hash = Candidate.of(Variant.parse(definition, "candidate"), "candidate");
      return new Criteria(null, mostWeaknesses, null, null).objection(hash, null).isPresent();
    }

    @Override
    public Class<Boolean> resultType() {
      return Boolean.class;
    }
  }
}
