package dev.murmurlab.workbench.internal.search;

import com.google.common.math.LongMath;
import dev.murmurlab.variants.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Moves through a space: counts, lists, draws and breeds its points. It draws from {@link Random},
 * whose sequence is the same on every JVM.
 */
record Points(List<Dimension> dimensions) {
  private static final double NEWCOMERS = 0.15;
  private static final double CROSSES = 0.1;
  private static final double ANOTHER_CHANGE = 0.35;
  private static final double JUMPS = 0.1;

  /**
   * A constant has about ten times the useful neighbours of a shift, so it is changed more often.
   */
  private static final int CONSTANT_WEIGHT = 4;

  /** The number of points, or {@code Long.MAX_VALUE} if there are more. */
  long size() {
    return dimensions.stream().mapToLong(Points::size).reduce(1, LongMath::saturatedMultiply);
  }

  private static long size(Dimension dimension) {
    if (dimension instanceof Dimension.Choice choice) {
      return choice.options().size();
    }
    if (dimension instanceof Dimension.Range range) {
      return range.max() + 1L - range.min();
    }
    return Long.MAX_VALUE;
  }

  private static long first(Dimension dimension) {
    return dimension instanceof Dimension.Range range ? range.min() : 0;
  }

  boolean contains(List<Long> point) {
    return point.size() == dimensions.size()
        && IntStream.range(0, point.size()).allMatch(i -> dimensions.get(i).contains(point.get(i)));
  }

  /** The point with an index below {@link #size}. */
  List<Long> numbered(long index) {
    List<Long> point = new ArrayList<>();
    long rest = index;
    for (Dimension dimension : dimensions) {
      point.add(first(dimension) + rest % size(dimension));
      rest /= size(dimension);
    }
    return point;
  }

  List<Long> random(Random random) {
    return dimensions.stream().map(dimension -> random(dimension, random)).toList();
  }

  private static long random(Dimension dimension, Random random) {
    return dimension instanceof Dimension.Constant constant
        ? fit(constant, random.nextLong())
        : first(dimension) + Math.floorMod(random.nextLong(), size(dimension));
  }

  private static long fit(Dimension.Constant constant, long value) {
    return (value & (-1L >>> -constant.width())) | (constant.odd() ? 1 : 0);
  }

  /** A new point: mostly a parent with a change or two, at times a cross or a random one. */
  List<Long> breed(List<Member> parents, Random random) {
    if (parents.isEmpty() || random.nextDouble() < NEWCOMERS) {
      return random(random);
    }
    List<Long> child = new ArrayList<>(pick(parents, random));
    if (random.nextDouble() < CROSSES) {
      List<Long> other = pick(parents, random);
      for (int i = 0; i < child.size(); i++) {
        child.set(i, random.nextBoolean() ? child.get(i) : other.get(i));
      }
    }
    do {
      int i = pickDimension(random);
      child.set(i, nudge(dimensions.get(i), child.get(i), random));
    } while (random.nextDouble() < ANOTHER_CHANGE);
    return child;
  }

  /** Favours the front of the list, where the best parents are. */
  private static List<Long> pick(List<Member> parents, Random random) {
    double draw = random.nextDouble();
    return parents.get((int) (draw * draw * parents.size())).point();
  }

  private int pickDimension(Random random) {
    while (true) {
      int i = random.nextInt(dimensions.size());
      if (dimensions.get(i) instanceof Dimension.Constant || random.nextInt(CONSTANT_WEIGHT) == 0) {
        return i;
      }
    }
  }

  private static long nudge(Dimension dimension, long value, Random random) {
    if (dimension instanceof Dimension.Choice || random.nextDouble() < JUMPS) {
      return random(dimension, random);
    }
    int sign = random.nextBoolean() ? 1 : -1;
    if (dimension instanceof Dimension.Constant constant) {
      // Adding a power of two flips that bit, and in half the cases a run of bits above it.
      int lowest = constant.odd() ? 1 : 0;
      return fit(
          constant, value + sign * (1L << (lowest + random.nextInt(constant.width() - lowest))));
    }
    return first(dimension) + Math.floorMod(value - first(dimension) + sign, size(dimension));
  }

  /** The group of values that a dimension's statistics count a value in: at most 65 of them. */
  static Group group(Dimension dimension, long value) {
    if (dimension instanceof Dimension.Constant) {
      return new Group(Long.bitCount(value), Long.bitCount(value) + " ones");
    }
    long width = dimension instanceof Dimension.Range ? (size(dimension) - 1) / Long.SIZE + 1 : 1;
    long index = (value - first(dimension)) / width;
    String label = dimension.label(first(dimension) + index * width);
    return new Group(index, width == 1 ? label : "from " + label);
  }

  record Group(long index, String label) {}
}
