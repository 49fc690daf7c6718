package dev.murmurlab.filter;

import static dev.murmurlab.filter.Filters.edited;
import static dev.murmurlab.filter.Filters.flipped;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterFileTest {
  private static final byte[] VALID =
      Filters.bytesOf(Filters.withKeys(GridFilter.builder(2000, 0.01), 0, 2000));

  @TempDir Path folder;

  /** The fixtures use a hash of their own, so a promotion leaves them valid. */
  @ParameterizedTest
  @CsvSource({
    "BLOCKED, 0.05, 4",
    "BLOCKED, 0.001, 8",
    "BLOCKED, 0.00005, 12",
    "BLOCKED, 0.000001, 16",
    "SCATTERED, 0.001, 9"
  })
  void fixturesOpenAndAreWrittenAgainByteForByte(Layout layout, double fpp, int probes)
      throws IOException {
    Path fixture = Path.of("test/resources/format-1", layout + "-" + probes + ".filter");
    GridFilter opened = GridFilter.readFrom(fixture, "murmur3", Filters.MURMUR3);
    GridFilter built = opened.emptyCopy();
    LongStream.range(0, 3000).forEach(built::add);
    assertThat(GridFilter.builder(3000, fpp).layout(layout).bitSize()).isEqualTo(opened.bitSize());
    assertThat(opened.probes()).isEqualTo(probes);
    assertThat(Filters.found(opened, 0, 3000)).isEqualTo(3000);
    assertThat(fixture)
        .hasBinaryContent(Filters.bytesOf(built))
        .hasBinaryContent(Filters.bytesOf(opened));
  }

  /** Version 2 puts a key where version 1 does under the mix that the docs give. */
  @Test
  void version2MixesAUsersHash() throws IOException {
    byte[] built =
        Filters.bytesOf(
            Filters.withKeys(
                GridFilter.builder(1000, 0.01).hash("murmur3", Filters.MURMUR3), 0, 1000));
    Path fixture = Filters.fixture(Path.of("test/resources/format-2/grid.filter"), built);
    assertThat(fixture).hasBinaryContent(built);
    byte[] version1 = edited(built, file -> file.put(8, (byte) 1).put(35, (byte) 0));

    assertThat(Filters.found(GridFilter.readFrom(fixture, "murmur3", Filters.MURMUR3), 0, 1000))
        .isEqualTo(1000);
    assertThat(
            Filters.found(
                MembershipFilter.wrap(ByteBuffer.wrap(version1), "murmur3", Filters.MIXED_MURMUR3),
                0,
                1000))
        .isEqualTo(1000);
  }

  @Test
  void theKeysNotationTakesOneByteOfPaddingAndOutlivesASave() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Filters.read(VALID).writeTo(out, KeyNotation.LONG);
    GridFilter longs = Filters.read(out.toByteArray());
    GridFilter texts = Filters.read(edited(VALID, file -> file.put(107, (byte) 1)));

    assertThat(Filters.bytesOf(longs.copy()))
        .isEqualTo(edited(VALID, file -> file.put(107, (byte) 3)));
    assertThat(longs.keyNotation()).contains(KeyNotation.LONG);
    assertThat(Filters.read(VALID).keyNotation()).isEmpty();
    longs.addAll(Filters.read(VALID));
    assertThatThrownBy(() -> longs.addAll(texts)).hasMessageContaining("notation: LONG and TEXT");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void savingOverAMappedFileKeepsItsKeysLinksAndPermissions() throws IOException {
    Path file = folder.resolve("seen.filter");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
    Filters.read(VALID).writeTo(link);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    MembershipFilter mapped = MembershipFilter.map(file);

    mapped.writeTo(file);
    assertThat(file).hasBinaryContent(VALID);
    GridFilter.create(10, 0.1).writeTo(link);

    assertThat(Filters.found(mapped, 0, 2000)).isEqualTo(2000);
    assertThat(GridFilter.readFrom(file).capacity()).isEqualTo(10);
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThatThrownBy(() -> mapped.writeTo(folder)).hasMessageContaining("only a regular file");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("seen.filter", "link");
  }

  @Test
  void writingFixturesReplacesNone() throws IOException {
    Path file = folder.resolve("format-9/new.filter");
    assertThat(Filters.fixture(file, VALID, /* write= */ false)).doesNotExist();
    assertThat(Filters.fixture(file, VALID, /* write= */ true)).hasBinaryContent(VALID);
    assertThat(Filters.fixture(file, new byte[1], /* write= */ true)).hasBinaryContent(VALID);
  }

  @Test
  void aFolderIsNamed() {
    String message = folder + ": is a folder, not a filter file";
    assertThatThrownBy(() -> GridFilter.readFrom(folder)).hasMessage(message);
    assertThatThrownBy(() -> StaticFilter.readFrom(folder)).hasMessage(message);
    assertThatThrownBy(() -> MembershipFilter.map(folder)).hasMessage(message);
  }

  @Test
  void theFieldsAreWhereTheDocsDrawThem() {
    GridFilter filter =
        GridFilter.builder(5, 0.25)
            .layout(Layout.SCATTERED)
            .seed(-2)
            .hash("mine", Filters.MURMUR3)
            .build();
    ByteBuffer file = ByteBuffer.wrap(Filters.bytesOf(filter)).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(file.getLong(0)).isEqualTo(0x0a0d_4244_4952_4789L);
    assertThat(
            new long[] {
              file.getShort(8),
              file.get(10),
              file.get(11),
              file.getInt(12),
              file.getInt(16),
              file.getLong(20),
              file.getLong(28),
              file.getLong(44),
              file.limit()
            })
        .containsExactly(2, 2, 2, 17, 2, -2, 5 + (64L << 56), 0x656e696d, 112 + 34 * 8 + 4);
    assertThat(file.getDouble(36)).isEqualTo(0.25);
  }

  @Test
  void aFileOpensUnderThePromotedHashThatItNames() throws IOException {
    for (int number = 1; number <= GridHashes.LATEST; number++) {
      byte[] unmixed =
          edited(
              Filters.bytesOf(GridFilter.create(500, 0.001)),
              file -> file.put(44, Arrays.copyOf(new byte[] {'x'}, 64)));
      GridFilter old =
          GridFilter.readFrom(new ByteArrayInputStream(unmixed), "x", GridHashes.numbered(number));
      LongStream.range(0, 500).forEach(old::add);
      String id = "murmurlab:" + number;
      GridFilter opened =
          Filters.read(edited(Filters.bytesOf(old), file -> file.put(44, id.getBytes(US_ASCII))));
      assertThat(opened.hashId()).isEqualTo(id);
      assertThat(Filters.found(opened, 0, 500)).isEqualTo(500);
    }
  }

  @Test
  void filtersFollowOneAnotherInAStream() throws IOException {
    byte[] large = Filters.bytesOf(Filters.withKeys(GridFilter.builder(600_000, 0.001), 0, 50_000));
    InputStream in =
        new ByteArrayInputStream(
            ByteBuffer.allocate(large.length + VALID.length).put(large).put(VALID).array());
    assertThat(Filters.bytesOf(GridFilter.readFrom(in))).isEqualTo(large);
    assertThat(Filters.bytesOf(GridFilter.readFrom(in))).isEqualTo(VALID);
    assertThat(in.read()).isEqualTo(-1);
  }

  @Test
  void readingAndWritingMakeNoSecondCopy() throws IOException {
    GridFilter filter = GridFilter.create(10_000_000, 0.001);
    byte[] bytes = Filters.bytesOf(filter);
    Path file = Files.write(folder.resolve("large.filter"), bytes);
    assertThat(allocatedBy(() -> filter.writeTo(OutputStream.nullOutputStream())))
        .isLessThan(0.02 * bytes.length);
    assertThat(allocatedBy(() -> GridFilter.readFrom(file))).isLessThan(1.05 * bytes.length);
    assertThat(allocatedBy(() -> Filters.read(bytes))).isLessThan(1.15 * bytes.length);
  }

  @Test
  void aCustomHashMustBeGivenUnderItsId() throws IOException {
    byte[] bytes =
        Filters.bytesOf(
            Filters.withKeys(GridFilter.builder(9, 0.01).hash("mine", Filters.MURMUR3), 0, 9));
    assertRefused(bytes, "custom hash \"mine\"");
    assertThatThrownBy(
            () -> GridFilter.readFrom(new ByteArrayInputStream(bytes), "other", Filters.MURMUR3))
        .hasMessageContaining("\"mine\"");
    assertThat(
            Filters.found(
                GridFilter.readFrom(new ByteArrayInputStream(bytes), "mine", Filters.MURMUR3),
                0,
                9))
        .isEqualTo(9);
  }

  @Test
  void eachKindOfBadFileIsNamed() throws IOException {
    assertRefused(new byte[0], "empty");
    assertRefused("apple\nbanana\n".getBytes(UTF_8), "not a Murmurlab filter");
    assertRefused(Arrays.copyOf(VALID, 50), "cut short");
    assertRefused(Arrays.copyOf(VALID, VALID.length - 1), "cut short");
    assertRefused(flipped(VALID, 21, 1), "header fails its checksum");
    assertRefused(flipped(VALID, 500, 1), "bits fail their checksum");
    assertRefused(edited(VALID, file -> file.putShort(8, (short) 5)), "newer release");
    assertRefused(
        edited(VALID, file -> file.put(44, "murmurlab:9999".getBytes(US_ASCII))), "newer release");
    assertRefused(edited(VALID, file -> file.put(10, (byte) 3)), "layout");
    assertRefused(edited(VALID, file -> file.put(11, (byte) 0)), "probes");
    assertRefused(edited(VALID, file -> file.putInt(12, 100)), "primes");
    Path longer = Files.write(folder.resolve("longer"), Arrays.copyOf(VALID, VALID.length + 1));
    assertThatThrownBy(() -> GridFilter.readFrom(longer)).hasMessageContaining("damaged");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNamedPipeHoldsOneFilterAndNothingElse() throws Exception {
    assertThat(Filters.bytesOf(readThroughPipe("one", VALID))).isEqualTo(VALID);
    byte[] two = ByteBuffer.allocate(2 * VALID.length).put(VALID).put(VALID).array();
    assertThatThrownBy(() -> readThroughPipe("two", two))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining("more bytes follow");
  }

  private GridFilter readThroughPipe(String name, byte[] bytes) throws Exception {
    Path pipe = folder.resolve(name);
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    new Thread(new FutureTask<>(() -> Files.write(pipe, bytes))).start();
    return GridFilter.readFrom(pipe);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 300_000})
  void aHeaderThatClaimsTwoGibibytesAllocatesNone(int bodyBytes) throws IOException {
    byte[] header =
        edited(VALID, file -> file.put(10, (byte) 2).putInt(12, 16_417).putInt(16, 16_361));
    byte[] bytes = Arrays.copyOf(header, 112 + bodyBytes);
    assertThat(allocatedBy(() -> assertRefused(bytes, "cut short"))).isLessThan(8e6);
  }

  @Property(seed = "10", tries = 2000)
  void anyChangedByteOrCutIsRefused(
      @ForAll @IntRange(max = 1 << 20) int place,
      @ForAll @IntRange(max = 255) int flips,
      @ForAll boolean inHeader) {
    int at = place % (inHeader ? 112 : VALID.length);
    byte[] bytes = flips % 4 == 0 ? Arrays.copyOf(VALID, at) : flipped(VALID, at, flips);
    assertThatThrownBy(() -> Filters.read(bytes)).isInstanceOf(FilterFormatException.class);
  }

  /** Goes past the header's checksum, as a faulty writer would. */
  @Property(seed = "11", tries = 2000)
  void aFalseHeaderIsRefusedOrHarmless(
      @ForAll @IntRange(min = 8, max = 56) int at, @ForAll int value, @ForAll boolean oneByte) {
    byte[] bytes =
        edited(
            VALID,
            file -> {
              if (oneByte) {
                file.put(at, (byte) value);
              } else {
                file.putInt(at, value);
              }
            });
    double allocated =
        allocatedBy(
            () -> {
              try {
                GridFilter filter = Filters.read(bytes);
                filter.add(1);
                assertThat(filter.mightContain(1)).isTrue();
              } catch (FilterFormatException e) {
                assertThat(e.getMessage()).contains("filter").doesNotContain("\n");
              }
            });
    assertThat(allocated).isLessThan(8e6);
  }

  private void assertRefused(byte[] bytes, String message) throws IOException {
    Path file = Files.write(folder.resolve("bad.filter"), bytes);
    assertThatThrownBy(() -> Filters.read(bytes))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining(message);
    assertThatThrownBy(() -> MembershipFilter.wrap(ByteBuffer.wrap(bytes)))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining(message);
    assertThatThrownBy(() -> GridFilter.readFrom(file))
        .isInstanceOf(FilterFormatException.class)
        .hasMessageContaining(message);
  }

  private interface Io {
    void run() throws IOException;
  }

  private static double allocatedBy(Io action) {
    return (double)
        Filters.allocatedBy(
            () -> {
              try {
                action.run();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }
}
