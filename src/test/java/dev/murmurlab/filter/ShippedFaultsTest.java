package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.filter.engine.Cells;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that other Bloom filters have shipped. Those of the format are in FilterFileTest. */
class ShippedFaultsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 10, 100})
  void tinyFiltersReachVeryLowRates(int capacity) {
    for (Layout layout : Layout.values()) {
      long hits = 0;
      for (long start = 0; start < 100 * 10_000; start += 10_000) {
        GridFilter filter =
            Filters.withKeys(
                GridFilter.builder(capacity, 1e-7).layout(layout), start, start + capacity);
        hits += Filters.found(filter, start + capacity, start + capacity + 3000);
      }
      assertThat(hits).isLessThanOrEqualTo(2);
    }
  }

  @Test
  void probesReachPastBit2To31() {
    Sizing sizing = new Sizing(300_000_000, 0.01, false);
    for (Shape shape : List.of(sizing.scattered(), sizing.blocked())) {
      long high =
          LongStream.range(0, 40_000)
              .map(key -> shape.bit(Hash64.promoted().hashLong(key, 0), (int) key % shape.probes()))
              .filter(bit -> bit >= 1L << 31)
              .count();
      assertThat(high / 40_000.0)
          .isGreaterThan(0.24)
          .isCloseTo(1 - 0x1p31 / shape.bits(), within(0.012));
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aRealFilterUsesItsBitsPast2To32(Layout layout) throws IOException {
    GridFilter filter =
        Filters.withKeys(GridFilter.builder(330_000_000, 0.001).layout(layout), 0, 20_000);
    assertThat(Filters.found(filter, 0, 20_000)).isEqualTo(20_000);
    assertThat(filter.approximateCount()).isCloseTo(20_000, within(10L));
    var tail =
        new OutputStream() {
          long position;
          long bitsSet;

          @Override
          public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            if (position >= 1L << 29) {
              bitsSet += BitSet.valueOf(ByteBuffer.wrap(bytes, offset, length)).cardinality();
            }
            position += length;
          }
        };
    filter.writeTo(tail);
    assertThat(tail.position).isEqualTo(filter.bitSize() / 8 + 116);
    assertThat((double) tail.bitsSet / filter.bitsSet())
        .isGreaterThan(0.05)
        .isCloseTo(1 - 0x1p32 / filter.bitSize(), within(0.015));
  }

  @Test
  void sizingDoesNotOverflowAnInt() {
    assertThat(new Sizing(50_000_000, 1e-10, false).preferred().bits())
        .isBetween(2_396_264_595L, 2_430_000_000L);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, -1, Long.MIN_VALUE, 0xffffffffL})
  void emptyAndZeroKeysSetAllTheirBits(long seed) {
    for (Layout layout : Layout.values()) {
      GridFilter.Builder builder = GridFilter.builder(100_000, 0.001).layout(layout).seed(seed);
      GridFilter empty = builder.build();
      assertThat(empty.add("")).isTrue();
      assertThat(empty.mightContain(new byte[0])).isTrue();
      GridFilter zero = Filters.withKeys(builder, 0, 1);
      assertThat(zero.mightContain(0)).isTrue();
      GridFilter zeroHash = builder.build();
      ((Cells) zeroHash.state.store).add(0);
      assertThat(List.of(empty, zero, zeroHash)).allMatch(f -> f.bitsSet() == f.probes());
    }
  }

  @Test
  void aUnionOfUnlikeFiltersNamesTheFieldAndChangesNothing() {
    assertRefused("shape", GridFilter.builder(2000, 0.001).layout(Layout.SCATTERED));
    assertRefused("layout", usual().layout(Layout.BLOCKED));
    assertRefused("number of probes", GridFilter.builder(1200, 0.002).layout(Layout.SCATTERED));
    assertRefused("seed", usual().seed(1));
    assertRefused("hash", usual().hash("murmur3", Filters.MURMUR3));
  }

  private static GridFilter.Builder usual() {
    return GridFilter.builder(1000, 0.001).layout(Layout.SCATTERED);
  }

  private static void assertRefused(String field, GridFilter.Builder other) {
    GridFilter filter = Filters.withKeys(usual(), 0, 100);
    byte[] before = Filters.bytesOf(filter);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> filter.addAll(Filters.withKeys(other, 100, 200)))
        .withMessageContaining("differ in " + field);
    assertThat(Filters.bytesOf(filter)).isEqualTo(before);
  }

  /** The filters are small and the rounds many, so that the threads meet on the same words. */
  @ParameterizedTest
  @EnumSource(Layout.class)
  void threadsThatAddAtOnceLoseNoBits(Layout layout) throws Exception {
    GridFilter.Builder builder = GridFilter.builder(3000, 0.001).layout(layout);
    byte[] expected = Filters.bytesOf(Filters.withKeys(builder, 0, 3000));
    long[] batch = LongStream.range(1000, 2000).toArray();
    GridFilter part = Filters.withKeys(builder, 2000, 3000);
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try {
      for (int round = 0; round < 1000; round++) {
        GridFilter shared = part.emptyCopy();
        List<Callable<Object>> writers =
            List.of(
                Executors.callable(() -> LongStream.range(0, 1000).forEach(shared::add)),
                Executors.callable(() -> shared.addAll(batch)),
                Executors.callable(() -> shared.addAll(part)));
        threads.invokeAll(writers);
        assertThat(Filters.bytesOf(shared)).isEqualTo(expected);
      }
    } finally {
      threads.shutdown();
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void anOverfullFilterSaysSo(Layout layout) {
    GridFilter.Builder builder = GridFilter.builder(1000, 0.01).layout(layout);
    assertThat(Filters.withKeys(builder, 0, 1000).isOverCapacity()).isFalse();
    GridFilter overfull = Filters.withKeys(builder, 0, 2000);
    assertThat(overfull.isOverCapacity()).isTrue();
    assertThat(overfull.currentFpp())
        .isGreaterThan(0.01)
        .isCloseTo(Filters.found(overfull, 2000, 202_000) / 200_000.0, withinPercentage(10));

    GridFilter saturated = Filters.withKeys(builder, 0, 200_000);
    assertThat(saturated.isOverCapacity()).isTrue();
    assertThat(saturated.currentFpp()).isOne();
    assertThat(saturated.approximateCount()).isEqualTo(Long.MAX_VALUE);
  }
}
