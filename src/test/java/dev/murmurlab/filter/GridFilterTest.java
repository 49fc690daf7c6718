package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFilterTest {
  @Property(seed = "6", tries = 100)
  void noKeyIsLost(
      @ForAll Layout layout,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int rateBits,
      @ForAll @Size(max = 60) List<byte[]> keys) {
    GridFilter filter =
        GridFilter.builder(40, Math.scalb(1.0, -rateBits)).layout(layout).seed(seed).build();
    keys.forEach(filter::add);
    assertThat(keys).allMatch(filter::mightContain).noneMatch(filter::add);
  }

  @Property(seed = "7", tries = 200)
  void aKeyIsItsBytesInEveryForm(@ForAll long number, @ForAll String start, @ForAll long seed) {
    GridFilter.Builder builder = GridFilter.builder(10, 1e-9).seed(seed);
    String text = start + "é\uD83D\uDE00\uD800";
    GridFilter typed = builder.build();
    typed.add(number);
    typed.add(text);
    GridFilter raw = builder.build();
    raw.add(ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(number).array());
    byte[] padded = ("<" + text + ">").getBytes(UTF_8);
    raw.add(padded, 1, padded.length - 2);
    assertThat(Filters.bytesOf(typed)).isEqualTo(Filters.bytesOf(raw));
    assertThat(typed.mightContain(padded, 1, padded.length - 2)).isTrue();
    assertThat(typed.mightContain(padded)).isFalse();
  }

  @Property(seed = "8", tries = 200)
  void hashLongHashesEightLittleEndianBytes(@ForAll long key, @ForAll long seed) {
    Hash64 withDefault =
        (bytes, offset, length, s) -> Hash64.promoted().hash(bytes, offset, length, s);
    assertThat(Hash64.promoted().hashLong(key, seed)).isEqualTo(withDefault.hashLong(key, seed));
    assertThat(Filters.MURMUR3.hashLong(key, 0))
        .isEqualTo(Hashing.murmur3_128().hashLong(key).asLong());
  }

  @Property(seed = "9", tries = 60)
  void batchesEqualSingleCalls(
      @ForAll Layout layout,
      @ForAll @IntRange(max = 300) int offset,
      @ForAll @IntRange(max = 700) int length) {
    GridFilter.Builder builder = GridFilter.builder(1500, 0.05).layout(layout);
    long[] longs = LongStream.range(0, 1000).toArray();
    String[] strings = Arrays.stream(longs).mapToObj(n -> "ü" + n).toArray(String[]::new);
    byte[][] bytes =
        Arrays.stream(longs).mapToObj(n -> ("b" + n).getBytes(UTF_8)).toArray(byte[][]::new);
    GridFilter single = builder.build();
    for (int i = offset; i < offset + length; i++) {
      single.add(longs[i]);
      single.add(strings[i]);
      single.add(bytes[i]);
    }
    GridFilter batched = builder.build();
    batched.addAll(longs, offset, length);
    batched.addAll(strings, offset, length);
    batched.addAll(bytes, offset, length);
    assertThat(Filters.bytesOf(batched)).isEqualTo(Filters.bytesOf(single));

    boolean[][] answers = new boolean[3][1000];
    int found =
        batched.mightContainEach(longs, answers[0])
            + batched.mightContainEach(strings, answers[1])
            + batched.mightContainEach(bytes, answers[2]);
    for (int i = 0; i < 1000; i++) {
      boolean[] expected = {
        single.mightContain(longs[i]),
        single.mightContain(strings[i]),
        single.mightContain(bytes[i])
      };
      for (int form = 0; form < 3; form++) {
        assertThat(answers[form][i]).isEqualTo(expected[form]);
        found -= expected[form] ? 1 : 0;
      }
    }
    assertThat(found).isZero();

    boolean[] slice = new boolean[1000];
    assertThat(batched.mightContainEach(longs, offset, length, slice)).isEqualTo(length);
    assertThat(IntStream.range(0, 1000).filter(i -> slice[i]).toArray())
        .isEqualTo(IntStream.range(offset, offset + length).toArray());
  }

  @Test
  void aBadRangeChangesNothing() {
    GridFilter filter = GridFilter.create(1000, 0.01);
    assertThatThrownBy(() -> filter.add(new byte[4], 2, -1))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> filter.addAll(new long[600], 1, 600))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> filter.mightContainEach(new long[3], new boolean[2]))
        .withMessageContaining("at least 3, not 2");
    assertThat(filter.bitsSet()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aUnionEqualsOneFilterOfAllTheKeys(Layout layout) {
    GridFilter.Builder builder = GridFilter.builder(3000, 0.01).layout(layout).seed(-1);
    GridFilter first = Filters.withKeys(builder, 0, 2000);
    GridFilter union = first.emptyCopy();
    assertThat(union.bitsSet()).isZero();
    union.addAll(first);
    union.addAll(Filters.withKeys(builder.singleWriter(), 1000, 3000));
    union.addAll(union);
    assertThat(Filters.bytesOf(union))
        .isEqualTo(Filters.bytesOf(Filters.withKeys(builder, 0, 3000)));
    assertThat(union.approximateCount()).isCloseTo(3000, withinPercentage(3));
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aCopyIsApartAndClearingEmpties(Layout layout) {
    GridFilter.Builder builder = GridFilter.builder(3000, 0.01).layout(layout).seed(3);
    GridFilter original = Filters.withKeys(builder, 0, 2000);
    GridFilter copy = original.copy();
    original.clear();
    assertThat(Filters.bytesOf(original)).isEqualTo(Filters.bytesOf(builder.build()));
    assertThat(Filters.bytesOf(copy))
        .isEqualTo(Filters.bytesOf(Filters.withKeys(builder, 0, 2000)));
    assertThat(original.add(1)).isTrue();
    assertThat(builder.bitSize()).isEqualTo(original.bitSize());
  }

  @Test
  void theSizeIsKnownBeforeAnythingIsAllocated() {
    GridFilter.Builder huge = GridFilter.builder(5_000_000_000L, 0.001);
    assertThat(Filters.allocatedBy(huge::bitSize)).isLessThan(10_000_000);
    assertThat(huge.bitSize() / 5e9).isBetween(14.38, 16.1);
  }

  @Test
  void theSeedAndTheHashDecideTheBits() {
    List<Long> seeds = new ArrayList<>();
    Hash64 spy =
        (key, offset, length, seed) -> {
          seeds.add(seed);
          return length == 32 || length == 8 ? Filters.MURMUR3.hash(key, offset, length, seed) : 42;
        };
    GridFilter filter = GridFilter.builder(10, 1e-6).seed(7).hash("spy", spy).build();
    seeds.clear();
    filter.add("one key");
    assertThat(filter.mightContain("another key")).isTrue();
    assertThat(seeds).containsExactly(7L, 7L);
    assertThat(filter.hashId()).isEqualTo("spy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "murmurlab:1", "two words", "é"})
  void refusesAnIdThatAFileCouldNotTellApart(String id) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.builder(1, 0.1).hash(id, Filters.MURMUR3))
        .withMessageContaining('"' + id + '"');
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0.1, not 0",
    "-5, 0.1, not -5",
    "10, 0, not 0.0",
    "10, 1, not 1.0",
    "10, NaN, not NaN",
    "1000000, 1e-15, 64-bit hash",
    "20000000000, 0.001, 16 GiB",
    "1000000000000000000, 0.5, 16 GiB"
  })
  void refusesWhatItCannotDeliver(long capacity, double fpp, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GridFilter.create(capacity, fpp))
        .withMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"one key", "a batch", "a union"})
  void aThreadThatPollsSeesAnotherThreadsKey(String way) throws Exception {
    GridFilter filter = GridFilter.create(100, 0.001);
    GridFilter union = filter.emptyCopy();
    long[] keys = {1};
    boolean[] answers = new boolean[1];
    BooleanSupplier found =
        switch (way) {
          case "one key" -> () -> filter.mightContain(1);
          case "a batch" -> () -> filter.mightContainEach(keys, answers) > 0;
          default ->
              () -> {
                union.addAll(filter);
                return union.mightContain(1);
              };
        };
    Thread poller =
        new Thread(
            () -> {
              while (!found.getAsBoolean()) {
                // Empty, so that only the filter keeps the JIT from reading its bits once.
              }
            });
    poller.setDaemon(true);
    poller.start();
    Thread.sleep(200);
    filter.add(1);
    poller.join(30_000);
    assertThat(poller.isAlive()).isFalse();
  }
}
