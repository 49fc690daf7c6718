package dev.murmurlab.workbench.internal.search.population;

import com.google.common.math.LongMath;
import dev.murmurlab.variants.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves through a space: counts, lists, draws and nudges its points. It draws from {@link Random},
 * whose sequence is the same on every JVM.
 */
public record SpacePoints(List<Dimension> dimensions) {
  private static final int LARGEST_LISTED = 4096;
  private static final int MOST_CHOICES = 8;
  private static final double JUMPS = 0.1;

  /**
   * A constant has about ten times the useful neighbours of a shift, so it is changed more often.
   */
  private static final int CONSTANT_WEIGHT = 4;

  /** The number of points, or {@code Long.MAX_VALUE} if there are more. */
  public long size() {
    return dimensions.stream().mapToLong(SpacePoints::size).reduce(1, LongMath::saturatedMultiply);
  }

  /** Whether there are so few points that a search tries them all. */
  public boolean isListable() {
    return size() <= LARGEST_LISTED;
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

  /** The dimensions that choose among a few options, such as steps or a number of lanes. */
  List<Integer> choices() {
    return IntStream.range(0, dimensions.size())
        .filter(i -> size(dimensions.get(i)) <= MOST_CHOICES)
        .boxed()
        .toList();
  }

  private static long first(Dimension dimension) {
    return dimension instanceof Dimension.Range range ? range.min() : 0;
  }

  public boolean contains(List<Long> point) {
    return point.size() == dimensions.size()
        && IntStream.range(0, point.size()).allMatch(i -> dimensions.get(i).contains(point.get(i)));
  }

  /** The point with an index below {@link #size}. */
  public List<Long> numbered(long index) {
    List<Long> point = new ArrayList<>();
    long rest = index;
    for (Dimension dimension : dimensions) {
      point.add(first(dimension) + rest % size(dimension));
      rest /= size(dimension);
    }
    return point;
  }

  public List<Long> random(Random random) {
    return dimensions.stream().map(dimension -> random(dimension, random)).toList();
  }

  private static long random(Dimension dimension, Random random) {
    return dimension instanceof Dimension.Constant constant
        ? fit(constant, random.nextLong())
        : first(dimension) + Math.floorMod(random.nextLong(), size(dimension));
  }

  static long fit(Dimension.Constant constant, long value) {
    return (value & (-1L >>> -constant.width())) | (constant.odd() ? 1 : 0);
  }

  /** The point with another value in one dimension, unless that has only one. */
  public List<Long> beside(List<Long> point, int index) {
    Dimension dimension = dimensions.get(index);
    long value = point.get(index);
    List<Long> other = new ArrayList<>(point);
    other.set(
        index,
        dimension instanceof Dimension.Constant
            ? value ^ 2
            : first(dimension) + (value - first(dimension) + 1) % size(dimension));
    return other;
  }

  /** The point with each other value in one dimension, or with {@code most} random ones. */
  public List<List<Long>> others(List<Long> point, int index, int most, Random random) {
    Dimension dimension = dimensions.get(index);
    return Stream.generate(() -> random(dimension, random))
        .filter(value -> !value.equals(point.get(index)))
        .distinct()
        .limit(Math.min(most, size(dimension) - 1))
        .<List<Long>>map(
            value -> {
              List<Long> other = new ArrayList<>(point);
              other.set(index, value);
              return other;
            })
        .toList();
  }

  int pickDimension(Random random) {
    while (true) {
      int i = random.nextInt(dimensions.size());
      if (dimensions.get(i) instanceof Dimension.Constant || random.nextInt(CONSTANT_WEIGHT) == 0) {
        return i;
      }
    }
  }

  /** A value near the given one in a dimension, or now and then any. */
  long nudge(int index, long value, Random random) {
    Dimension dimension = dimensions.get(index);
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
  public static Group group(Dimension dimension, long value) {
    if (dimension instanceof Dimension.Constant) {
      return new Group(Long.bitCount(value), Long.bitCount(value) + " ones");
    }
    long width = dimension instanceof Dimension.Range ? (size(dimension) - 1) / Long.SIZE + 1 : 1;
    long index = (value - first(dimension)) / width;
    String label = dimension.label(first(dimension) + index * width);
    return new Group(index, width == 1 ? label : "from " + label);
  }

  /** A group of values: its place among a dimension's groups, and its name. */
  public record Group(long index, String label) {}
}
