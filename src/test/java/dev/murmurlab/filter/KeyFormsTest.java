package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Every form of key is its bytes, in both kinds of filter. */
@SuppressWarnings("UnnecessaryStringBuilder") // It is a form of key.
class KeyFormsTest {
  private static final UUID ID = UUID.fromString("00112233-4455-6677-8899-aabbccddeeff");

  /** Arrays of chars bring lone surrogates, and the end of each length of UTF-8 is added. */
  @Property(seed = "12", tries = 300)
  void aTextIsWhatTheJdkEncodes(@ForAll char[] chars, @ForAll boolean edges) {
    String text =
        new String(chars)
            + (edges
                ? "\177\200\u07ff\u0800\uffff\ud800\udc00\udbff\udfff\udc00\ud800x\ud800"
                : "");
    for (CharSequence form : List.of(text, new StringBuilder(text), CharBuffer.wrap(text))) {
      assertIs(text.getBytes(UTF_8), f -> f.add(form), b -> b.add(form), f -> f.mightContain(form));
    }
  }

  @Test
  void textsOfEveryLengthAndPastWhatAThreadKeeps() {
    for (int length : new int[] {0, 1, 85, 86, 510, 511, 512, 5000, 3 << 20, 2}) {
      for (String end : List.of("", "é", "😀", "\ud800😀")) {
        String text = "x".repeat(length) + end;
        assertIs(
            text.getBytes(UTF_8), f -> f.add(text), b -> b.add(text), f -> f.mightContain(text));
      }
    }
  }

  @Test
  void aUuidIsTheBytesThatItPrints() {
    byte[] printed = HexFormat.of().parseHex(ID.toString().replace("-", ""));
    assertIs(printed, f -> f.add(ID), b -> b.add(ID), f -> f.mightContain(ID));
  }

  @Test
  void aBufferIsItsRemainingBytes() {
    byte[] bytes = "..[the key].".getBytes(UTF_8);
    ByteBuffer heap = ByteBuffer.wrap(bytes);
    for (ByteBuffer whole :
        List.of(heap, heap.asReadOnlyBuffer(), ByteBuffer.allocateDirect(12).put(bytes))) {
      ByteBuffer key = whole.slice(2, 9).position(1).limit(8);
      assertIs(
          "the key".getBytes(UTF_8), f -> f.add(key), b -> b.add(key), f -> f.mightContain(key));
      assertThat(key.remaining()).isEqualTo(7);
    }
  }

  @Test
  void anObjectIsItsPartsEndToEnd() {
    KeyFunnel<byte[]> funnel =
        (bytes, sink) ->
            sink.putByte((byte) 1)
                .putInt(2)
                .putLong(-3)
                .putString("é")
                .putBytes(bytes)
                .putBytes(bytes, 1, 1);
    byte[] key = {4, 5};
    assertIs(
        HexFormat.of().parseHex("0102000000fdffffffffffffffc3a9040505"),
        f -> f.addObject(key, funnel),
        b -> b.addObject(key, funnel),
        f -> f.mightContainObject(key, funnel));
  }

  @Test
  void aFunnelThatThrowsLeavesNothingBehind() {
    GridFilter filter = GridFilter.create(10, 1e-9);
    assertThatThrownBy(
            () -> filter.addObject(1, (key, sink) -> sink.putInt(key).putBytes(new byte[1], 1, 1)))
        .isInstanceOf(IndexOutOfBoundsException.class);
    filter.add("key");
    assertThat(filter.mightContain("key".getBytes(UTF_8))).isTrue();
  }

  @Test
  void aHashOrFunnelMayCallAnotherFilter() {
    GridFilter other = GridFilter.create(1000, 0.01);
    String[] noise = IntStream.range(0, 300).mapToObj(n -> "noise " + n).toArray(String[]::new);
    Hash64 meddling =
        (key, offset, length, seed) -> {
          // Not the many keys that measure its width.
          if (length < Long.BYTES || (length == Long.BYTES && key[offset + 7] == -1)) {
            other.addAll(noise);
            other.mightContainEach(noise, new boolean[noise.length]);
          }
          return Filters.MURMUR3.hash(key, offset, length, seed);
        };
    long[] longs = LongStream.range(-300, 0).toArray();
    String[] texts = Arrays.stream(longs).mapToObj(Long::toString).toArray(String[]::new);
    GridFilter filter = GridFilter.builder(601, 1e-6).hash("h", meddling).build();
    GridFilter plain = GridFilter.builder(601, 1e-6).hash("h", Filters.MURMUR3).build();
    for (GridFilter each : List.of(filter, plain)) {
      each.addAll(longs);
      each.addAll(texts);
    }
    filter.addObject(
        "b",
        (key, sink) -> {
          sink.putString("a");
          other.add(key);
        });
    plain.add("a");
    assertThat(Filters.bytesOf(filter)).isEqualTo(Filters.bytesOf(plain));
    assertThat(filter.mightContainEach(longs, new boolean[300])).isEqualTo(300);
    StaticFilter fixed = StaticFilter.builder(1e-6).hash("h", meddling).addAll(texts).build();
    assertThat(fixed.mightContainEach(texts, new boolean[300])).isEqualTo(300);
  }

  private static void assertIs(
      byte[] bytes,
      Consumer<GridFilter> addToGrid,
      Consumer<StaticFilter.Builder> addToStatic,
      Predicate<MembershipFilter> query) {
    GridFilter grid = GridFilter.create(1, 0.001);
    StaticFilter.Builder builder = StaticFilter.builder(1e-9);
    assertThat(query.test(grid)).isFalse();
    addToGrid.accept(grid);
    addToStatic.accept(builder);
    for (MembershipFilter filter : List.of(grid, builder.build())) {
      assertThat(filter.mightContain(bytes)).isTrue();
      assertThat(query.test(filter)).isTrue();
    }
  }
}
