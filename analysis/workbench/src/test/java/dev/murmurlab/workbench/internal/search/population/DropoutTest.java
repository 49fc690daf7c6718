package dev.murmurlab.workbench.internal.search.population;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DropoutTest {
  @Test
  void onlyOneOfTheSameRoundThatIsAsCheapAndAsStrongDisplacesAnother() {
    List<Dropout> frontiers = new ArrayList<>();
    List.of(at(0, 20, 8), at(0, 10, 3), at(0, 15, 9), at(0, 16, 9), at(1, 30, 2))
        .forEach(each -> each.join(frontiers));

    assertThat(frontiers).containsExactly(at(0, 10, 3), at(0, 15, 9), at(1, 30, 2));
  }

  @Test
  void theFinalGetsAFewThatAreWellApartAndCheaperThanAnyThatPassed() {
    List<Dropout> frontier = IntStream.range(0, 40).mapToObj(i -> at(0, i, i / 2.0)).toList();

    assertThat(Dropout.spread(frontier, 20))
        .extracting(Dropout::strength)
        .containsExactly(0.0, 2.0, 4.0, 6.0, 8.0);
  }

  private static Dropout at(int round, double cost, double strength) {
    return new Dropout(round, new ScoredPoint(List.of(), "", cost), strength);
  }
}
