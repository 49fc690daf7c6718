package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.murmurlab.filter.Hash64;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HashSeedTest {
  private static final IdealHash IDEAL = new IdealHash();
  private static final Battery FIXED = Battery.of(Profile.QUICK).withHashSeed(0x2a);

  @Test
  void theHashIsCalledUnderNoOtherSeed() {
    TestedHash hash =
        TestedHash.of(
            (key, offset, length, seed) -> {
              if (seed != 0x2a) {
                throw new IllegalArgumentException("seed " + seed);
              }
              return Hash64.promoted().hash(key, offset, length, seed);
            });
    for (Judgement judgement : List.of(FIXED.run(hash), FIXED.glance(hash))) {
      assertThat(judgement.findings())
          .allMatch(finding -> finding.verdict() == Verdict.PASS)
          .noneMatch(
              finding -> finding.keys().contains("seed") || finding.measure().contains("seed"));
    }
  }

  @Test
  void aFaultUnderThatSeedAloneIsFound() {
    TestedHash hash =
        new TestedHash((k, o, n, s) -> IDEAL.hash(k, o, s == 0x2a ? n / 2 : n, s), 64, 32);
    Battery counters = FIXED.only(Set.of("collisions"), Set.of("counters", "seeds-many"));
    assertThat(counters.run(hash).failures())
        .singleElement()
        .satisfies(finding -> assertThat(finding.witness()).contains("under seed 0x2a "));
    assertThat(counters.withHashSeed(0x2b).run(hash).passed()).isTrue();
    assertThat(counters.withHashSeed(0x10000002aL).run(hash).passed()).isFalse();
  }

  @Test
  void seedChecksAloneAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FIXED.only(Set.of(), Set.of("seeds-many")).run(TestedHash.of(IDEAL)))
        .withMessageContainingAll("seeds-many", "seed is fixed");
  }
}
