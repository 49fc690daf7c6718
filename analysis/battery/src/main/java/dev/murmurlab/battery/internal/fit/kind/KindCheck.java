package dev.murmurlab.battery.internal.fit.kind;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.TableKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Measures a placement as one kind of table. The first four methods are all that a verdict needs,
 * and are cheap, since each remedy is judged by them too.
 */
public interface KindCheck {
  /** The check for a kind. */
  static KindCheck of(TableKind kind, Placement placement) {
    return switch (kind) {
      case CHAINED -> new ChainCheck(placement);
      case PARTITIONS -> new PartitionCheck(placement);
      case LINEAR -> new ProbeCheck(placement);
      case RING -> new RingCheck(placement);
      case HYPERLOGLOG -> new SketchCheck(placement);
    };
  }

  /** The base-10 logarithm of a bound on the chance that an ideal hash does as badly. */
  double log10p();

  /** The same for the worst hash, which tells whether the keys are enough to judge. */
  double leastLog10p();

  /** A cause of unevenness that no hash can mend, if it is past the tolerance beyond chance. */
  Optional<Cause> unmendable();

  /**
   * The cause of loads past the tolerance and beyond chance, where an ideal hash might give them
   * too.
   */
  default Optional<Cause> leftToLuck() {
    return Optional.empty();
  }

  /** The sentence on a table that passes. */
  String even();

  /** The sentence on a table that fails for this cause. */
  String uneven(Cause cause);

  /** What the users of this kind feel. */
  List<FitFigure> figures();

  /** The load of each bucket, where that is this kind's picture and the buckets are few. */
  default List<Integer> loads() {
    return List.of();
  }

  /** The picture of a table of any size. */
  List<LoadRange> histogram();

  /** The indices of the keys that show a failure with this cause. */
  default IntStream witnesses(Cause cause) {
    return IntStream.empty();
  }
}
