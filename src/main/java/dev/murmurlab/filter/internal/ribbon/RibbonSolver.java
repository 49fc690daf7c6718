package dev.murmurlab.filter.internal.ribbon;

import dev.murmurlab.filter.engine.WordArray;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/** Builds a ribbon layer by layer, until one bumps nothing. Nothing is ever tried again. */
public final class RibbonSolver {
  /**
   * A layer's starts for every 100 hashes. With 94, fewer slots stay empty and a filter is 0.3%
   * smaller, but twice as many hashes are bumped: queries take a tenth longer, and building a
   * fifth.
   */
  private static final int STARTS_PERCENT = 98;

  /** A ribbon, and the number of distinct hashes in it. */
  public record Solution(RibbonShape shape, WordArray words, int keys) {}

  private final double rate;
  private final List<Integer> startBlocks = new ArrayList<>();
  private final List<long[]> layers = new ArrayList<>();
  private int keys;

  private RibbonSolver(double rate, int keys) {
    this.rate = rate;
    this.keys = keys;
  }

  /** Solves for hashes that may repeat, and leaves their list as it is. */
  public static Solution solve(HashList hashes, double rate) {
    RibbonSolver solver = new RibbonSolver(rate, hashes.size());
    HashList left = hashes;
    while (left.size() > 0) {
      left = solver.addLayer(left);
    }
    return solver.join();
  }

  /**
   * Returns the hashes that still need a layer. The first layer's size depends on how many are
   * distinct, which its own sort shows. So with duplicates, that sort only removes them.
   */
  private HashList addLayer(HashList hashes) {
    int blocks = (int) ((long) hashes.size() * STARTS_PERCENT / 100 / RibbonLayer.WIDTH) + 1;
    RibbonLayer layer = RibbonLayer.of(RibbonShape.forRate(rate, keys), layers.size(), blocks, 0);
    CellSort sorted = new CellSort(hashes, layer);
    if (layers.isEmpty() && sorted.findDuplicates()) {
      HashList distinct = sorted.distinct();
      keys = distinct.size();
      return distinct;
    }
    HashList bumped = new HashList();
    layers.add(new BandMatrix(layer, sorted).solve(bumped));
    startBlocks.add(blocks);
    return bumped;
  }

  private Solution join() {
    int count = layers.size() + layers.stream().mapToInt(layer -> layer.length).sum();
    WordArray words = WordArray.allocate(count);
    LongBuffer out = words.buffer();
    startBlocks.forEach(blocks -> out.put(blocks.longValue()));
    layers.forEach(out::put);
    RibbonShape mix = RibbonShape.forRate(rate, keys);
    return new Solution(
        new RibbonShape(layers.size(), mix.columns(), count, mix.narrowShare()), words, keys);
  }
}
