package dev.murmurlab.workbench.internal.search.race;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tests mixers on four times the samples for as long as they pass, up to the deepest depth. */
record DepthClimb(int shallowest, int deepest) {
  private static final int DEPTHS_A_STEP = 2;

  /**
   * Each mixer's first result that is no pass, or else its deepest.
   *
   * @param test gives the results of some mixers at a depth, in their order
   */
  <M, R> List<R> run(
      List<M> mixers, BiFunction<List<M>, Integer, List<R>> test, Predicate<R> passes) {
    int depth = Math.min(shallowest, deepest);
    List<R> results = new ArrayList<>(test.apply(mixers, depth));
    while (depth < deepest && results.stream().anyMatch(passes)) {
      depth = Math.min(depth + DEPTHS_A_STEP, deepest);
      List<Integer> open =
          IntStream.range(0, results.size())
              .filter(i -> passes.test(results.get(i)))
              .boxed()
              .toList();
      List<R> deeper = test.apply(open.stream().map(mixers::get).toList(), depth);
      for (int i = 0; i < open.size(); i++) {
        results.set(open.get(i), deeper.get(i));
      }
    }
    return results;
  }
}
