package dev.murmurlab.workbench.internal.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  private static final Candidates CANDIDATES = new Candidates(HashSettings.NONE);

  @Test
  void noTwoBuiltInHashesShareAName() {
    assertThat(Candidates.names()).doesNotHaveDuplicates();
  }

  @Test
  void callingAVariantDoesNotSearchItForCollisions() throws IOException {
    Candidate variant = CANDIDATES.resolve("murmur64a");
    try (HashCalls calls = new HashCalls(variant)) {
      assertThat(calls.hexLines(List.of(new byte[0]), 0)).startsWith("0".repeat(16));
    }

    assertThat(variant.lazyDefinition()).extracting("definition").isNull();
    assertThat(variant.definition().seedIndependentCollision()).hasSize(2);
  }
}
