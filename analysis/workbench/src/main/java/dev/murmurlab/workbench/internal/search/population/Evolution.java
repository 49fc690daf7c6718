package dev.murmurlab.workbench.internal.search.population;

import java.util.List;
import java.util.Random;

/**
 * The rules of a search through a space that is too large to list. They draw from {@link Random},
 * whose sequence is the same on every JVM.
 */
public interface Evolution {
  /** Keeps the members that children are bred from. */
  Elite parents(List<ScoredPoint> members);

  /** Keeps the members that go into the final. */
  Elite finalists(List<ScoredPoint> members);

  /** A new point. It is a random one if there are no parents. */
  List<Long> child(List<ScoredPoint> parents, Random random);

  /** How many candidates may bring no better score before the search starts afresh. */
  long patience();

  /** A parent's point. The draw favours the front of the list, where the best parents are. */
  static List<Long> pick(List<ScoredPoint> parents, Random random) {
    double draw = random.nextDouble();
    return parents.get((int) (draw * draw * parents.size())).point();
  }
}
