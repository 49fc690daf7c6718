package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.workbench.internal.bias.BiasEstimate;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import dev.murmurlab.workbench.internal.bias.spectrum.PredictedBias;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;

/** Scores one mixer's bias, and stops as soon as the mixer cannot beat a bar. */
sealed interface BiasJob extends Job<RoundScore> {
  String notation();

  double bar();

  @Override
  default Class<RoundScore> resultType() {
    return RoundScore.class;
  }

  /** Sums the mixer's series. */
  record Prediction(String notation, double bar) implements BiasJob {
    @Override
    public RoundScore run(JobContext context) {
      double bias = PredictedBias.of(Mixer.parse(notation), bar).orElseThrow();
      return bias < bar ? new RoundScore(true, bias) : RoundScore.OUT;
    }
  }

  /** Samples four times as much in each step, until the mixer is out or its bias is known. */
  record Sampling(String notation, double bar, long seed) implements BiasJob {
    private static final long FIRST_SAMPLES = 1 << 14;

    /** The opening generation has no bar to drop anybody, and only has to find a fair start. */
    private static final long OPENING_SAMPLES = 1 << 20;

    /**
     * From here on a mixer loses the benefit of the doubt. Most are a little worse than the bar,
     * and proving that of each costs more than losing a good one now and then.
     */
    private static final long DECISIVE_SAMPLES = 1 << 20;

    /** An interval this narrow, as a ratio of its ends, orders mixers well enough. */
    private static final double PRECISE = 1.15;

    @Override
    public RoundScore run(JobContext context) {
      Mixer mixer = Mixer.parse(notation);
      long most = Double.isInfinite(bar) ? OPENING_SAMPLES : BiasFinal.samples(mixer) / 4;
      for (long samples = FIRST_SAMPLES; ; samples *= 4) {
        BiasEstimate estimate = SampledBias.estimate(mixer, samples, seed);
        if ((samples < DECISIVE_SAMPLES ? estimate.low() : estimate.bias()) >= bar) {
          return RoundScore.OUT;
        }
        if (samples >= most || estimate.high() < PRECISE * estimate.low()) {
          // The estimate itself can be 0 by luck, and nothing could ever beat that.
          return new RoundScore(true, estimate.high());
        }
      }
    }
  }
}
