package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.workbench.internal.paper.contender.ComparedFilter;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import java.util.function.LongPredicate;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** A filter's wrong answers to some queries, and the time that all its answers took. */
record AnswerTally(long falseNegatives, long falsePositives, long absent, long nanos) {
  private static final double CONFIDENCE = 0.95;

  static AnswerTally ask(ComparedFilter filter, QuerySet set) {
    return ask(filter, set.asked(), set.wasAdded());
  }

  static AnswerTally ask(ComparedFilter filter, NumberKeys keys, LongPredicate wasAdded) {
    long[] ofAdded = new long[2];
    long[] ofAbsent = new long[2];
    long nanos =
        keys.forEach(
            (key, offset, length, number) -> {
              long[] answers = wasAdded.test(number) ? ofAdded : ofAbsent;
              answers[filter.mightContain(key, offset, length) ? 1 : 0]++;
            });
    return new AnswerTally(ofAdded[0], ofAbsent[1], ofAbsent[0] + ofAbsent[1], nanos);
  }

  AnswerTally plus(AnswerTally other) {
    return new AnswerTally(
        falseNegatives + other.falseNegatives,
        falsePositives + other.falsePositives,
        absent + other.absent,
        nanos + other.nanos);
  }

  /** The false-positive rate, with Clopper and Pearson's interval or, at 0 and 1, the rule of 3. */
  Rate rate() {
    double unseen = 3.0 / absent;
    if (falsePositives == 0) {
      return new Rate(0, absent, 0, 0, unseen);
    }
    if (falsePositives == absent) {
      return new Rate(absent, absent, 1, 1 - unseen, 1);
    }
    ConfidenceInterval interval =
        IntervalUtils.getClopperPearsonInterval(
            Math.toIntExact(absent), Math.toIntExact(falsePositives), CONFIDENCE);
    return new Rate(
        falsePositives,
        absent,
        (double) falsePositives / absent,
        interval.getLowerBound(),
        interval.getUpperBound());
  }
}
