package dev.murmurlab.filter.internal.cuckoo;

import dev.murmurlab.filter.engine.HashStore;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.nio.LongBuffer;
import java.util.Arrays;

/** The roots of a dynamic filter, one for each cell of its grid. It is thread-safe. */
public final class CuckooStore implements HashStore {
  private final CuckooRoot[] roots;
  private final PrimeGrid grid;

  CuckooStore(CuckooRoot[] roots) {
    this.roots = roots;
    grid = PrimeGrid.of(3, roots.length / 3);
  }

  /** Returns an empty store, which has tables from the start if keys are expected. */
  public static CuckooStore allocate(CuckooShape shape) {
    CuckooRoot[] roots = new CuckooRoot[shape.roots()];
    for (int r = 0; r < roots.length; r++) {
      roots[r] = new CuckooRoot(shape, shape.buckets(r), shape.baseDepth());
      for (int prefix = 0; prefix < 1 << shape.baseDepth(); prefix++) {
        roots[r].install(roots[r].newBlock(prefix, shape.baseDepth(), shape.buckets() != 0));
      }
    }
    return new CuckooStore(roots);
  }

  /** Adds a hash once more, and returns whether it was surely absent. */
  public boolean add(long hash) {
    return roots[grid.cell(hash)].add(hash);
  }

  /** Removes a hash once, or returns false if it is surely absent. */
  public boolean remove(long hash) {
    return roots[grid.cell(hash)].remove(hash);
  }

  @Override
  public boolean contains(long hash) {
    return roots[grid.cell(hash)].contains(hash);
  }

  /** Adds the first {@code count} hashes in {@code scratch}. */
  public void addAll(long[] scratch, int count) {
    fetch(scratch, count);
    for (int i = 0; i < count; i++) {
      roots[(int) scratch[BATCH + i]].add(scratch[i]);
    }
  }

  /** Removes the first {@code count} hashes in {@code scratch}, and counts those it found. */
  public int removeAll(long[] scratch, int count) {
    fetch(scratch, count);
    int removed = 0;
    for (int i = 0; i < count; i++) {
      removed += roots[(int) scratch[BATCH + i]].remove(scratch[i]) ? 1 : 0;
    }
    return removed;
  }

  @Override
  public int containsEach(long[] scratch, int count, boolean[] answers, int offset) {
    fetch(scratch, count);
    int found = 0;
    for (int i = 0; i < count; i++) {
      boolean answer = roots[(int) scratch[BATCH + i]].contains(scratch[i]);
      answers[offset + i] = answer;
      found += answer ? 1 : 0;
    }
    return found;
  }

  /**
   * Puts each hash's root at {@code scratch[BATCH + i]}, and loads its buckets in a loop that waits
   * for none, so that the cache misses overlap.
   */
  private void fetch(long[] scratch, int count) {
    for (int i = 0; i < count; i++) {
      scratch[BATCH + i] = grid.cell(scratch[i]);
    }
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += roots[(int) scratch[BATCH + i]].touch(scratch[i]);
    }
    scratch[SCRATCH_WORDS - 1] = sum;
  }

  /** Returns a store with the same entries. The two share each block until one changes it. */
  public CuckooStore copy() {
    return new CuckooStore(
        Arrays.stream(roots).map(CuckooRoot::snapshot).toArray(CuckooRoot[]::new));
  }

  /** Returns the number of adds that are not yet removed. */
  public long keys() {
    return Arrays.stream(roots).mapToLong(CuckooRoot::keys).sum();
  }

  @Override
  public long bits() {
    return Byte.SIZE * Arrays.stream(roots).mapToLong(CuckooRoot::bytes).sum();
  }

  @Override
  public double rate() {
    return Arrays.stream(roots).mapToDouble(CuckooRoot::rate).sum() / roots.length;
  }

  @Override
  public Iterable<LongBuffer> stored() {
    CuckooRoot[] frozen = copy().roots;
    return () -> Arrays.stream(frozen).flatMap(RootCodec::write).iterator();
  }
}
