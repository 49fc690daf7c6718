package dev.murmurlab.workbench.internal.bias.spectrum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PredictedBiasTest {
  /** The exact figures are those that the mixers' authors and hash-prospector published. */
  @ParameterizedTest
  @CsvSource({
    "16 85ebca6b 13 c2b2ae35 16, 0.263985",
    "16 7feb352d 15 846ca68b 16, 0.173534",
    "16 21f0aaad 15 735a2d97 15, 0.107043",
    "16 4b0332d3 15 549a3597 15, 0.098730"
  })
  void fallsALittleShortOfTheExactBias(String mixer, double exact) {
    assertThat(predicted(mixer, 1)).isBetween(0.9 * exact, exact);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11 2c1b3c6d 21 297a2d39 11",
        "21 2c1b3c6d 11 297a2d39 21",
        "33 ff51af0000000ccd 33 c4ceb9fe00000c53 33"
      })
  void agreesWithASampleAtTheEdgesOfWhatItCovers(String mixer) {
    double sampled = SampledBias.estimate(Mixer.parse(mixer), 1 << 21, 1).bias();

    assertThat(predicted(mixer, 1000)).isBetween(0.8 * sampled, 1.1 * sampled);
  }

  @Test
  void aBarEndsTheSumAndOtherwiseChangesNothing() {
    assertThat(predicted("fmix32", 0.2)).isInfinite();
    assertThat(predicted("fmix32", 0.3)).isEqualTo(predicted("fmix32", 1000));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"triple32", "16 7feb352d 10 846ca68b 16", "16 7feb352c 15 846ca68b 16", "not"})
  void otherMixersGetNoPrediction(String mixer) {
    assertThat(PredictedBias.covers(Mixer.parse(mixer))).isFalse();
    assertThat(PredictedBias.of(Mixer.parse(mixer), 1)).isEmpty();
  }

  private static double predicted(String mixer, double bar) {
    return PredictedBias.of(Mixer.parse(mixer), bar).orElseThrow();
  }
}
