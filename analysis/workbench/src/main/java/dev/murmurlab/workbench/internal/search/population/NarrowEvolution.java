package dev.murmurlab.workbench.internal.search.population;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Breeds from the best eight in small steps: for scores that allow only thousands of candidates.
 *
 * @param leeway where a score is only an estimate, the best member with each option of a list or of
 *     a short range stays too, unless it scores this many times the very best. Otherwise 1
 */
public record NarrowEvolution(SpacePoints points, long patience, double leeway)
    implements Evolution {
  private static final double NEWCOMERS = 0.15;
  private static final double CROSSES = 0.1;
  private static final double ANOTHER_CHANGE = 0.35;

  /** Members of one score are nearly always twins that differ in a constant. */
  private static final Elite.Kinship TWINS =
      new Elite.Kinship((one, other) -> one.score() == other.score(), 2);

  @Override
  public Elite parents(List<ScoredPoint> members) {
    return finalists(members);
  }

  @Override
  public Elite finalists(List<ScoredPoint> members) {
    return new Elite(
        members,
        Elite.FINALISTS,
        List.of(TWINS),
        leeway > 1 ? points.choices() : List.of(),
        leeway);
  }

  /** Mostly a parent with a change or two, at times a cross or a random point. */
  @Override
  public List<Long> child(List<ScoredPoint> parents, Random random) {
    if (parents.isEmpty() || random.nextDouble() < NEWCOMERS) {
      return points.random(random);
    }
    List<Long> child = new ArrayList<>(Evolution.pick(parents, random));
    if (random.nextDouble() < CROSSES) {
      List<Long> other = Evolution.pick(parents, random);
      for (int i = 0; i < child.size(); i++) {
        child.set(i, random.nextBoolean() ? child.get(i) : other.get(i));
      }
    }
    do {
      int i = leeway > 1 ? random.nextInt(child.size()) : points.pickDimension(random);
      child.set(i, points.nudge(i, child.get(i), random));
    } while (random.nextDouble() < ANOTHER_CHANGE);
    return child;
  }
}
