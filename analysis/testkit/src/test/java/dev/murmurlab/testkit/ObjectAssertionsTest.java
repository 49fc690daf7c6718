package dev.murmurlab.testkit;

import static dev.murmurlab.testkit.HashAssertions.assertFits;
import static dev.murmurlab.testkit.HashAssertions.assertHashCodeFits;
import static dev.murmurlab.testkit.Hashes.SOUND;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.TableKind;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import org.junit.jupiter.api.Test;

class ObjectAssertionsTest {
  private static final BucketTable SMALL = BucketTable.hashMap(2048).as(TableKind.LINEAR);

  record Point(int x, int y) {
    int sound() {
      return (int) SOUND.hashLong((long) x << 32 | y, 0);
    }
  }

  record Order(String customer, long number) {}

  record Tag(String text) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Tag tag && tag.text.equalsIgnoreCase(text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  /** 31x + y runs from 0 to 31,968. */
  @Test
  void theMillionPointsOfAGridFailAndPassWithASoundHash() {
    List<Point> grid =
        IntStream.range(0, 1_000_000).mapToObj(i -> new Point(i / 1000, i % 1000)).toList();

    assertThatThrownBy(() -> assertHashCodeFits(grid))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "only 31,969 different hashes",
            "mean probe length: 16.",
            "Point[x=0, y=31] and Point[x=1, y=0] both hash to 31");
    assertFits(BucketTable.hashMapFor(grid.size()), grid, Point::sound);
  }

  /** The figures are from a simulation in another language. */
  @Test
  void ordersSuitAChainedTableAndNotALinearOne() {
    List<Order> orders =
        IntStream.range(0, 60_000).mapToObj(i -> new Order("customer-" + i % 100, i)).toList();
    BucketTable chained = BucketTable.hashMap(1 << 17);

    assertFits(chained, orders, Order::hashCode);
    assertThatThrownBy(() -> assertHashCodeFits(orders))
        .hasMessageContainingAll(
            "mean probe length: 1.094", "a miss 65.0", "in the longest run: Order[customer=");
    assertFits(
        chained.as(TableKind.LINEAR),
        orders,
        order -> (int) SOUND.hashLong(order.number(), order.customer().hashCode()));
  }

  @Test
  void drawnPointsThatCollideAreShrunk() {
    assertThatThrownBy(() -> assertFits(SMALL, points(), Point::hashCode))
        .isInstanceOf(AssertionError.class)
        .hasMessageFindingMatch("Point.x=\\d, y=\\d\\d?. and Point.x=\\d, y=\\d\\d?. both hash to");
  }

  @Example
  void aSoundHashOfDrawnPointsPassesInsideJqwikToo() {
    assertFits(SMALL, points(), Point::sound);
  }

  private static Arbitrary<Point> points() {
    Arbitrary<Integer> side = Arbitraries.integers().between(0, 999);
    return Combinators.combine(side, side).as(Point::new);
  }

  @Test
  void equalObjectsMustHashAlike() {
    Arbitrary<Tag> tags = Arbitraries.strings().alpha().ofMinLength(1).ofMaxLength(3).map(Tag::new);

    assertThatThrownBy(() -> assertFits(SMALL, tags, Tag::hashCode))
        .hasMessageMatching("Equal objects must hash alike, but Tag.text=.. has .*");
    assertThatThrownBy(() -> assertFits(SMALL, points(), System::identityHashCode))
        .hasMessageContaining("but Point[x=0, y=0] has");
    assertThatThrownBy(() -> assertHashCodeFits(List.of(new Tag("a"), new Tag("b"), new Tag("A"))))
        .hasMessageEndingWith("Tag[text=a] has 97 and Tag[text=A] has 65.");
    assertFits(
        SMALL,
        tags,
        tag -> (int) SOUND.hashLong(tag.text().toLowerCase(Locale.ROOT).hashCode(), 0));
  }

  @Test
  void aCollectionsRepeatsAreRows() {
    List<Point> rows =
        Stream.concat(
                IntStream.range(0, 500).mapToObj(i -> new Point(i, i)),
                Collections.nCopies(500, new Point(7, 7)).stream())
            .toList();

    assertThatThrownBy(() -> assertFits(BucketTable.of(8, Reduction.MOD), rows, Point::sound))
        .hasMessageContaining("the key Point[x=7, y=7] is in 501 rows");
  }

  @Test
  void aHashThatDoesNotRepeatFails() {
    AtomicInteger calls = new AtomicInteger();

    assertThatThrownBy(() -> assertFits(SMALL, List.of("a"), any -> calls.incrementAndGet()))
        .hasMessageStartingWith("The hash does not repeat");
  }

  @SuppressWarnings({"EqualsHashCode", "overrides"}) // That is its fault.
  static final class NoHash {
    final int value;

    NoHash(int value) {
      this.value = value;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof NoHash same && same.value == value;
    }
  }

  @Test
  void aClassWithEqualsAndNoHashCodeFails() {
    assertThatThrownBy(
            () -> assertHashCodeFits(IntStream.range(0, 5000).mapToObj(NoHash::new).toList()))
        .hasMessageContaining("NoHash overrides equals");
    assertThatThrownBy(
            () ->
                assertFits(
                    SMALL,
                    Arbitraries.randomValue(random -> new NoHash(random.nextInt())),
                    each -> 31 * each.hashCode()))
        .hasMessageStartingWith("Equal objects must hash alike");
  }

  @Test
  void equalObjectsFarApartInACollectionAreCompared() {
    List<Point> twice = IntStream.range(0, 10_000).mapToObj(i -> new Point(i % 5000, 0)).toList();
    assertThatThrownBy(
            () ->
                assertFits(
                    BucketTable.hashMap(8192), twice, each -> 31 * System.identityHashCode(each)))
        .hasMessageContaining("but Point[x=0, y=0] has");
  }
}
