package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;
import org.apache.datasketches.filters.bloomfilter.BloomFilterBuilder;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.fastfilter.bloom.BlockedBloom;
import org.fastfilter.bloom.Bloom;

/** The filters that are compared, each sized so that its measured rate is about {@link #RATE}. */
public enum Contender {
  GUAVA("Guava", true),
  DATASKETCHES("DataSketches", false),
  PARQUET("Parquet", false),
  FASTFILTER_BLOOM("FastFilter `Bloom`", false),
  FASTFILTER_BLOCKED("FastFilter `BlockedBloom`", false),
  DEFAULT("**default**", true),
  DEFAULT_BATCH("**default, batch**", true),
  SINGLE_WRITER("**single-writer**", false),
  SINGLE_WRITER_BATCH("**single-writer, batch**", false),
  SCATTERED("**scattered**", true),
  SCATTERED_SINGLE_WRITER("**scattered, single-writer**", false),
  SCATTERED_BATCH("**scattered, batch**", true);

  static final double RATE = 0.001;

  // These three filters are sized in bits a key. The table prints the rate that each then has.
  private static final double PARQUET_BITS = 16.9;
  private static final double BLOOM_BITS = 14.4;
  private static final int BLOCKED_BLOOM_BITS = 22;

  private static final int PARQUET_BLOCK_BYTES = 32;

  final String label;
  final boolean threadSafe;

  Contender(String label, boolean threadSafe) {
    this.label = label;
    this.threadSafe = threadSafe;
  }

  /** Returns an empty filter. FastFilter sizes from an array of keys, so it holds the key 0. */
  Subject create(KeyKind kind, int keys) {
    GridFilter.Builder grid = GridFilter.builder(keys, RATE);
    return switch (this) {
      case GUAVA -> new Subjects.Guava(kind, keys, RATE);
      case DATASKETCHES ->
          new Subjects.DataSketches(BloomFilterBuilder.createByAccuracy(keys, RATE, 1));
      case PARQUET -> {
        // Given a number of bytes and not an array, Parquet would round up to a power of two.
        int blocks = (int) Math.ceil(keys * PARQUET_BITS / Byte.SIZE / PARQUET_BLOCK_BYTES);
        yield new Subjects.Parquet(
            new BlockSplitBloomFilter(new byte[blocks * PARQUET_BLOCK_BYTES]));
      }
      case FASTFILTER_BLOOM -> new Subjects.FastFilter(Bloom.construct(new long[keys], BLOOM_BITS));
      case FASTFILTER_BLOCKED ->
          new Subjects.FastFilter(BlockedBloom.construct(new long[keys], BLOCKED_BLOOM_BITS));
      case DEFAULT -> new Subjects.Grid(grid);
      case DEFAULT_BATCH -> new Subjects.GridBatch(grid);
      case SINGLE_WRITER -> new Subjects.Grid(grid.singleWriter());
      case SINGLE_WRITER_BATCH -> new Subjects.GridBatch(grid.singleWriter());
      case SCATTERED -> new Subjects.Grid(grid.layout(Layout.SCATTERED));
      case SCATTERED_SINGLE_WRITER ->
          new Subjects.Grid(grid.layout(Layout.SCATTERED).singleWriter());
      case SCATTERED_BATCH -> new Subjects.GridBatch(grid.layout(Layout.SCATTERED));
    };
  }
}
