package dev.murmurlab.battery.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FitJudgeTest {
  /** The limits are three deviations above what exact p-values would give. */
  @ParameterizedTest
  @MethodSource("dev.murmurlab.battery.internal.fit.IdealPlacements#regimes")
  void anIdealHashReachesEachLevelNoMoreOftenThanItSays(IdealPlacements regime) {
    int[] tally = regime.tally(200);

    assertThat(tally[0]).isLessThan(33);
    assertThat(tally[1]).isLessThan(7);
    assertThat(tally[3]).isLessThan(2);
  }
}
