package dev.murmurlab.workbench.internal.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.bias.BiasEstimate;
import dev.murmurlab.workbench.internal.bias.ExactBias;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Mixers: the score is avalanche bias, sampled only as finely as each candidate deserves. */
record MixerRace(Space space, Lab lab) implements Race<Mixer> {
  private static final long FIRST_SAMPLES = 1 << 14;
  private static final long FINAL_SAMPLES = 1 << 28;

  /** The opening generation has no bar to drop anybody, and only has to find a fair start. */
  private static final long OPENING_SAMPLES = 1 << 20;

  /**
   * From here on a mixer loses the benefit of the doubt. Most are a little worse than the bar, and
   * proving that of each costs more than losing a good one now and then.
   */
  private static final long DECISIVE_SAMPLES = 1 << 20;

  /** An interval this narrow, as a ratio of its ends, orders mixers well enough. */
  private static final double PRECISE = 1.15;

  @Override
  public Mixer at(List<Long> point) {
    return space.mixerAt(Longs.toArray(point));
  }

  @Override
  public String identity(Mixer mixer) {
    return mixer.toString();
  }

  @Override
  public String scoreName() {
    return "upper bound on avalanche bias";
  }

  @Override
  public List<String> rounds() {
    return List.of("sampled bias");
  }

  @Override
  public List<Score> run(int round, List<Mixer> mixers, double best) {
    long most = Double.isInfinite(best) ? OPENING_SAMPLES : finalSamples() / 4;
    return lab.workers()
        .run(
            mixers.stream()
                .map(each -> new Heat(each.toString(), best, most, lab.freshSeed("race " + each)))
                .toList(),
            done -> {});
  }

  /** A 64-bit sample costs about six times as much as a 32-bit one. */
  private long finalSamples() {
    return space.width() == Integer.SIZE ? FINAL_SAMPLES : FINAL_SAMPLES / 4;
  }

  /** Several times the number of one-step neighbours of a two-round mixer. */
  @Override
  public long patience() {
    return 2_000;
  }

  @Override
  public Finish finish(List<List<Long>> finalists) {
    List<Final> jobs =
        finalists.stream()
            .map(
                point ->
                    new Final(at(point).toString(), finalSamples(), lab.freshSeed("confirmation")))
            .toList();
    List<MixerResult> results =
        new ArrayList<>(lab.workers().run(jobs, lab.progress().stage("Confirming")));
    if (results.isEmpty()) {
      return Finish.empty("the space gave no valid mixer");
    }
    results.sort(comparingDouble(MixerResult::bias));
    MixerResult sampled = results.get(0);
    List<String> tied =
        results.stream()
            .skip(1)
            .filter(each -> each.low() <= sampled.high())
            .map(MixerResult::mixer)
            .toList();
    if (at(finalists.get(0)).width() == Integer.SIZE) {
      results.set(
          0,
          lab.workers()
              .run(
                  List.of(new Exact(sampled.mixer())), lab.progress().stage("Counting every input"))
              .get(0));
    }
    return new Finish(
        new Standings(sampled.mixer(), conclusion(results.get(0)), tied, List.of()), results);
  }

  private static String conclusion(MixerResult best) {
    String figure =
        best.exact()
            ? String.format(Locale.ROOT, "Its exact bias is %.5f.", best.bias())
            : String.format(
                Locale.ROOT, "Its bias is between %.4f and %.4f.", best.low(), best.high());
    return best.mixer()
        + " wins, with the finalists' lowest avalanche bias on fresh samples. "
        + figure;
  }

  /** Samples four times as much in each step, until the mixer is out or its bias is known. */
  private record Heat(String notation, double bar, long most, long seed) implements Job<Score> {
    @Override
    public Score run(JobContext context) {
      Mixer mixer = Mixer.parse(notation);
      for (long samples = FIRST_SAMPLES; ; samples *= 4) {
        BiasEstimate estimate = SampledBias.estimate(mixer, samples, seed);
        if ((samples < DECISIVE_SAMPLES ? estimate.low() : estimate.bias()) >= bar) {
          return new Score(false, estimate.bias());
        }
        if (samples >= most || estimate.high() < PRECISE * estimate.low()) {
          // The estimate itself can be 0 by luck, and nothing could ever beat that.
          return new Score(true, estimate.high());
        }
      }
    }

    @Override
    public Class<Score> resultType() {
      return Score.class;
    }
  }

  private record Final(String notation, long samples, long seed) implements Job<MixerResult> {
    @Override
    public MixerResult run(JobContext context) {
      BiasEstimate estimate = SampledBias.estimate(Mixer.parse(notation), samples, seed);
      return new MixerResult(notation, estimate.bias(), estimate.low(), estimate.high(), false);
    }

    @Override
    public Class<MixerResult> resultType() {
      return MixerResult.class;
    }
  }

  private record Exact(String notation) implements Job<MixerResult> {
    @Override
    public MixerResult run(JobContext context) {
      double bias = ExactBias.of(Mixer.parse(notation), context.threads());
      return new MixerResult(notation, bias, bias, bias, true);
    }

    @Override
    public Class<MixerResult> resultType() {
      return MixerResult.class;
    }

    @Override
    public boolean isParallel() {
      return true;
    }
  }
}
