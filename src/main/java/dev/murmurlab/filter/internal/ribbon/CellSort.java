package dev.murmurlab.filter.internal.ribbon;

import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.Arrays;

/**
 * A layer's hashes in the order of their cells. They lie far enough into their array that the
 * layer's rows can be written from its front while they are read, which saves eight bytes a key.
 */
final class CellSort {
  /** The words of the bit set that looks for duplicates. It fits in the first-level cache. */
  private static final int SEEN_WORDS = 2048;

  /** The hashes, with room for a row for every slot. */
  final long[] hashes;

  /** Cell c has the hashes from {@code bounds[c]} up to {@code bounds[c + 1]}. */
  final int[] bounds;

  CellSort(HashList list, RibbonLayer layer) {
    PrimeGrid grid = layer.grid();
    int[] bounds = new int[grid.cells() + 1];
    list.forEach(
        (chunk, from, to) -> {
          for (int i = from; i < to; i++) {
            bounds[grid.cell(layer.locator(chunk[i]))]++;
          }
        });
    int lead = 0;
    for (int cell = 0, before = 0; cell < grid.cells(); before += bounds[cell++]) {
      lead = Math.max(lead, reach(layer, cell) - before);
    }
    bounds[0] += lead;
    for (int cell = 1; cell <= grid.cells(); cell++) {
      bounds[cell] += bounds[cell - 1];
    }
    long[] hashes = new long[Math.max(bounds[grid.cells()], layer.blocks() * RibbonLayer.WIDTH)];
    list.forEach(
        (chunk, from, to) -> {
          for (int i = from; i < to; i++) {
            hashes[--bounds[grid.cell(layer.locator(chunk[i]))]] = chunk[i];
          }
        });
    this.hashes = hashes;
    this.bounds = bounds;
  }

  /** Returns the slot after the last that a cell's equations can touch. */
  static int reach(RibbonLayer layer, int cell) {
    return layer.start(cell, RibbonLayer.OFFSETS - 1) + RibbonLayer.WIDTH;
  }

  /**
   * Sorts each cell that may hold a hash twice, and returns whether any does. Equal hashes are
   * neighbours afterwards. A bit set clears nearly every cell far faster than a sort would.
   */
  boolean findDuplicates() {
    long[] seen = new long[SEEN_WORDS];
    boolean found = false;
    for (int cell = 0; cell < bounds.length - 1; cell++) {
      int from = bounds[cell];
      int to = bounds[cell + 1];
      long again = 0;
      for (int i = from; i < to; i++) {
        int word = (int) (hashes[i] >>> 32) & (SEEN_WORDS - 1);
        long bit = 1L << (hashes[i] >>> 58);
        again |= seen[word] & bit;
        seen[word] |= bit;
      }
      for (int i = from; i < to; i++) {
        seen[(int) (hashes[i] >>> 32) & (SEEN_WORDS - 1)] = 0;
      }
      if (again != 0) {
        Arrays.sort(hashes, from, to);
        for (int i = from + 1; i < to; i++) {
          found |= hashes[i] == hashes[i - 1];
        }
      }
    }
    return found;
  }

  /** Returns each hash once, after {@link #findDuplicates}. */
  HashList distinct() {
    HashList distinct = new HashList();
    for (int i = bounds[0]; i < bounds[bounds.length - 1]; i++) {
      if (i == bounds[0] || hashes[i] != hashes[i - 1]) {
        distinct.add(hashes[i]);
      }
    }
    return distinct;
  }
}
