package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import java.util.List;

/**
 * Tells whether a candidate uses a parameter: whether another value would give another function.
 * One that only an unchosen stage names makes no difference.
 *
 * @param <T> a variant or a mixer
 */
public record ParameterUse<T>(Race<T> race, SpacePoints points) {
  public boolean isUsed(ScoredPoint member, int dimension) {
    List<Long> other = points.beside(member.point(), dimension);
    try {
      return other.equals(member.point())
          || !race.identity(race.at(other)).equals(member.identity());
    } catch (VariantException refused) {
      return true;
    }
  }
}
