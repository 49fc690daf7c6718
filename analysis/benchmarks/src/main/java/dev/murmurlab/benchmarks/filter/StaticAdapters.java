package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.filter.StaticFilter;
import it.unimi.dsi.bits.TransformationStrategies;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.sux4j.mph.GOV4Function;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Function;
import org.fastfilter.Filter;

/** Adapters of the filters that are built from all their keys, in one call of {@code addAll}. */
@SuppressWarnings("NullAway.Init") // Building sets the fields.
final class StaticAdapters {
  private StaticAdapters() {}

  abstract static class BuiltOnce implements TimedFilter {
    @Override
    public final void add(long key) {
      throw new UnsupportedOperationException();
    }

    @Override
    public final void add(String key) {
      throw new UnsupportedOperationException();
    }
  }

  static class Static extends BuiltOnce {
    StaticFilter filter;

    @Override
    public void addAll(long[] keys, int from, int to) {
      filter = StaticFilter.builder(Contender.RATE).addAll(keys).build();
    }

    @Override
    public void addAll(String[] keys, int from, int to) {
      filter = StaticFilter.builder(Contender.RATE).addAll(keys).build();
    }

    @Override
    public long bits() {
      return filter.bitSize();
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

  static final class StaticBatch extends Static {
    @Override
    public int query(long[] keys, int from, int to, boolean[] answers) {
      return filter.mightContainEach(keys, from, to - from, answers);
    }

    @Override
    public int query(String[] keys, int from, int to, boolean[] answers) {
      return filter.mightContainEach(keys, from, to - from, answers);
    }
  }

  static final class Xor extends BuiltOnce {
    private final Function<long[], Filter> construct;
    private Filter filter;

    Xor(Function<long[], Filter> construct) {
      this.construct = construct;
    }

    @Override
    public void addAll(long[] keys, int from, int to) {
      filter = construct.apply(keys);
    }

    @Override
    public void addAll(String[] keys, int from, int to) {
      filter =
          construct.apply(Arrays.stream(keys).mapToLong(BloomAdapters.FastFilter::hash).toArray());
    }

    @Override
    public long bits() {
      return filter.getBitCount();
    }

    @Override
    public boolean mightContain(long key) {
      return filter.mayContain(key);
    }

    @Override
    public boolean mightContain(String key) {
      return filter.mayContain(BloomAdapters.FastFilter.hash(key));
    }
  }

  /** A function whose values are ten bits of each key's signature: sux4j's "dictionary". */
  static final class Sux extends BuiltOnce {
    private static final int SIGNATURE_BITS = 10;

    private GOV4Function<?> function;

    @Override
    public void addAll(long[] keys, int from, int to) {
      build(
          new GOV4Function.Builder<Long>()
              .keys(LongArrayList.wrap(keys))
              .transform(TransformationStrategies.rawFixedLong()));
    }

    @Override
    public void addAll(String[] keys, int from, int to) {
      build(
          new GOV4Function.Builder<String>()
              .keys(Arrays.asList(keys))
              .transform(TransformationStrategies.rawIso()));
    }

    private void build(GOV4Function.Builder<?> builder) {
      try {
        function = builder.dictionary(SIGNATURE_BITS).build();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public long bits() {
      return function.numBits();
    }

    @Override
    public boolean mightContain(long key) {
      return function.getLong(key) == 1;
    }

    @Override
    public boolean mightContain(String key) {
      return function.getLong(key) == 1;
    }
  }
}
