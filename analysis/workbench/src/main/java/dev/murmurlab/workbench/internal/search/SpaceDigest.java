package dev.murmurlab.workbench.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.Race;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;

/**
 * Knows a space by what it computes at fixed points, so that a new comment lets a search resume and
 * a changed parent file does not. Checkpoints store the digest, so the points must never change.
 */
final class SpaceDigest {
  private static final int POINTS_PROBED = 256;

  private SpaceDigest() {}

  /** The digest in hex. A space with no valid point among those probed is refused. */
  static <T> String of(Race<T> race, SpacePoints points, DoubleConsumer progress) {
    Hasher digest = Hashing.sha256().newHasher();
    Random random = new Random(0);
    List<VariantException> refusals = new ArrayList<>();
    for (int i = 1; i <= POINTS_PROBED; i++) {
      try {
        digest.putString(race.identity(race.at(points.random(random))), UTF_8);
      } catch (VariantException e) {
        refusals.add(e);
      }
      progress.accept((double) i / POINTS_PROBED);
    }
    if (refusals.size() == POINTS_PROBED) {
      throw refusals.get(0);
    }
    return digest.hash().toString();
  }
}
