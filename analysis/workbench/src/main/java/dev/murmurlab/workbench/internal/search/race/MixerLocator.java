package dev.murmurlab.workbench.internal.search.race;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds the point at which a space gives a mixer. Each dimension fills one operand, so it takes the
 * value under which most words of the two mixers' notations agree.
 */
public record MixerLocator(Space space, Mixer target) {
  private static final Splitter WORDS = Splitter.onPattern("\\W+");

  /** The point; an IllegalArgumentException says if the space has no such mixer. */
  public List<Long> point() {
    long[] point = Longs.toArray(new SpacePoints(space.dimensions()).random(new Random(0)));
    for (int i = 0; i < point.length; i++) {
      long best = point[i];
      long most = agreement(point);
      for (long value : options(space.dimensions().get(i))) {
        point[i] = value;
        if (agreement(point) > most) {
          most = agreement(point);
          best = value;
        }
      }
      point[i] = best;
    }
    Mixer nearest = space.mixerAt(point);
    if (!nearest.equals(target)) {
      throw new InputException(
          "--from %s is not in the space %s, whose nearest mixer is %s"
              .formatted(target, space.name(), nearest));
    }
    return Longs.asList(point);
  }

  /** The mixer as a member that has no score. */
  ScoredPoint member() {
    return new ScoredPoint(point(), target.toString(), Double.POSITIVE_INFINITY);
  }

  /** A shift or an index into a list is below the width, and a constant is one of the target's. */
  private long[] options(Dimension dimension) {
    int indexes = dimension instanceof Dimension.Choice choice ? choice.options().size() : 0;
    return LongStream.concat(
            LongStream.range(0, Math.max(indexes, space.width())),
            target.steps().stream().mapToLong(Mixer.Step::operand))
        .filter(dimension::contains)
        .toArray();
  }

  private long agreement(long[] point) {
    try {
      List<String> have = WORDS.splitToList(space.mixerAt(point).toString());
      List<String> want = WORDS.splitToList(target.toString());
      return IntStream.range(0, Math.min(have.size(), want.size()))
          .filter(i -> have.get(i).equals(want.get(i)))
          .count();
    } catch (VariantException noMixerThere) {
      return -1;
    }
  }
}
