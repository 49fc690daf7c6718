package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FiguresTest {
  private static final Battery QUICK = Battery.of(Profile.QUICK);

  @Test
  void aFailedDistributionIsDrawnInTheBinsThatFailed() {
    Battery counters = QUICK.only(Set.of("distribution"), Set.of("counters"));
    Judgement judgement = counters.run(TestedHash.of(PlantedBiases.distribution(0.1)));
    Figures.HeatMap bins = judgement.figures().failedBins();

    assertThat(bins.title()).contains(judgement.failures().get(0).measure());
    assertThat(bins.counts()).hasSize(bins.rows() * bins.columns());
    assertThat(bins.counts()).allMatch(n -> Math.abs(n - bins.expected()) > 5 * bins.deviation());
    assertThat(counters.run(TestedHash.of(Hash64.promoted())).figures().failedBins()).isNull();
  }

  @Test
  void rowsNameTheirInputBits() {
    Hash64 sound = Hash64.promoted();
    // Output bit 3 follows the top bit of 16-byte keys, which is not in the first 64 rows.
    Hash64 planted =
        (key, offset, length, seed) ->
            (sound.hash(key, offset, length, seed) & ~8L) | ((key[offset + 15] >> 4) & 8);
    Judgement judgement =
        QUICK.only(Set.of("avalanche"), Set.of("key-flips-16")).run(TestedHash.of(planted));
    Figures.HeatMap map = judgement.figures().avalanche();

    assertThat(judgement.figures().avalancheInputBits()).hasSize(map.rows()).contains(127);
    for (int row = 0; row < map.rows(); row++) {
      boolean top = judgement.figures().avalancheInputBits().get(row) == 127;
      assertThat((long) map.counts().get(row * 64 + 3)).isEqualTo(top ? map.samples() : 0);
    }
  }

  @Test
  void theFixedExperimentIsTheSameWhateverDidWorst() {
    TestedHash planted = TestedHash.of(PlantedBiases.avalanche(1));
    Figures figures = QUICK.only(Set.of(), Set.of("seed-flips-3")).run(planted).figures();
    Figures deeper =
        QUICK.withDepth(1).only(Set.of(), Set.of("key-flips-4")).run(planted).figures();
    Figures.HeatMap map = figures.fixedAvalanche();

    assertThat(deeper.fixedAvalanche()).isEqualTo(map);
    assertThat(deeper.fixedIndependence()).isNotNull().isEqualTo(figures.fixedIndependence());
    assertThat(IntStream.range(0, 64 * 64).filter(cell -> map.counts().get(cell) == 0))
        .containsExactly(9 * 64 + 5);
  }
}
