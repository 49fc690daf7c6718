package dev.murmurlab.workbench.internal.promotion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.candidate.Promoted;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What ships is what was measured. */
class PromotedSourceTest {
  private final FilterSource source = new FilterSource(Path.of("../.."));

  @Test
  void eachPromotedClassIsWhatItsDefinitionEmits() {
    for (int number = 1; number <= Promoted.latest(); number++) {
      assertThat(source.classFile(number))
          .hasContent(FilterSource.classText(number, Promoted.variant(number)));
    }
    assertThat(source.indexFile()).hasContent(FilterSource.indexText(Promoted.latest()));
  }
}
