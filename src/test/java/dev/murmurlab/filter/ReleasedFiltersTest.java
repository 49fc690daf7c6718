package dev.murmurlab.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Filters, and their false positives, as earlier releases gave them. Never write them again. Those
 * under dbcb1de hold the numbers below 1000; its command line built all but those named "own".
 */
class ReleasedFiltersTest {
  private static final int KEYS = 1000;

  static Stream<Arguments> filters() {
    return Stream.of(
        Arguments.of(Layout.BLOCKED, 0, List.of(), List.of(1949)),
        Arguments.of(
            Layout.SCATTERED,
            42,
            List.of(1210, 1227, 1258, 1259, 1457, 1652, 1724, 1779, 1789, 1873, 1910, 1946),
            List.of(1313, 1331, 1350, 1412, 1442, 1444, 1481, 1492, 1787, 1800, 1918)));
  }

  @ParameterizedTest
  @MethodSource("filters")
  void aSavedFilterGivesTheSameAnswers(
      Layout layout, long seed, List<Integer> falseNumbers, List<Integer> falseTexts)
      throws IOException {
    GridFilter saved = GridFilter.readFrom(file(layout));

    assertThat(saved.seed()).isEqualTo(seed);
    assertThat(IntStream.range(0, KEYS))
        .allMatch(i -> saved.mightContain((long) i))
        .allMatch(i -> saved.mightContain(text(i)))
        .allMatch(i -> saved.mightContain(bytes(i)));
    assertThat(IntStream.range(KEYS, 2 * KEYS).filter(i -> saved.mightContain((long) i)))
        .isEqualTo(falseNumbers);
    assertThat(IntStream.range(KEYS, 2 * KEYS).filter(i -> saved.mightContain(text(i))))
        .isEqualTo(falseTexts);
  }

  /** Programs unite new filters with saved ones, so the same settings must give the same shape. */
  @ParameterizedTest
  @MethodSource("filters")
  void aNewFilterHasTheSameBytes(Layout layout, long seed) {
    GridFilter built = GridFilter.builder(3 * KEYS, 0.01).layout(layout).hash(1).seed(seed).build();
    for (int i = 0; i < KEYS; i++) {
      built.add((long) i);
      built.add(text(i));
      built.add(bytes(i));
    }

    assertThat(file(layout)).hasBinaryContent(Filters.bytesOf(built));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/dbcb1de/answers.tsv", delimiter = '\t', numLinesToSkip = 1)
  void everyStoredFormAnswersAsBeforeAndUnitesWithItsEmptyCopy(String name, String falsePositives)
      throws Exception {
    Path file = Path.of("test/resources/dbcb1de", name);
    List<Object> forms =
        new ArrayList<>(List.of(MembershipFilter.map(file, "mine", Filters.MURMUR3)));
    if (name.contains("long") || name.contains("own")) {
      forms.add(
          SerializationTest.deserialized(
              Files.readAllBytes(file.resolveSibling(name.replace(".filter", ".ser")))));
      forms.add(
          SerializationTest.fromKryo(
              Files.readAllBytes(file.resolveSibling(name.replace(".filter", ".kryo")))));
    }
    for (Object form : forms) {
      MembershipFilter filter = (MembershipFilter) form;
      IntPredicate found =
          n ->
              name.contains("text")
                  ? filter.mightContain(Integer.toString(n))
                  : name.contains("hex")
                      ? filter.mightContain(new byte[] {(byte) (n >> 8), (byte) n})
                      : filter.mightContain(n);
      assertThat(IntStream.range(0, KEYS).allMatch(found)).isTrue();
      assertThat(IntStream.range(KEYS, 4 * KEYS).filter(found).mapToObj(Integer::toString))
          .containsExactly(falsePositives.split(" ", -1));
      assertThat(filter.keyNotation()).isEmpty();
      assertThat(file).hasBinaryContent(Filters.bytesOf(filter));
      if (filter instanceof GridFilter grid) {
        GridFilter union = grid.emptyCopy();
        union.addAll(grid);
        assertThat(file).hasBinaryContent(Filters.bytesOf(union));
      }
    }
  }

  @Test
  void aUsersHashThatWasNotMixedDoesNotUniteWithOneThatIs() throws IOException {
    GridFilter old =
        GridFilter.readFrom(
            Path.of("test/resources/dbcb1de/grid-own.filter"), "mine", Filters.MURMUR3);
    GridFilter mixed = GridFilter.builder(KEYS, 0.01).seed(0).hash("mine", Filters.MURMUR3).build();

    assertThatThrownBy(() -> mixed.addAll(old)).hasMessageContaining("format version: 2 and 1");
  }

  private static Path file(Layout layout) {
    return Path.of("test/resources/format-1", "hash-1-" + layout + ".filter");
  }

  private static String text(int number) {
    return "clé " + number;
  }

  private static byte[] bytes(int number) {
    byte[] key = new byte[number % 70];
    new Random(number).nextBytes(key);
    return key;
  }
}
