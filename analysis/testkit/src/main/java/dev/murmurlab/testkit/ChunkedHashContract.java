package dev.murmurlab.testkit;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** The contract for a hash that can also be fed a key piece by piece, as a stream. */
public interface ChunkedHashContract extends HashContract {
  /**
   * Starts a stream with the seed, feeds it each chunk in turn, and returns its hash. There may be
   * no chunks, and a chunk may be empty. Of a 128-bit hash, it returns the first word.
   */
  long hashChunks(List<byte[]> chunks, long seed);

  /** A key hashes in chunks as it does at once, wherever it is cut. */
  @Property(seed = "10", tries = 300)
  @AddLifecycleHook(QuietWhenKept.class)
  default void chunksHashAsTheWholeKey(@ForAll("keys") byte[] key, @ForAll("seeds") long seed) {
    new Laws(subject()).chunksHashAsTheWholeKey(key, seed, this::hashChunks);
  }
}
