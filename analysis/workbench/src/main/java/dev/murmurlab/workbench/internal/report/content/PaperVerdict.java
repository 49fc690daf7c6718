package dev.murmurlab.workbench.internal.report.content;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's claim, whether the measurements bear it out, and why. */
public record PaperVerdict(PaperResults paper) {
  static final String CITATION =
      "Nayak and Patgiri, “robustBF: A High Accuracy and Memory Efficient 2D Bloom Filter”, arXiv"
          + " 2106.04365 (2021). We repeat the authors' published program at its own settings.";

  /** Among some thirty rates, a 95% interval would often lie above the target by chance. */
  static final int NOISE_SIGMAS = 5;

  /** The verdict in a few words. */
  public String headline() {
    return missesTarget(worstFairRate())
        ? "The robustBF paper's claim does not hold"
        : "The robustBF paper's claim holds at this size";
  }

  /** The claim, and then what was measured on it. */
  public String reason() {
    String claim =
        "The paper claims almost no false positives in a tenth of a Bloom filter's memory. On fair"
            + " queries, where absent keys look like the added ones, its filter is wrong up to"
            + " %s%% of the time, against a target of %s%%. Its hash skips input bytes and gives %s"
            + " keys %s values, which the paper's own queries do not reveal: on them it is wrong %s.";
    return claim.formatted(
        Format.number(100 * worstFairRate().value(), 4),
        Format.number(100 * paper.targetRate()),
        Format.count(paper.count()),
        Format.count(paper.authors().distinctHashes()),
        Format.count(authorsRates(false).mapToLong(Rate::hits).sum(), "time", "times"));
  }

  /** Whether a rate is further above the target than sampling noise explains. */
  boolean missesTarget(Rate rate) {
    double target = paper.targetRate();
    return rate.value() > target + NOISE_SIGMAS * Math.sqrt(target * (1 - target) / rate.queries());
  }

  private Rate worstFairRate() {
    return authorsRates(true).max(comparingDouble(Rate::value)).orElseThrow();
  }

  private Stream<Rate> authorsRates(boolean fair) {
    List<Answers> answers = paper.filters().get(0).answers();
    return IntStream.range(0, answers.size())
        .filter(i -> paper.querySets().get(i).fair() == fair)
        .boxed()
        .flatMap(i -> Stream.ofNullable(answers.get(i).rate()));
  }
}
