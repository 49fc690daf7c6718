package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.search.population.Elite;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.ParameterUse;
import dev.murmurlab.workbench.internal.search.race.Race;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * Spends a budget on a space, a generation at a time. A generation follows from the seed and the
 * checkpoint before it, so threads, machines and interruptions leave no trace in the result.
 *
 * @param race scores the candidates
 * @param points the space
 * @param start a point to try first
 * @param batch the candidates in a generation
 * @param seedAt the seed of the generation that starts after so many candidates
 */
record Explorer(
    Race<?> race,
    SpacePoints points,
    Optional<List<Long>> start,
    int batch,
    LongUnaryOperator seedAt) {
  private static final int TRIES_A_POINT = 20;

  boolean enumerates() {
    return points.isListable();
  }

  /** Goes on from a checkpoint until the budget or the space is used up. */
  Checkpoint run(Checkpoint from, Budget budget, RunFolder folder, DoubleConsumer progress)
      throws IOException {
    from.requireFits(points, race.rounds().size(), folder.path());
    long all = enumerates() ? points.size() : Long.MAX_VALUE;
    long most = Math.min(budget.candidates(), all);
    Checkpoint state = from.rescored(race::resumed);
    // An older checkpoint has no record of use, and its best members are all that is left to ask.
    from.best().forEach(each -> from.tally().noteUse(new ParameterUse<>(race, points), each));
    while (state.candidates() < most && state.seconds() < budget.seconds()) {
      long whole = Math.min(batch, all - state.candidates());
      long count = Math.min(whole, most - state.candidates());
      state = next(state, (int) count);
      // A generation that the budget cut short is not kept: a larger budget must run it whole.
      if (count == whole) {
        state.saveIn(folder);
      }
      progress.accept(
          Math.min(
              1, Math.max((double) state.candidates() / most, state.seconds() / budget.seconds())));
    }
    return state;
  }

  private Checkpoint next(Checkpoint state, int count) {
    long began = System.nanoTime();
    Evolution evolution = race.evolution(points);
    Elite parents =
        enumerates() ? Elite.plain(state.parents()) : evolution.parents(state.parents());
    Elite best = enumerates() ? Elite.plain(state.best()) : evolution.finalists(state.best());
    double before = parents.bestScore();
    List<List<Long>> fresh =
        enumerates() ? listed(state.candidates(), count) : bred(evolution, state, count);
    new Generation<>(race, points, parents, best, state.tally()).run(fresh, enumerates());

    long candidates = state.candidates() + count;
    long improvedAt = parents.bestScore() < before ? candidates : state.improvedAt();
    if (!enumerates() && candidates - improvedAt >= evolution.patience()) {
      parents.clear();
    }
    double seconds = state.seconds() + (System.nanoTime() - began) / 1e9;
    state.tally().mark(candidates, seconds, best.members().isEmpty() ? null : best.bestScore());
    return new Checkpoint(
        Checkpoint.SCHEMA,
        state.settings(),
        candidates,
        seconds,
        improvedAt,
        parents.members(),
        best.members(),
        state.tally());
  }

  /** The next points of the space, shuffled so that a short budget still samples all of it. */
  private List<List<Long>> listed(long done, int count) {
    List<Long> order = new ArrayList<>(LongStream.range(0, points.size()).boxed().toList());
    Collections.shuffle(order, new Random(seedAt.applyAsLong(0)));
    return order.stream().skip(done).limit(count).map(points::numbered).toList();
  }

  private List<List<Long>> bred(Evolution evolution, Checkpoint state, int count) {
    Random random = new Random(seedAt.applyAsLong(state.candidates()));
    Set<List<Long>> known =
        new LinkedHashSet<>(state.parents().stream().map(ScoredPoint::point).toList());
    List<List<Long>> children = new ArrayList<>();
    if (state.candidates() == 0) {
      start.ifPresent(children::add);
    }
    while (children.size() < count) {
      List<Long> child = evolution.child(state.parents(), random);
      for (int tries = 1; !known.add(child) && tries < TRIES_A_POINT; tries++) {
        child = evolution.child(state.parents(), random);
      }
      children.add(child);
    }
    return children;
  }
}
