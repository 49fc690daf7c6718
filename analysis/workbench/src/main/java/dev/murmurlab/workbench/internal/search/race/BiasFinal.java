package dev.murmurlab.workbench.internal.search.race;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.bias.BiasEstimate;
import dev.murmurlab.workbench.internal.bias.ExactBias;
import dev.murmurlab.workbench.internal.bias.SampledBias;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.race.Race.Finish;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a search's best mixers by measured bias: all on fresh samples, and then the best of those
 * with 32 bits over every input.
 *
 * @param start the mixer that the search began with, which is measured as closely as the winner
 */
record BiasFinal(Space space, @Nullable Mixer start, Lab lab) {
  private static final long SAMPLES = 1 << 28;

  /** A poor mixer's bias is known to {@link #PRECISE}, as a ratio, from this fraction of them. */
  private static final int SHORTCUT = 256;

  private static final double PRECISE = 1.01;

  /** An exact count takes about a tenth of the time of this many candidates. */
  private static final long CANDIDATES_A_COUNT = 150_000;

  /** A 64-bit sample costs about four times as much as a 32-bit one. */
  static long samples(Mixer mixer) {
    return mixer.width() == Integer.SIZE ? SAMPLES : SAMPLES / 4;
  }

  Finish judge(List<ScoredPoint> finalists, long candidates) {
    Map<String, ScoredPoint> field = new LinkedHashMap<>();
    finalists.forEach(each -> field.put(each.identity(), each));
    if (start != null) {
      field.putIfAbsent(start.toString(), new MixerLocator(space, start).member());
    }
    if (field.isEmpty()) {
      return Finish.empty("the space gave no valid mixer");
    }
    long seed = lab.freshSeed("confirmation");
    List<Sample> samples = field.keySet().stream().map(each -> new Sample(each, seed)).toList();
    List<MixerResult> results =
        new ArrayList<>(lab.workers().run(samples, lab.progress().stage("Confirming")));
    // Those whose bias no sample shows keep the order of their scores.
    results.sort(comparingDouble(each -> each.low() > 0 ? each.bias() : 0));
    if (space.width() == Integer.SIZE) {
      countExactly(results, 1 + candidates / CANDIDATES_A_COUNT);
    }
    MixerResult best = results.get(0);
    List<String> tied =
        results.stream()
            .skip(1)
            .filter(each -> each.low() <= best.high())
            .map(MixerResult::mixer)
            .toList();
    return new Finish(
        new Standings(best.mixer(), conclusion(results), tied, List.of()),
        results,
        List.of(),
        field.get(best.mixer()));
  }

  /** Puts exact figures first, in place of the samples of the start and of the best others. */
  private void countExactly(List<MixerResult> results, long others) {
    List<String> chosen =
        Stream.concat(
                results.stream().filter(each -> !isStart(each)).limit(others),
                results.stream().filter(this::isStart))
            .map(MixerResult::mixer)
            .toList();
    results.removeIf(each -> chosen.contains(each.mixer()));
    results.addAll(
        lab.workers()
            .run(
                chosen.stream().map(Count::new).toList(),
                lab.progress().stage("Counting every input")));
    results.sort(
        comparing((MixerResult each) -> !each.exact()).thenComparingDouble(MixerResult::bias));
  }

  private boolean isStart(MixerResult result) {
    return start != null && start.toString().equals(result.mixer());
  }

  private String conclusion(List<MixerResult> results) {
    MixerResult best = results.get(0);
    String verdict =
        "%s wins, with %s. Its %s."
            .formatted(
                best.mixer(),
                best.low() > 0
                    ? "the finalists' lowest measured avalanche bias"
                    : "the best score among those whose avalanche bias is too small to measure",
                figure(best));
    if (isStart(best)) {
      return verdict + " It is where the search started.";
    }
    return results.stream()
        .filter(this::isStart)
        .map(
            each ->
                "%s The search started from %s, whose %s.".formatted(verdict, start, figure(each)))
        .findAny()
        .orElse(verdict);
  }

  private static String figure(MixerResult result) {
    return result.exact()
        ? String.format(Locale.ROOT, "exact bias is %.6f", result.bias())
        : "bias is between %s and %s"
            .formatted(result.text(result.low()), result.text(result.high()));
  }

  private record Sample(String notation, long seed) implements Job<MixerResult> {
    @Override
    public MixerResult run(JobContext context) {
      Mixer mixer = Mixer.parse(notation);
      BiasEstimate estimate = SampledBias.estimate(mixer, samples(mixer) / SHORTCUT, seed);
      if (estimate.high() > PRECISE * estimate.low()) {
        estimate = SampledBias.estimate(mixer, samples(mixer), seed);
      }
      return new MixerResult(notation, estimate.bias(), estimate.low(), estimate.high(), false);
    }

    @Override
    public Class<MixerResult> resultType() {
      return MixerResult.class;
    }
  }

  private record Count(String notation) implements Job<MixerResult> {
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
