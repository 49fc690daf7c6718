package dev.murmurlab.workbench.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.workbench.internal.timing.Rounds.Median;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoundsTest {
  private final Rounds<String> rounds = new Rounds<>();
  private final Random random = new Random(1);

  @Test
  void theIntervalOfAMedianCoversItsOrderStatistics() {
    // Binomial(201, 1/2) lies within 18.3 of its mean 99 times in 100.
    Median median = Median.of(IntStream.rangeClosed(1, 201).asDoubleStream().toArray());

    assertThat(median.value()).isEqualTo(101);
    assertThat(median.low()).isBetween(80.0, 82.7);
    assertThat(median.high()).isBetween(119.3, 122.0);
  }

  @Test
  void aPaceThatSlowsAllAlikeWidensNoInterval() {
    for (int i = 0; i < 41; i++) {
      double pace = 1 + random.nextDouble();
      rounds.add(Map.of("a", 10 * pace, "b", 11 * pace));
    }

    assertThat(rounds.time("a").high() / rounds.time("a").low()).isCloseTo(1, within(1e-9));
    assertThat(rounds.time("b").value() / rounds.time("a").value()).isCloseTo(1.1, within(1e-9));
    assertThat(rounds.ratio("b", "a").value()).isCloseTo(1.1, within(1e-9));
  }

  @Test
  void noiseOfEachLanesOwnShowsEvenInASmallField() {
    for (int i = 0; i < 41; i++) {
      rounds.add(Map.of("a", noisy(), "b", noisy(), "c", noisy()));
    }

    assertThat(rounds.time("a").high() / rounds.time("a").low()).isGreaterThan(1.15);
  }

  private double noisy() {
    return 10 + 10 * random.nextDouble();
  }
}
