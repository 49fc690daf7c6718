package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
  private static final int DEPTHS_A_STEP = 2;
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
    List<RoundScore> scores = new ArrayList<>(Collections.nCopies(entrants.size(), RoundScore.OUT));
    List<Integer> open = IntStream.range(0, entrants.size()).boxed().toList();
    for (int depth : depthsFrom(SHALLOWEST)) {
      List<StoredStrength> found =
          lab.workers()
              .run(open.stream().map(i -> job(entrants.get(i), depth)).toList(), done -> {});
      List<Integer> passing = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        double score = -found.get(i).log2();
        scores.set(open.get(i), new RoundScore(score < entrants.get(open.get(i)).bar(), score));
        if (found.get(i).atLeast()) {
          passing.add(open.get(i));
        }
      }
      open = passing;
      if (open.isEmpty()) {
        break;
      }
    }
    return scores;
  }

  /** Each mixer has keys of its own, so that the search cannot fit itself to one sample. */
  private StrengthJob job(Entrant<Mixer> entrant, int depth) {
    String notation = entrant.candidate().toString();
    return new StrengthJob(notation, depth, lab.freshSeed("race " + notation), -entrant.bar());
  }

  private List<Integer> depthsFrom(int first) {
    List<Integer> depths = new ArrayList<>();
    for (int depth = first; depth < deepest; depth += DEPTHS_A_STEP) {
      depths.add(depth);
    }
    depths.add(deepest);
    return depths;
  }

  @Override
  public Evolution evolution(SpacePoints points) {
    return new NarrowEvolution(points, PATIENCE);
  }

  @Override
  public Finish finish(Finalists finalists) {
    return new StrengthFinal(space, start, depthsFrom(0), lab).judge(finalists.best());
  }
}
