package dev.murmurlab.workbench.internal.promotion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.candidate.Promoted;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * What ships is what was measured. A promoted class and its definition are held to the same
 * vectors, here and in the filter's tests, and not to each other's text: the emitter may change.
 */
class PromotedSourceTest {
  private final FilterSource source = new FilterSource(Path.of("../.."));

  @Test
  void eachDefinitionGivesTheVectorsOfItsClass() {
    for (int number = 1; number <= Promoted.latest(); number++) {
      assertThat(source.vectorFile(number))
          .hasContent(FilterSource.vectorsText(Promoted.variant(number)));
    }
    assertThat(source.indexFile()).hasContent(FilterSource.indexText(Promoted.latest()));
  }
}
