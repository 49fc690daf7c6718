package dev.murmurlab.workbench.internal.search.population;

import dev.murmurlab.variants.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Breeds from many families at once: for scores that allow millions of candidates.
 *
 * <p>A multiplier's low bits decide most of what it does, and its negative does nearly the same. So
 * constants that agree in their low bits, up to the sign, count as one family. Left alone, the best
 * family fills every place with its top bits' variations, and the search is stuck within seconds.
 */
public final class WideEvolution implements Evolution {
  private static final int PARENTS = 40;

  /** The parents that may share the family of one constant. */
  private static final int SHARING_A_CONSTANT = 3;

  private static final double CROSSES = 0.12;
  private static final double ANOTHER_CHANGE = 0.3;

  private final SpacePoints points;
  private final List<Integer> constants;

  public WideEvolution(SpacePoints points) {
    this.points = points;
    constants =
        IntStream.range(0, points.dimensions().size())
            .filter(i -> points.dimensions().get(i) instanceof Dimension.Constant)
            .boxed()
            .toList();
  }

  @Override
  public Elite parents(List<ScoredPoint> members) {
    List<Elite.Kinship> families = new ArrayList<>(List.of(inEveryConstant()));
    for (int i : constants) {
      families.add(new Elite.Kinship((one, other) -> related(one, other, i), SHARING_A_CONSTANT));
    }
    return new Elite(members, PARENTS, families);
  }

  @Override
  public Elite finalists(List<ScoredPoint> members) {
    return new Elite(members, Elite.FINALISTS, List.of(inEveryConstant()));
  }

  /** A few minutes of one core. A pool that has stood still for so long seldom moves again. */
  @Override
  public long patience() {
    return 120_000;
  }

  @Override
  public List<Long> child(List<ScoredPoint> parents, Random random) {
    if (parents.isEmpty()) {
      return points.random(random);
    }
    List<Long> child = new ArrayList<>(Evolution.pick(parents, random));
    List<Long> other = parents.get(random.nextInt(parents.size())).point();
    if (random.nextDouble() < CROSSES) {
      // One cut keeps a multiplier with the shifts around it.
      for (int i = random.nextInt(child.size()); i < child.size(); i++) {
        child.set(i, other.get(i));
      }
    } else {
      change(child, other, random);
    }
    while (random.nextDouble() < ANOTHER_CHANGE) {
      change(child, other, random);
    }
    return child;
  }

  private void change(List<Long> child, List<Long> other, Random random) {
    int i = points.pickDimension(random);
    child.set(
        i,
        points.dimensions().get(i) instanceof Dimension.Constant constant
            ? SpacePoints.fit(
                constant,
                ConstantMove.draw(random)
                    .apply(child.get(i), other.get(i), constant.width(), random))
            : points.nudge(i, child.get(i), random));
  }

  private Elite.Kinship inEveryConstant() {
    return new Elite.Kinship(
        (one, other) -> !constants.isEmpty() && relatedInAll(one, other), /* most= */ 1);
  }

  private boolean relatedInAll(ScoredPoint one, ScoredPoint other) {
    for (int i : constants) {
      if (!related(one, other, i)) {
        return false;
      }
    }
    return true;
  }

  private boolean related(ScoredPoint one, ScoredPoint other, int dimension) {
    long a = one.point().get(dimension);
    long b = other.point().get(dimension);
    int lowBits = ((Dimension.Constant) points.dimensions().get(dimension)).width() * 3 / 8;
    return Long.numberOfTrailingZeros(a - b) >= lowBits
        || Long.numberOfTrailingZeros(a + b) >= lowBits;
  }
}
