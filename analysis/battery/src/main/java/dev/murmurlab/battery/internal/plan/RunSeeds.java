package dev.murmurlab.battery.internal.plan;

import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.List;
import java.util.OptionalLong;

/**
 * The seeds of a run.
 *
 * @param runSeed decides the random keys and the drawn seeds
 * @param seedWidth how many low bits of a seed the hash uses
 * @param hashSeed the one seed under which the hash is judged, if its user has fixed one
 */
public record RunSeeds(long runSeed, int seedWidth, OptionalLong hashSeed) {
  /** Whether the key sets that vary the seed are run. */
  boolean vary() {
    return hashSeed.isEmpty();
  }

  /** A key set's choices, under a drawn seed or the user's. */
  Seeding of(String keySet) {
    Seeding drawn = Seeding.of(runSeed, keySet, seedWidth);
    return vary() ? drawn : drawn.pinnedTo(hashSeed.getAsLong());
  }

  /**
   * A key set's choices under each seed that it is judged by: first seed 0, which most programs use
   * and under which a state may start empty, and then a drawn one. The first is always pinned, and
   * is the only one if the user has fixed the seed or the hash has none.
   */
  List<Seeding> each(String keySet) {
    Seeding drawn = of(keySet);
    Seeding zero = drawn.pinnedTo(0);
    return drawn.seedWidth() == 0 ? List.of(zero) : List.of(zero, drawn);
  }
}
