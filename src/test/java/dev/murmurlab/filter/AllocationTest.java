package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/**
 * No call allocates. The calls are interpreted in a JVM of their own, since the JIT hides some
 * allocations and causes others, at times of its choosing.
 */
class AllocationTest {
  private static final KeyFunnel<String> NAMES =
      (name, sink) -> sink.putInt(name.length()).putString(name);

  @Test
  void noCallAllocates() throws Exception {
    assertThat(Filters.runInNewJvm(AllocationTest.class, "-Xint")).endsWith("allocated 0");
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // It is a form of key.
  public static void main(String[] args) {
    long[] longs = {1, 2};
    byte[][] bytes = {new byte[3], new byte[21]};
    String[] texts = {"https://example.com/", "größer 😀", "x".repeat(1000)};
    StringBuilder builder = new StringBuilder("a builder");
    ByteBuffer direct = ByteBuffer.allocateDirect(40);
    UUID id = new UUID(1, 2);
    boolean[] answers = new boolean[3];
    long allocated = 0;
    for (MembershipFilter filter :
        List.of(
            GridFilter.builder(1000, 0.001).layout(Layout.BLOCKED).build(),
            GridFilter.builder(1000, 0.001).layout(Layout.SCATTERED).build(),
            DynamicFilter.create(1000, 0.001),
            Filters.withKeys(StaticFilter.builder(0.001), 0, 9))) {
      Runnable calls =
          () -> {
            for (int i = 0; i < 60; i++) {
              if (filter instanceof MutableFilter mutable) {
                mutable.add(i);
                mutable.add(bytes[1]);
                mutable.add(texts[i % 3]);
                mutable.add(builder);
                mutable.add(id);
                mutable.add(direct);
                mutable.addObject(texts[0], NAMES);
                mutable.addAll(longs);
                mutable.addAll(texts);
              }
              filter.mightContain(-i);
              filter.mightContain(bytes[1], 1, 9);
              filter.mightContain(texts[i % 3]);
              filter.mightContain(builder);
              filter.mightContain(id);
              filter.mightContain(direct);
              filter.mightContainObject(texts[0], NAMES);
              filter.mightContainEach(bytes, answers);
              filter.mightContainEach(texts, answers);
            }
          };
      // The first rounds also make room for a dynamic filter's repeats.
      for (int round = 0; round < 3; round++) {
        Filters.allocatedBy(calls);
      }
      allocated += Filters.allocatedBy(calls) - Filters.allocatedBy(() -> {});
    }
    System.out.print("allocated " + allocated);
  }
}
