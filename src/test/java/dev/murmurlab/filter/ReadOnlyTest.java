package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Filters that are opened over stored bytes. */
class ReadOnlyTest {
  @TempDir Path folder;

  static List<MembershipFilter> filters() {
    return List.of(
        Filters.withKeys(GridFilter.builder(200_000, 0.01).layout(Layout.BLOCKED), 0, 200_000),
        Filters.withKeys(GridFilter.builder(200_000, 0.01).layout(Layout.SCATTERED), 0, 200_000),
        Filters.withKeys(StaticFilter.builder(0.01), 0, 200_000),
        StaticFilter.builder(0.01).build());
  }

  @ParameterizedTest
  @MethodSource("filters")
  void aViewAnswersAsTheFilterDoes(MembershipFilter filter) throws IOException {
    byte[] stored = Filters.bytesOf(filter);
    // At an odd address, in the other byte order.
    ByteBuffer buffer = ByteBuffer.allocateDirect(stored.length + 9).put(3, stored);
    buffer.position(3).limit(3 + stored.length);
    long[] keys = LongStream.range(195_000, 215_000).toArray();
    boolean[] expected = new boolean[keys.length];
    int found = filter.mightContainEach(keys, expected);
    for (MembershipFilter view :
        List.of(
            MembershipFilter.wrap(buffer),
            MembershipFilter.wrap(ByteBuffer.wrap(stored).asReadOnlyBuffer()),
            MembershipFilter.map(Files.write(folder.resolve("saved"), stored)))) {
      boolean[] answers = new boolean[keys.length];
      view.mightContainEach(keys, answers);
      assertThat(answers).isEqualTo(expected);
      assertThat(Filters.found(view, 195_000, 215_000)).isEqualTo(found);
      assertThat(view).hasSameClassAs(filter);
      assertThat(view.currentFpp()).isEqualTo(filter.currentFpp());
      assertThat(view.approximateCount()).isEqualTo(filter.approximateCount());
      assertThat(Filters.bytesOf(view)).isEqualTo(stored);
    }
    assertThat(buffer.position()).isEqualTo(3);
    assertThat(buffer.order()).isEqualTo(ByteOrder.BIG_ENDIAN);
  }

  @Test
  void openingCopiesNothing() throws IOException {
    Path file =
        Files.write(folder.resolve("large"), Filters.bytesOf(GridFilter.create(10_000_000, 0.001)));
    Runnable open =
        () -> {
          try {
            assertThat(MembershipFilter.map(file).mightContain(1)).isFalse();
          } catch (IOException e) {
            throw new AssertionError(e);
          }
        };
    open.run();
    assertThat(Filters.allocatedBy(open)).isLessThan(50_000);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void onlyItsCopyCanBeChanged(Layout layout) throws IOException {
    GridFilter heap =
        Filters.withKeys(
            GridFilter.builder(99, 0.01).layout(layout).hash("m", Filters.MURMUR3), 0, 50);
    byte[] stored = Filters.bytesOf(heap);
    GridFilter view =
        (GridFilter) MembershipFilter.wrap(ByteBuffer.wrap(stored), "m", Filters.MURMUR3);
    for (ThrowingCallable change :
        List.<ThrowingCallable>of(
            () -> view.add(1),
            () -> view.addAll(new long[1]),
            () -> view.addAll(heap),
            view::clear)) {
      assertThatThrownBy(change)
          .isInstanceOf(UnsupportedOperationException.class)
          .hasMessageContaining("read-only");
    }
    GridFilter union = view.emptyCopy();
    union.addAll(view);
    GridFilter copy = view.copy();
    assertThat(Filters.bytesOf(union)).isEqualTo(stored).isEqualTo(Filters.bytesOf(copy));
    assertThat(copy.add(77)).isTrue();
    assertThat(view.mightContain(77)).isFalse();
  }
}
