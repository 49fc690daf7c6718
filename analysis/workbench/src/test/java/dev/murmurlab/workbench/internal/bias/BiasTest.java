package dev.murmurlab.workbench.internal.bias;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.variants.Mixer;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The exact figures are those that Chris Wellons's hash-prospector publishes. */
class BiasTest {
  private static final Mixer FMIX32 = Mixer.parse("fmix32");
  private static final double FMIX32_BIAS = 0.2639854328181829;

  @Test
  void exactBiasIsThePublishedOne() {
    assertThat(ExactBias.of(FMIX32, Runtime.getRuntime().availableProcessors()))
        .isCloseTo(FMIX32_BIAS, within(1e-13));
  }

  @Test
  void exactBiasRefusesWhatItCannotDo() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ExactBias.of(Mixer.parse("fmix64"), 1))
        .withMessageContaining("64 bits");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ExactBias.of(FMIX32, 0))
        .withMessageContaining("at least 1, not 0");
  }

  @Test
  void estimatesSeeABiasFarBelowTheirNoiseFloor() {
    List<BiasEstimate> estimates =
        LongStream.range(0, 40)
            .mapToObj(seed -> SampledBias.estimate(FMIX32, 1 << 21, seed))
            .toList();

    assertThat(estimates)
        .allSatisfy(
            e ->
                assertThat(e.noiseFloor())
                    .isCloseTo(1000 / Math.sqrt(1 << 21), withinPercentage(5)));
    assertThat(estimates.stream().mapToDouble(BiasEstimate::bias).average().orElseThrow())
        .isCloseTo(FMIX32_BIAS, withinPercentage(10));
    assertThat(estimates)
        .filteredOn(e -> e.low() <= FMIX32_BIAS && FMIX32_BIAS <= e.high())
        .hasSizeGreaterThanOrEqualTo(36);
    assertThat(estimates).allSatisfy(e -> assertThat(e.high()).isLessThan(0.5));
  }

  @Test
  void aLinearMixerHasTheLargestBias() {
    assertThat(SampledBias.estimate(Mixer.parse("xorr:40,rot:3"), 1, 0))
        .isEqualTo(new BiasEstimate(1000, 1000, 1000, 0, 2048));
  }

  @Test
  void aStrongWideMixerCannotBeToldFromNoise() {
    BiasEstimate estimate = SampledBias.estimate(Mixer.parse("mx3"), 1 << 18, 5);

    assertThat(estimate.low()).isZero();
    assertThat(estimate.high()).isLessThan(estimate.noiseFloor() / 2);
  }

  @Test
  void theSeedAloneDecidesTheSample() {
    BiasEstimate estimate = SampledBias.estimate(FMIX32, 100_000, 1);

    assertThat(estimate.samples()).isEqualTo(131_072);
    assertThat(SampledBias.estimate(FMIX32, 100_000, 1)).isEqualTo(estimate);
    assertThat(SampledBias.estimate(FMIX32, 100_000, 2)).isNotEqualTo(estimate);
  }
}
