package dev.murmurlab.testkit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Seeded draws from a jqwik arbitrary, and the simplest objects that they shrink to. */
final class ObjectDraws<T> {
  /** What jqwik asks of a generator for a property of 1,000 tries. */
  private static final int GENERATOR_SIZE = 1_000;

  private static final int SIMPLEST = 1_000;
  private static final int SHRINKS_EACH = 40;

  private final List<Shrinkable<T>> draws;
  private final List<Shrinkable<T>> twins;

  private record Ranked<T>(Shrinkable<T> draw, ShrinkingDistance distance) {
    Ranked(Shrinkable<T> draw) {
      this(draw, draw.distance());
    }
  }

  /** Draws so many. It must be called {@link #inJqwik}. */
  ObjectDraws(Arbitrary<T> arbitrary, int count) {
    draws = drawn(arbitrary, count);
    twins = drawn(arbitrary, count);
  }

  private static <T> List<Shrinkable<T>> drawn(Arbitrary<T> arbitrary, int count) {
    RandomGenerator<T> generator = arbitrary.generator(GENERATOR_SIZE);
    Random random = new Random(1);
    return Stream.generate(() -> generator.next(random)).limit(count).toList();
  }

  /** Generators need jqwik's context, which a plain JUnit test has only while it samples. */
  static void inJqwik(Runnable work) {
    boolean unused =
        Arbitraries.<Boolean>fromGenerator(
                random -> {
                  work.run();
                  return Shrinkable.unshrinkable(true);
                })
            .sample();
  }

  /** Each object, and after it the same one drawn again. */
  List<T> objects() {
    return IntStream.range(0, draws.size())
        .boxed()
        .flatMap(i -> Stream.of(draws.get(i).value(), twins.get(i).value()))
        .toList();
  }

  /**
   * The same for the simplest objects in reach, simplest first. Shrinking one of two objects that
   * collide seldom keeps them colliding, so a failure is sought anew among these.
   */
  List<T> simplest() {
    Comparator<Ranked<T>> order = Comparator.comparing(Ranked::distance);
    Queue<Ranked<T>> open = new PriorityQueue<>(order);
    draws.forEach(draw -> open.add(new Ranked<>(draw)));
    Set<String> seen = new HashSet<>();
    List<Ranked<T>> found = new ArrayList<>();
    while (found.size() < SIMPLEST && !open.isEmpty()) {
      Ranked<T> next = open.remove();
      if (seen.add(String.valueOf(next.draw().value()))) {
        found.add(next);
        next.draw().shrink().limit(SHRINKS_EACH).forEach(each -> open.add(new Ranked<>(each)));
      }
    }
    return twice(found.stream().sorted(order).map(Ranked::draw).toList());
  }

  private static <T> List<T> twice(List<Shrinkable<T>> draws) {
    return draws.stream().flatMap(draw -> Stream.of(draw.value(), draw.value())).toList();
  }
}
