package dev.murmurlab.workbench.internal.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.paper.contender.AuthorsFilter;
import dev.murmurlab.workbench.internal.paper.contender.FlatShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values were measured on the authors' C program, patgiri/robustBF at 3063979. */
class AuthorsFilterTest {
  private static final long COUNT = 10_000_000;
  private static final PrimeGrid GRID = PrimeGrid.of(479, 443);
  private static final Hash64 HASH = Catalogue.variant("robustbf").compile();

  @ParameterizedTest
  @CsvSource({"100000, 59, 31", "1000000, 157, 127", "10000000, 479, 443", "100000000, 1511, 1481"})
  void sizesItsGridAsTheProgramDoes(long count, int rows, int columns) {
    assertThat(AuthorsFilter.gridFor(FlatShape.sized(count, 0.001).slots()))
        .isEqualTo(PrimeGrid.of(rows, columns));
  }

  /**
   * Six primes lie below the side of 14, so the sides are P(3 + 3) and P(3 − 3), counted from 0.
   */
  @Test
  void theFewestKeysHaveAGrid() {
    assertThat(AuthorsFilter.gridFor(FlatShape.sized(2000, 0.001).slots()))
        .isEqualTo(PrimeGrid.of(17, 2));
  }

  @Test
  void thePapersKeysLeaveItAlmostEmpty() {
    AuthorsFilter filter = new AuthorsFilter(GRID, HASH);
    QuerySet.paperKeys(COUNT).addTo(filter);

    assertThat(QuerySet.paperKeys(COUNT).distinctHashes(filter)).isEqualTo(10_003);
    assertThat(filter.bitsSet()).isEqualTo(29_965);
    assertThat(filter.theory().bits()).isEqualTo(12_944_017);
    assertThat(AnswerTally.ask(filter, QuerySet.mixed(COUNT)).falsePositives()).isZero();
  }

  @Test
  void itCannotTellOddNumbersFromEvenOnes() {
    AuthorsFilter filter = new AuthorsFilter(GRID, HASH);
    QuerySet evenOdd = QuerySet.evenOdd(COUNT);
    evenOdd.added().addTo(filter);
    AnswerTally tally = AnswerTally.ask(filter, evenOdd);

    assertThat(tally.falsePositives()).isEqualTo(4_999_500);
    assertThat(tally.absent()).isEqualTo(5_000_000);
  }

  @Test
  void aSideOf61LeavesMostBitsOutOfReach() {
    AuthorsFilter filter = new AuthorsFilter(PrimeGrid.of(61, 67), Hash64.promoted());
    QuerySet.paperKeys(100_000).addTo(filter);

    assertThat(filter.bitsSet()).isEqualTo(4_087).isEqualTo(filter.theory().bits());
  }
}
