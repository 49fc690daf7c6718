package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import dev.murmurlab.workbench.internal.results.PaperRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperCommandTest {
  @TempDir static Path folder;
  private static Run run;
  private static PaperResults paper;

  @BeforeAll
  static void runOnce() throws IOException {
    run = Run.of("paper", "--count", "100000", "--out", folder);
    assertThat(run.status()).as(run.err()).isZero();
    paper = ((PaperRun) RunFolder.read(folder)).paper();
  }

  @Test
  void printsAndStoresTheAuthorsCounts() {
    // A key of 4 to 6 digits is hashed by its length alone: 1,000 short keys and two lengths.
    assertThat(paper.authors().distinctHashes()).isEqualTo(1_002);
    assertThat(paper.authors().evenOddFalsePositives()).isEqualTo(49_500);
    assertThat(run.out()).contains("59 × 31", "49,500 (of 50,000", "under 6e-5");
  }

  @Test
  void filtersOnThePromotedHashFollowTheory() {
    assertThat(paper.filters()).hasSize(7);
    assertThat(paper.filters().get(6).bitsPerKey()).isBetween(9.97, 10.1);
    for (Filter filter : paper.filters().subList(1, 7)) {
      assertThat(filter.bitsSet()).isCloseTo(filter.expectedBitsSet(), withinPercentage(0.5));
      assertThat(filter.answers()).hasSize(6).allMatch(answers -> answers.falseNegatives() == 0);
      for (Answers answers : filter.answers().subList(1, 6)) {
        double expected = answers.expectedRate() * answers.rate().queries();
        assertThat((double) answers.falsePositives())
            .as("%s on %s", filter.name(), answers.querySet())
            .isCloseTo(expected, within(5 * Math.sqrt(expected) + 3));
      }
    }
    assertThat(paper.removal().falseNegatives()).isZero();
    assertThat(paper.removal().rate().hits()).isLessThan(5);
  }

  @Test
  void thePapersSetsChooseAHashThatIgnoresInput() {
    assertThat(paper.strides())
        .filteredOn(Stride::passesSanity)
        .extracting(Stride::stride)
        .containsExactly(3, 4);
    assertThat(paper.strides())
        .filteredOn(stride -> stride.variant().equals(paper.strideChosenByPaperSets()))
        .singleElement()
        .matches(stride -> !stride.passesSanity() && !stride.passesBattery());
  }

  @Test
  void aCountOutOfRangeIsRefusedBeforeAFolderIsMade() {
    Run refused = Run.of("paper", "--count", "1000", "--out", folder.resolve("unused"));

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).hasLineCount(1).contains("2,000 to 100,000,000 keys, not 1,000");
    assertThat(folder.resolve("unused")).doesNotExist();
  }
}
