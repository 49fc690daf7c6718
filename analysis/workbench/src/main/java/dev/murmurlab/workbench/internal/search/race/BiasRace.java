package dev.murmurlab.workbench.internal.search.race;

import com.google.common.cache.CacheBuilder;
import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.bias.spectrum.PredictedBias;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.population.WideEvolution;
import dev.murmurlab.workbench.internal.search.race.Race.Finish;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mixers by avalanche bias, which is predicted where that can be done, and otherwise sampled. */
public final class BiasRace implements MixerRace {
  private static final int POINTS_PROBED = 256;

  /** Several times the number of one-step neighbours of a two-round mixer. */
  private static final long SAMPLING_PATIENCE = 2_000;

  private static final int LOSERS_REMEMBERED = 1 << 17;

  private final Space space;
  private final @Nullable Mixer start;
  private final Lab lab;
  private final boolean predicts;

  /**
   * The highest bar that a mixer's prediction has missed. It would miss any lower one too, so this
   * saves a good part of the work, and forgetting it changes no result.
   */
  private final Map<String, Double> missed =
      CacheBuilder.newBuilder().maximumSize(LOSERS_REMEMBERED).<String, Double>build().asMap();

  /** {@code start} is where the search began, which has a place in the final. */
  public BiasRace(Space space, @Nullable Mixer start, Lab lab) {
    this.space = space;
    this.start = start;
    this.lab = lab;
    SpacePoints points = new SpacePoints(space.dimensions());
    Random random = new Random(0);
    predicts =
        Stream.generate(() -> space.mixerAt(Longs.toArray(points.random(random))))
            .limit(POINTS_PROBED)
            .anyMatch(PredictedBias::covers);
  }

  @Override
  public Space space() {
    return space;
  }

  @Override
  public String scoreName() {
    return predicts ? "predicted avalanche bias" : "upper bound on avalanche bias";
  }

  @Override
  public List<String> rounds() {
    return List.of(predicts ? "predicted bias" : "sampled bias");
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Mixer>> entrants, double best) {
    List<BiasJob> jobs = entrants.stream().map(each -> job(each, best)).toList();
    List<Boolean> hopeless =
        jobs.stream().map(job -> job.bar() <= missed.getOrDefault(job.notation(), -1.0)).toList();
    List<BiasJob> open = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      if (!hopeless.get(i)) {
        open.add(jobs.get(i));
      }
    }
    Iterator<RoundScore> results = lab.workers().run(open, done -> {}).iterator();
    List<RoundScore> scores = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      RoundScore score = hopeless.get(i) ? RoundScore.OUT : results.next();
      if (!score.survived() && jobs.get(i) instanceof BiasJob.Prediction job) {
        missed.merge(job.notation(), job.bar(), Math::max);
      }
      scores.add(score);
    }
    return scores;
  }

  /** Sampling is so slow that it is spent only on those who could be the best. */
  private BiasJob job(Entrant<Mixer> entrant, double best) {
    String notation = entrant.candidate().toString();
    return PredictedBias.covers(entrant.candidate())
        ? new BiasJob.Prediction(notation, entrant.bar())
        : new BiasJob.Sampling(notation, best, lab.freshSeed("race " + notation));
  }

  @Override
  public Evolution evolution(SpacePoints points) {
    return predicts ? new WideEvolution(points) : new NarrowEvolution(points, SAMPLING_PATIENCE, 1);
  }

  @Override
  public Finish finish(Finalists finalists) {
    return new BiasFinal(space, start, lab).judge(finalists.best(), finalists.candidates());
  }
}
