package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.filter.DynamicFilter;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;
import java.util.Arrays;
import java.util.List;
import org.apache.datasketches.filters.bloomfilter.BloomFilterBuilder;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.fastfilter.bloom.BlockedBloom;
import org.fastfilter.bloom.Bloom;
import org.fastfilter.bloom.count.CountingBloom;
import org.fastfilter.bloom.count.SuccinctCountingBlockedBloom;
import org.fastfilter.cuckoo.Cuckoo16;
import org.fastfilter.xor.Xor16;
import org.fastfilter.xor.Xor8;
import org.fastfilter.xorplus.XorPlus8;

/**
 * The filters that are compared, each sized so that its measured rate is about {@link #RATE}. The
 * xor and cuckoo filters have fixed rates, on either side of it.
 */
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
  SCATTERED_BATCH("**scattered, batch**", true),
  FASTFILTER_CUCKOO("FastFilter `Cuckoo16`", false),
  COMMONS_COUNTING("Commons `ArrayCountingBloomFilter`", false),
  FASTFILTER_COUNTING("FastFilter `CountingBloom`", false),
  FASTFILTER_SUCCINCT("FastFilter `SuccinctCountingBlockedBloom`", false),
  DYNAMIC("**dynamic**", true),
  DYNAMIC_SIZED("**dynamic, sized**", true),
  DYNAMIC_BATCH("**dynamic, batch**", true),
  FASTFILTER_XOR8("FastFilter `Xor8`", false),
  FASTFILTER_XOR_PLUS8("FastFilter `XorPlus8`", false),
  FASTFILTER_XOR16("FastFilter `Xor16`", false),
  SUX4J("sux4j `GOV4Function`", false),
  STATIC("**static**", false),
  STATIC_BATCH("**static, batch**", false);

  static final double RATE = 0.001;

  // These three filters are sized in bits a key. The table prints the rate that each then has.
  private static final double PARQUET_BITS = 16.9;
  private static final double BLOOM_BITS = 14.4;
  private static final int BLOCKED_BLOOM_BITS = 22;

  /** Its own choice is 0.95, at which it often has to start again. */
  private static final double CUCKOO_LOAD = 0.93;

  private static final int PARQUET_BLOCK_BYTES = 32;

  final String label;
  final boolean threadSafe;

  Contender(String label, boolean threadSafe) {
    this.label = label;
    this.threadSafe = threadSafe;
  }

  static List<Contender> named(String names) {
    return Arrays.stream(names.split(" ", -1)).map(Contender::valueOf).toList();
  }

  /** Returns whether it is built once, from all its keys. Those are listed last. */
  boolean isStatic() {
    return compareTo(FASTFILTER_XOR8) >= 0;
  }

  /** Returns whether it can remove keys. Those are listed together. */
  boolean removes() {
    return compareTo(COMMONS_COUNTING) >= 0 && !isStatic();
  }

  /** Returns an empty filter. FastFilter sizes from an array of keys, so it holds the key 0. */
  TimedFilter create(KeyKind kind, int keys) {
    GridFilter.Builder grid = GridFilter.builder(keys, RATE);
    return switch (this) {
      case GUAVA -> new BloomAdapters.Guava(kind, keys, RATE);
      case DATASKETCHES ->
          new BloomAdapters.DataSketches(BloomFilterBuilder.createByAccuracy(keys, RATE, 1));
      case PARQUET -> {
        // Given a number of bytes and not an array, Parquet would round up to a power of two.
        int blocks = (int) Math.ceil(keys * PARQUET_BITS / Byte.SIZE / PARQUET_BLOCK_BYTES);
        yield new BloomAdapters.Parquet(
            new BlockSplitBloomFilter(new byte[blocks * PARQUET_BLOCK_BYTES]));
      }
      case FASTFILTER_BLOOM ->
          new BloomAdapters.FastFilter(Bloom.construct(new long[keys], BLOOM_BITS));
      case FASTFILTER_BLOCKED ->
          new BloomAdapters.FastFilter(BlockedBloom.construct(new long[keys], BLOCKED_BLOOM_BITS));
      case DEFAULT -> new BloomAdapters.Ours(grid.build());
      case DEFAULT_BATCH -> new BloomAdapters.OursBatch(grid.build());
      case SINGLE_WRITER -> new BloomAdapters.Ours(grid.singleWriter().build());
      case SINGLE_WRITER_BATCH -> new BloomAdapters.OursBatch(grid.singleWriter().build());
      case SCATTERED -> new BloomAdapters.Ours(grid.layout(Layout.SCATTERED).build());
      case SCATTERED_SINGLE_WRITER ->
          new BloomAdapters.Ours(grid.layout(Layout.SCATTERED).singleWriter().build());
      case SCATTERED_BATCH -> new BloomAdapters.OursBatch(grid.layout(Layout.SCATTERED).build());
      case FASTFILTER_CUCKOO ->
          new RemovingAdapters.Cuckoo(new Cuckoo16((int) (keys / CUCKOO_LOAD)));
      case COMMONS_COUNTING -> new RemovingAdapters.Commons(keys, RATE);
      case FASTFILTER_COUNTING -> RemovingAdapters.counting(CountingBloom.class, keys, BLOOM_BITS);
      case FASTFILTER_SUCCINCT ->
          RemovingAdapters.counting(SuccinctCountingBlockedBloom.class, keys, BLOCKED_BLOOM_BITS);
      case DYNAMIC -> new RemovingAdapters.Dynamic(DynamicFilter.create(RATE));
      case DYNAMIC_SIZED -> new RemovingAdapters.Dynamic(DynamicFilter.create(keys, RATE));
      case DYNAMIC_BATCH -> new RemovingAdapters.DynamicBatch(DynamicFilter.create(RATE));
      case FASTFILTER_XOR8 -> new StaticAdapters.Xor(Xor8::construct);
      case FASTFILTER_XOR_PLUS8 -> new StaticAdapters.Xor(XorPlus8::construct);
      case FASTFILTER_XOR16 -> new StaticAdapters.Xor(Xor16::construct);
      case SUX4J -> new StaticAdapters.Sux();
      case STATIC -> new StaticAdapters.Static();
      case STATIC_BATCH -> new StaticAdapters.StaticBatch();
    };
  }
}
