package dev.murmurlab.benchmarks.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingOutputStream;
import dev.murmurlab.filter.MutableFilter;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.apache.parquet.io.api.Binary;
import org.fastfilter.Filter;

/**
 * Adapters of Bloom filters, each of which calls its library the way that library's users would.
 */
final class BloomAdapters {
  private BloomAdapters() {}

  static class Ours implements TimedFilter {
    final MutableFilter filter;

    Ours(MutableFilter filter) {
      this.filter = filter;
    }

    @Override
    public long bits() {
      return filter.bitSize();
    }

    @Override
    public void add(long key) {
      filter.add(key);
    }

    @Override
    public void add(String key) {
      filter.add(key);
    }

    @Override
    public boolean mightContain(long key) {
      return filter.mightContain(key);
    }

    @Override
    public boolean mightContain(String key) {
      return filter.mightContain(key);
    }
  }

  static class OursBatch extends Ours {
    OursBatch(MutableFilter filter) {
      super(filter);
    }

    @Override
    public void addAll(long[] keys, int from, int to) {
      filter.addAll(keys, from, to - from);
    }

    @Override
    public void addAll(String[] keys, int from, int to) {
      filter.addAll(keys, from, to - from);
    }

    @Override
    public int query(long[] keys, int from, int to, boolean[] answers) {
      return filter.mightContainEach(keys, from, to - from, answers);
    }

    @Override
    public int query(String[] keys, int from, int to, boolean[] answers) {
      return filter.mightContainEach(keys, from, to - from, answers);
    }
  }

  /** A Guava filter takes one type of key, so only one of these two is full size. */
  record Guava(BloomFilter<Long> longs, BloomFilter<CharSequence> strings) implements TimedFilter {
    Guava(KeyKind kind, int keys, double rate) {
      this(
          BloomFilter.create(Funnels.longFunnel(), kind == KeyKind.LONG ? keys : 1, rate),
          BloomFilter.create(Funnels.stringFunnel(UTF_8), kind == KeyKind.URL ? keys : 1, rate));
    }

    @Override
    public long bits() {
      return Math.max(storedBits(longs), storedBits(strings));
    }

    @Override
    public void add(long key) {
      longs.put(key);
    }

    @Override
    public void add(String key) {
      strings.put(key);
    }

    @Override
    public boolean mightContain(long key) {
      return longs.mightContain(key);
    }

    @Override
    public boolean mightContain(String key) {
      return strings.mightContain(key);
    }

    private static long storedBits(BloomFilter<?> filter) {
      try (CountingOutputStream out = new CountingOutputStream(ByteStreams.nullOutputStream())) {
        filter.writeTo(out);
        return out.getCount() * Byte.SIZE;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  record DataSketches(org.apache.datasketches.filters.bloomfilter.BloomFilter filter)
      implements TimedFilter {
    @Override
    public long bits() {
      return filter.getCapacity();
    }

    @Override
    public void add(long key) {
      filter.update(key);
    }

    @Override
    public void add(String key) {
      filter.update(key);
    }

    @Override
    public boolean mightContain(long key) {
      return filter.query(key);
    }

    @Override
    public boolean mightContain(String key) {
      return filter.query(key);
    }
  }

  record Parquet(BlockSplitBloomFilter filter) implements TimedFilter {
    @Override
    public long bits() {
      return (long) filter.getBitsetSize() * Byte.SIZE;
    }

    @Override
    public void add(long key) {
      filter.insertHash(filter.hash(key));
    }

    @Override
    public void add(String key) {
      filter.insertHash(filter.hash(Binary.fromConstantByteArray(key.getBytes(UTF_8))));
    }

    @Override
    public boolean mightContain(long key) {
      return filter.findHash(filter.hash(key));
    }

    @Override
    public boolean mightContain(String key) {
      return filter.findHash(filter.hash(Binary.fromConstantByteArray(key.getBytes(UTF_8))));
    }
  }

  /** FastFilter takes only longs, so a string goes through rapidhash first. */
  record FastFilter(Filter filter) implements TimedFilter {
    private static final Hasher64 STRINGS = Hashing.rapidhashV3();

    static long hash(String key) {
      return STRINGS.hashBytesToLong(key.getBytes(UTF_8));
    }

    @Override
    public long bits() {
      return filter.getBitCount();
    }

    @Override
    public void add(long key) {
      filter.add(key);
    }

    @Override
    public void add(String key) {
      filter.add(hash(key));
    }

    @Override
    public boolean mightContain(long key) {
      return filter.mayContain(key);
    }

    @Override
    public boolean mightContain(String key) {
      return filter.mayContain(hash(key));
    }

    @Override
    public void remove(long key) {
      filter.remove(key);
    }

    @Override
    public void remove(String key) {
      filter.remove(hash(key));
    }
  }
}
