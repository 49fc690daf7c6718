package dev.murmurlab.filter;

import static dev.murmurlab.filter.Filters.edited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stored form of a dynamic filter, against a plain twin written from docs/filter-format.md. */
class DynamicFormatTest {
  private static final byte[] VALID = Filters.bytesOf(filled(1000, 0.1, keys(7000, false)));

  /** Deep keys share a root and the start of a path, so that there are voids. */
  private static long[] keys(int count, boolean deep) {
    Hash64 hash = GridHashes.numbered(1);
    return LongStream.iterate(0, n -> n + 1)
        .filter(n -> !deep || n < 1500 || (hash.hashLong(n, 42) & 0xf000001) == 0)
        .limit(count)
        .toArray();
  }

  private static DynamicFilter filled(int expected, double rate, long[] keys) {
    DynamicFilter filter = DynamicFilter.builder(expected, rate).hash(1).seed(42).build();
    filter.addAll(keys);
    filter.addAll(new long[9]);
    return filter;
  }

  @ParameterizedTest
  @CsvSource({"0, 0.001, 3900, false", "1000, 0.1, 5000, true"})
  void fixturesOpenAndAnswerAsTheDocsSay(int expected, double rate, int count, boolean deep)
      throws IOException {
    long[] keys = keys(count, deep);
    Path fixture =
        Filters.fixture(
            Path.of("test/resources/format-3", expected + "-at-" + rate + ".filter"),
            Filters.bytesOf(filled(expected, rate, keys)));
    DynamicFilter opened = DynamicFilter.readFrom(fixture);
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(fixture)).order(ByteOrder.LITTLE_ENDIAN);

    assertThat(fixture)
        .hasBinaryContent(Filters.bytesOf(opened))
        .hasBinaryContent(Filters.bytesOf(MembershipFilter.map(fixture)));
    assertThat(file.getLong(0)).isEqualTo(0x0a0d_4244_4952_4789L);
    assertThat(file.getShort(8)).isEqualTo((short) 3);
    assertThat(opened.approximateCount()).isEqualTo(count + 9);
    assertThat(
            LongStream.concat(Arrays.stream(keys), LongStream.range(-3000, 0))
                .filter(
                    key ->
                        opened.mightContain(key)
                            != plainAnswer(file, GridHashes.numbered(1).hashLong(key, 42))))
        .isEmpty();
    assertThat(opened.removeAll(keys) + opened.removeAll(new long[10])).isEqualTo(count + 9);
    assertThat(opened.currentFpp()).isZero();
  }

  private static boolean plainAnswer(ByteBuffer file, long hash) {
    int roots = file.get(10);
    int base = file.get(11);
    long path = hash >>> 24;
    long head = Math.max(1, (hash >>> 16) % 256);
    int at = 112;
    for (int root = 0; ; root++) {
      long buckets =
          file.getShort(16) != 0 ? file.getShort(16) : (long) (512 * Math.pow(2, root / 15.0));
      long first = (hash & 0xffff) * buckets / 65_536;
      long sum = (head * head * 0x9e3779b9L) % (1L << 32) / 65_536 * buckets / 65_536;
      long second = Math.floorMod(sum - first, buckets);
      boolean[] covered = new boolean[1 << file.getLong(at)];
      at += 8;
      for (int prefix = 0; prefix < covered.length; prefix++) {
        if (covered[prefix]) {
          continue;
        }
        int depth = file.get(at);
        int pairs = file.getInt(at + 4);
        int t = depth == base ? file.get(18) : file.get(19) + (depth >= 13 ? 2 : 0);
        int tableBytes =
            file.get(at + 1) == 0 ? 0 : (int) (8 * ((buckets * (32 + 4 * t) + 63) / 64 + 1));
        at += 8;
        for (int i = prefix; i < covered.length; i += 1 << depth) {
          covered[i] = true;
        }
        if (root == Long.remainderUnsigned(hash, roots) && path % (1 << depth) == prefix) {
          boolean found = false;
          BitSet table = BitSet.valueOf(file.slice(at, tableBytes));
          for (int slot = 0; slot < 8; slot++) {
            long start = (slot < 4 ? first : second) * (32 + 4 * t);
            long code = bits(table, start + 32 + slot % 4L * t, t);
            boolean isVoid = depth > base && code >= (1 << t) - 16;
            found |=
                bits(table, start + slot % 4 * 8L, 8) == head
                    && (isVoid || starts(code, path >> depth));
          }
          for (int pair = 0; pair < pairs; pair++) {
            long entry = file.getLong(at + tableBytes + 16 * pair);
            found |=
                entry >> 41 == Math.min(first, second) * 256 + head
                    && starts(entry % (1L << 41), path);
          }
          return found;
        }
        at += tableBytes + 16 * pairs;
      }
    }
  }

  private static long bits(BitSet table, long from, int count) {
    return Arrays.stream(table.get((int) from, (int) from + count).toLongArray()).sum();
  }

  private static boolean starts(long marked, long path) {
    long marker = Long.highestOneBit(marked);
    return marked - marker == path % marker;
  }

  @Test
  void aFilterOfAnotherKindIsNamed() {
    assertThatThrownBy(() -> Filters.read(VALID))
        .hasMessageContaining("is a DynamicFilter, not a GridFilter");
  }

  @Property(seed = "17", tries = 200)
  void anyChangedByteOrCutIsRefused(
      @ForAll @IntRange(max = 1 << 20) int place, @ForAll @IntRange(max = 255) int flips) {
    int at = place % VALID.length;
    byte[] bytes = flips % 4 == 0 ? Arrays.copyOf(VALID, at) : Filters.flipped(VALID, at, flips);
    assertThatThrownBy(() -> DynamicFilter.readFrom(new ByteArrayInputStream(bytes)))
        .isInstanceOf(FilterFormatException.class);
  }

  /**
   * Goes past the checksums, as a faulty writer would: into the shape, a block's word, or a slot.
   */
  @Property(seed = "18", tries = 300)
  void falseWordsAreRefusedOrHarmless(
      @ForAll @IntRange(max = 1 << 20) int place,
      @ForAll @IntRange(max = 2) int part,
      @ForAll byte value)
      throws IOException {
    int at = part == 0 ? 10 + place % 10 : 112 + place % (part == 1 ? 16 : VALID.length - 116);
    byte[] bytes = edited(VALID, file -> file.put(at, value));
    long[] keys = LongStream.range(-500, 0).toArray();
    try {
      DynamicFilter filter = DynamicFilter.readFrom(new ByteArrayInputStream(bytes));
      filter.addAll(keys);
      assertThat(filter.removeAll(keys)).isEqualTo(keys.length);
    } catch (FilterFormatException e) {
      assertThat(e.getMessage()).contains("filter").doesNotContain("\n");
    }
  }
}
