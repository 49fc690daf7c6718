package dev.murmurlab.filter;

import static dev.murmurlab.filter.Filters.edited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.internal.ribbon.HashList;
import dev.murmurlab.filter.internal.ribbon.RibbonSolver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stored form of a static filter, against a plain twin written from docs/filter-format.md. */
class StaticFormatTest {
  private static final byte[] VALID =
      Filters.bytesOf(Filters.withKeys(StaticFilter.builder(0.01), 0, 3000));

  @ParameterizedTest
  @CsvSource({"0, 0.001", "1, 0.001", "3000, 0.7", "3000, 0.05", "20000, 0.001", "3000, 1e-9"})
  void fixturesOpenAndAreBuiltAgainByteForByte(int keys, String rate) throws IOException {
    Path fixture = Path.of("test/resources/static-format-1", keys + "-at-" + rate + ".filter");
    StaticFilter opened = StaticFilter.readFrom(fixture, "murmur3", Filters.MURMUR3);
    HashList hashes = new HashList();
    LongStream.range(0, keys).forEach(key -> hashes.add(Filters.MURMUR3.hashLong(key, 42)));
    RibbonSolver.Solution solved = RibbonSolver.solve(hashes, Double.parseDouble(rate));
    assertThat(solved.shape()).isEqualTo(opened.state.header.geometry());
    assertThat(solved.words().buffer()).isEqualTo(opened.state.store.stored().iterator().next());
    assertThat(fixture).hasBinaryContent(Filters.bytesOf(opened));
    assertThat(opened.approximateCount()).isEqualTo(keys);
    assertThat(Filters.found(opened, 0, keys)).isEqualTo(keys);

    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(fixture)).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(file.getLong(0)).isEqualTo(0x0a0d_5344_4952_4789L);
    assertThat(file.limit()).isEqualTo(112 + 8 * file.getInt(12) + 4);
    for (long key = keys - 2000L; key < keys + 4000; key++) {
      assertThat(opened.mightContain(key))
          .isEqualTo(plainAnswer(file, Filters.MURMUR3.hashLong(key, 42)));
    }
  }

  private static boolean plainAnswer(ByteBuffer file, long hash) {
    LongBuffer words =
        file.slice(112, file.limit() - 116).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    int r = file.get(11);
    SplittableRandom splitMix = new SplittableRandom(hash);
    int at = file.get(10);
    for (int layer = 0; layer < file.get(10); layer++) {
      long blocks = words.get(layer);
      long cells = PrimeGrid.atLeast((blocks + 1) / 2).cells();
      long narrow = (blocks * file.getInt(16)) >> 31;
      long v = layer == 0 ? hash : splitMix.nextLong();
      int cell = (int) Long.remainderUnsigned(v, cells);
      int code = (int) (words.get(at + cell / 32) >>> (2 * (cell % 32))) & 3;
      at += (int) (cells + 31) / 32;
      if (v >>> 57 < new int[] {0, 18, 40, 128}[code]) {
        at += (int) ((blocks + 1) * (r + 1) - narrow);
        continue;
      }
      long start = ((128L * cell + (v >>> 57)) * ((blocks << 31) / cells)) >> 32;
      long coefficients = (hash * 0xd1342543de82ef95L) | 1;
      for (int column = 0; column < (start / 64 < narrow ? r : r + 1); column++) {
        long sum = (hash * 0x9e3779b97f4a7c15L) >>> (32 + 7 * column % 32);
        for (int i = 0; i < 64; i++) {
          long block = (start + i) / 64;
          long word = words.get((int) (at + block * r + Math.max(0, block - narrow) + column));
          sum += (coefficients >>> i) & (word >>> ((start + i) % 64)) & 1;
        }
        if (sum % 2 != 0) {
          return false;
        }
      }
      return true;
    }
    return false;
  }

  @Test
  void aFilterOfTheOtherKindIsNamed() throws IOException {
    byte[] grid = Filters.bytesOf(GridFilter.create(10, 0.1));
    assertThatThrownBy(() -> Filters.read(VALID))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining("is a StaticFilter, not a GridFilter");
    assertRefused(grid, "is a GridFilter, not a StaticFilter");
    assertThat(MembershipFilter.readFrom(new ByteArrayInputStream(VALID)))
        .isInstanceOf(StaticFilter.class);
  }

  @Test
  void eachKindOfBadFileIsNamed() {
    assertRefused(Arrays.copyOf(VALID, VALID.length - 1), "cut short");
    assertRefused(Filters.flipped(VALID, 13, 1), "header fails its checksum");
    assertRefused(Filters.flipped(VALID, 500, 1), "bits fail their checksum");
    assertRefused(edited(VALID, file -> file.putShort(8, (short) 3)), "newer release");
    assertRefused(edited(VALID, file -> file.put(11, (byte) 32)), "result bits");
    assertRefused(edited(VALID, file -> file.putLong(112, 99)), "layers do not fill");
    assertRefused(edited(VALID, file -> file.putLong(112, 0)), "start blocks");
    byte[] huge = edited(VALID, file -> file.putInt(12, 1 << 28));
    assertThat(Filters.allocatedBy(() -> assertRefused(huge, "cut short"))).isLessThan(8_000_000);
  }

  @Property(seed = "14", tries = 1000)
  void anyChangedByteOrCutIsRefused(
      @ForAll @IntRange(max = 1 << 20) int place,
      @ForAll @IntRange(max = 255) int flips,
      @ForAll boolean inHeader) {
    int at = place % (inHeader ? 112 : VALID.length);
    assertRefused(
        flips % 4 == 0 ? Arrays.copyOf(VALID, at) : Filters.flipped(VALID, at, flips), "filter");
  }

  /** Goes past the checksums, as a faulty writer would. */
  @Property(seed = "15", tries = 1000)
  void falseSizesAreRefusedOrHarmless(
      @ForAll @IntRange(max = 39) int place, @ForAll byte value, @ForAll boolean inHeader)
      throws IOException {
    byte[] bytes = edited(VALID, file -> file.put(inHeader ? 10 + place % 10 : 112 + place, value));
    long[] keys = new SplittableRandom(1).longs(3000).toArray();
    try {
      StaticFilter filter = StaticFilter.readFrom(new ByteArrayInputStream(bytes));
      assertThat(filter.mightContainEach(keys, new boolean[keys.length]))
          .isEqualTo(Arrays.stream(keys).filter(filter::mightContain).count());
    } catch (FilterFormatException e) {
      assertThat(e.getMessage()).contains("filter").doesNotContain("\n");
    }
  }

  private static void assertRefused(byte[] bytes, String message) {
    assertThatThrownBy(() -> StaticFilter.readFrom(new ByteArrayInputStream(bytes)))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining(message);
  }
}
