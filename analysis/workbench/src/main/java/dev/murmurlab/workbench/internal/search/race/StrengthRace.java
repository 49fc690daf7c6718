package dev.murmurlab.workbench.internal.search.race;

import com.google.common.collect.Streams;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.Race.Finish;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Mixers by strength. Each runs the quick profile at its lowest depth, and on four times the
 * samples for as long as it passes, so the time goes to the strong ones.
 *
 * @param start where the search began, which has a place in the final
 * @param deepest the depth at which a mixer that still passes is left with a lower bound
 */
public record StrengthRace(Space space, @Nullable Mixer start, int deepest, Lab lab)
    implements MixerRace {
  private static final int SHALLOWEST = -4;
  private static final long PATIENCE = 4_000;

  @Override
  public String scoreName() {
    return "strength";
  }

  @Override
  public boolean negatesScores() {
    return true;
  }

  @Override
  public List<String> rounds() {
    return List.of("strength");
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Mixer>> entrants, double best) {
    List<StoredStrength> found =
        new DepthClimb(SHALLOWEST, deepest).run(entrants, this::measure, StoredStrength::atLeast);
    return Streams.zip(
            entrants.stream(),
            found.stream(),
            (entrant, strength) ->
                new RoundScore(-strength.log2() < entrant.bar(), -strength.log2()))
        .toList();
  }

  private List<StoredStrength> measure(List<Entrant<Mixer>> entrants, int depth) {
    return lab.workers().run(entrants.stream().map(each -> job(each, depth)).toList(), done -> {});
  }

  /** Each mixer has keys of its own, so that the search cannot fit itself to one sample. */
  private StrengthJob job(Entrant<Mixer> entrant, int depth) {
    String notation = entrant.candidate().toString();
    return new StrengthJob(notation, depth, lab.freshSeed("race " + notation), -entrant.bar());
  }

  @Override
  public Evolution evolution(SpacePoints points) {
    return new NarrowEvolution(points, PATIENCE, 1);
  }

  @Override
  public Finish finish(Finalists finalists) {
    return new StrengthFinal(space, start, new DepthClimb(0, deepest), lab).judge(finalists.best());
  }
}
