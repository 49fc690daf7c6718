package dev.murmurlab.workbench.internal.search.population;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.variants.Dimension;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EvolutionTest {
  private static final SpacePoints MIXED =
      new SpacePoints(
          List.of(
              new Dimension.Constant("m", 32, true),
              new Dimension.Range("r", 1, 31),
              new Dimension.Constant("k", 64, false),
              new Dimension.Choice("stage", List.of("a", "b", "c"))));
  private static final SpacePoints TWO_MULTIPLIERS =
      new SpacePoints(
          List.of(new Dimension.Constant("m", 32, true), new Dimension.Constant("n", 32, true)));

  @Property(seed = "1", tries = 500)
  void childrenStayInsideTheSpace(@ForAll long seed) {
    Random random = new Random(seed);
    List<ScoredPoint> parents =
        List.of(
            new ScoredPoint(MIXED.random(random), "", 0),
            new ScoredPoint(MIXED.random(random), "", 1));
    for (Evolution evolution :
        List.of(new NarrowEvolution(MIXED, 1, 1), new WideEvolution(MIXED))) {
      assertThat(MIXED.contains(evolution.child(parents, random))).isTrue();
    }
  }

  @Example
  void aNewcomerHasToBeatItsOwnFamilyAndThenTakesItsPlace() {
    ScoredPoint first = member(0x12345671L, 0x89abcde1L, 5);
    ScoredPoint stranger = member(0x12345673L, 0x89abcde3L, 9);
    Elite parents = new WideEvolution(TWO_MULTIPLIERS).parents(List.of(first, stranger));
    ScoredPoint otherTop = member(0xff345671L, 0x89abcde1L, 6);
    ScoredPoint negative = member(0x100000000L - 0x12345671L, 0x89abcde1L, 4);

    assertThat(parents.barFor(otherTop)).isEqualTo(5);
    parents.offer(otherTop);
    parents.offer(negative);

    assertThat(parents.members()).containsExactly(negative, stranger);
  }

  @Example
  void oneGoodConstantCannotFillThePool() {
    Elite parents = new WideEvolution(TWO_MULTIPLIERS).parents(List.of());
    for (int i = 10; i > 0; i--) {
      parents.offer(member(0x12345671L, 2 * i + 1, i));
    }

    assertThat(parents.members()).extracting(ScoredPoint::score).containsExactly(1.0, 2.0, 3.0);
  }

  @Example
  void ofEqualScoresTheEarliestTwoStay() {
    List<ScoredPoint> twins = List.of(member(1, 1, 7), member(3, 1, 7), member(5, 1, 7));
    Elite parents = new NarrowEvolution(TWO_MULTIPLIERS, 1, 1).parents(List.of());

    twins.forEach(parents::offer);

    assertThat(parents.members()).isEqualTo(twins.subList(0, 2));
  }

  private static ScoredPoint member(long m, long n, double score) {
    return new ScoredPoint(List.of(m, n), m + " " + n, score);
  }
}
