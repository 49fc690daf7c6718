package dev.murmurlab.benchmarks.filter;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.murmurlab.filter.DynamicFilter;
import java.lang.reflect.Constructor;
import org.apache.commons.collections4.bloomfilter.ArrayCountingBloomFilter;
import org.apache.commons.collections4.bloomfilter.CellExtractor;
import org.apache.commons.collections4.bloomfilter.EnhancedDoubleHasher;
import org.apache.commons.collections4.bloomfilter.Hasher;
import org.apache.commons.collections4.bloomfilter.Shape;
import org.fastfilter.Filter;
import org.fastfilter.cuckoo.Cuckoo16;

/** Adapters of the dynamic filter and its peers. */
final class RemovingAdapters {
  private RemovingAdapters() {}

  static class Dynamic extends BloomAdapters.Ours {
    final DynamicFilter dynamic;

    Dynamic(DynamicFilter filter) {
      super(filter);
      dynamic = filter;
    }

    @Override
    public void remove(long key) {
      dynamic.remove(key);
    }

    @Override
    public void remove(String key) {
      dynamic.remove(key);
    }
  }

  static final class DynamicBatch extends BloomAdapters.OursBatch {
    private final DynamicFilter dynamic;

    DynamicBatch(DynamicFilter filter) {
      super(filter);
      dynamic = filter;
    }

    @Override
    public void removeAll(long[] keys, int from, int to) {
      dynamic.removeAll(keys, from, to - from);
    }

    @Override
    public void removeAll(String[] keys, int from, int to) {
      dynamic.removeAll(keys, from, to - from);
    }
  }

  /**
   * Returns an empty counting filter of FastFilter's, with the probes that its {@code construct}
   * would choose. That method, the only public one, would fill it too.
   */
  static TimedFilter counting(Class<? extends Filter> type, int keys, Number bitsPerKey) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      int probes = (int) Math.round(bitsPerKey.doubleValue() * Math.log(2));
      return new BloomAdapters.FastFilter(
          (Filter) constructor.newInstance(keys, bitsPerKey, probes));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A peer that takes only longs, so that a string goes through rapidhash first. */
  private interface OfLongs extends TimedFilter {
    @Override
    default void add(String key) {
      add(BloomAdapters.FastFilter.hash(key));
    }

    @Override
    default boolean mightContain(String key) {
      return mightContain(BloomAdapters.FastFilter.hash(key));
    }

    @Override
    default void remove(String key) {
      remove(BloomAdapters.FastFilter.hash(key));
    }
  }

  /** FastFilter's cuckoo filter, which has no method to remove a key. */
  record Cuckoo(Cuckoo16 filter) implements OfLongs {
    @Override
    public long bits() {
      return filter.getBitCount();
    }

    @Override
    public void add(long key) {
      filter.insert(key);
    }

    @Override
    public boolean mightContain(long key) {
      return filter.mayContain(key);
    }
  }

  /** Commons Collections leaves hashing to its user, and gets a fast hash. */
  record Commons(ArrayCountingBloomFilter filter) implements OfLongs {
    private static final Hasher64 LONGS = Hashing.rapidhashV3();

    Commons(int keys, double rate) {
      this(new ArrayCountingBloomFilter(Shape.fromNP(keys, rate)));
    }

    /**
     * Its own {@code merge} and {@code remove} take a bit set of the filter's size for each key.
     */
    private CellExtractor cells(long key) {
      return CellExtractor.from(hasher(key).indices(filter.getShape()));
    }

    private static Hasher hasher(long key) {
      long hash = LONGS.hashLongToLong(key);
      return new EnhancedDoubleHasher(hash, Long.rotateLeft(hash, 32));
    }

    @Override
    public long bits() {
      return (long) filter.getShape().getNumberOfBits() * Integer.SIZE;
    }

    @Override
    public void add(long key) {
      filter.add(cells(key));
    }

    @Override
    public boolean mightContain(long key) {
      return filter.contains(hasher(key));
    }

    @Override
    public void remove(long key) {
      filter.subtract(cells(key));
    }
  }
}
