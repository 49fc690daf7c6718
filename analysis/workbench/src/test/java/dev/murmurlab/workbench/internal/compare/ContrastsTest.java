package dev.murmurlab.workbench.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContrastsTest {
  @ParameterizedTest
  @CsvSource({"1.0, 0, 0, 1", "1.08, 0, 0, 1", "1.2, 1, 0, 0", "0.8, 0, 1, 0"})
  void timesOfTwoRunsGoByTheirRatiosAndNotByNanoseconds(
      double ratio, int worse, int better, int same) {
    Contrasts found = new Contrasts("a", "b");

    found.ratios("keys", time(5, 0.01, 1), time(50, 0.01, ratio));

    assertThat(found.done())
        .extracting(Contrast::worse, Contrast::better, Contrast::same)
        .containsExactly(worse, better, same);
  }

  @Test
  void aNoisyTimeIsNotCalledTheSame() {
    Contrasts found = new Contrasts("a", "b");

    found.ratios("keys", time(5, 0.01, 1), time(5, 0.5, 1));

    assertThat(found.done().outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(found.done().leftOut()).singleElement().asString().contains("too noisy");
  }

  private static Timing time(double nanos, double spread, double ratio) {
    return new Timing(
        nanos,
        nanos * (1 - spread),
        nanos * (1 + spread),
        null,
        null,
        Lengths.SHORT,
        new Timing.Ratio("r", ratio, 0.95 * ratio, 1.05 * ratio));
  }
}
