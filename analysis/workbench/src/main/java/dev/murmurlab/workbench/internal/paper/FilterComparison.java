package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.workbench.internal.lab.Progress;
import dev.murmurlab.workbench.internal.paper.contender.ComparedFilter;
import dev.murmurlab.workbench.internal.paper.contender.CountingFilter;
import dev.murmurlab.workbench.internal.paper.contender.Theory;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.Removal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times filters one at a time, so that each has the caches, then counts answers on all cores. */
final class FilterComparison {
  private static final int WARM_UP_KEYS = 300_000;
  private static final int TIMED_KEYS = 3_000_000;
  private static final int MOST_PASSES = 100;

  /** A filter's name, and a source of empty ones. */
  record Entry(String name, Supplier<ComparedFilter> empty) {}

  /** Nanoseconds a key. */
  private record Times(double insert, double lookup) {}

  private final long count;

  FilterComparison(long count) {
    this.count = count;
  }

  List<Filter> compare(List<Entry> entries, Progress progress) {
    // All are warmed before any is timed, so that the shared loops favour none of them.
    for (Entry entry : entries) {
      time(entry, QuerySet.mixed(Math.min(count, WARM_UP_KEYS)), WARM_UP_KEYS);
    }
    DoubleConsumer timed = progress.stage("Timing filters");
    List<Times> times = new ArrayList<>();
    for (Entry entry : entries) {
      times.add(time(entry, QuerySet.mixed(count), TIMED_KEYS));
      timed.accept((double) times.size() / entries.size());
    }
    return Parallel.map(
        IntStream.range(0, entries.size()).boxed().toList(),
        i -> measure(entries.get(i), times.get(i)),
        progress.stage("Counting false positives"));
  }

  private Filter measure(Entry entry, Times times) {
    List<Answers> fair = new ArrayList<>();
    for (QuerySet set : QuerySet.fair(count)) {
      fair.add(answers(filled(entry, set.added()), set));
    }
    ComparedFilter filter = filled(entry, QuerySet.paperKeys(count));
    List<Answers> answers =
        Stream.concat(
                QuerySet.ofPaper(count).stream().map(set -> answers(filter, set)), fair.stream())
            .toList();
    Theory theory = filter.theory();
    return new Filter(
        entry.name(),
        filter.description(),
        filter.memoryBytes(),
        (double) filter.memoryBytes() * Byte.SIZE / count,
        theory.bits(),
        filter.bitsSet(),
        Math.round(theory.bitsSet().applyAsDouble(count)),
        times.insert(),
        times.lookup(),
        answers);
  }

  /** Fills and asks new filters until {@code keys} keys have passed, and keeps the best times. */
  private static Times time(Entry entry, QuerySet set, long keys) {
    long size = set.added().size();
    long insert = Long.MAX_VALUE;
    long lookup = Long.MAX_VALUE;
    for (int pass = 0; pass < MOST_PASSES && pass * size < keys; pass++) {
      ComparedFilter filter = entry.empty().get();
      insert = Math.min(insert, set.added().addTo(filter));
      lookup = Math.min(lookup, AnswerTally.ask(filter, set).nanos());
    }
    return new Times((double) insert / size, (double) lookup / size);
  }

  private static ComparedFilter filled(Entry entry, NumberKeys keys) {
    ComparedFilter filter = entry.empty().get();
    keys.addTo(filter);
    return filter;
  }

  /** Adds the paper's keys to an empty filter, removes the lower half, and asks for them all. */
  Removal removeHalf(CountingFilter filter) {
    long removed = count / 2;
    NumberKeys keys = QuerySet.paperKeys(count);
    keys.addTo(filter);
    QuerySet.paperKeys(removed)
        .forEach((key, offset, length, unused) -> filter.remove(key, offset, length));
    AnswerTally tally = AnswerTally.ask(filter, keys, key -> key >= removed);
    return new Removal(
        tally.falseNegatives(),
        tally.rate(),
        filter.theory().rate().applyAsDouble(count - removed));
  }

  private static Answers answers(ComparedFilter filter, QuerySet set) {
    AnswerTally tally = AnswerTally.ask(filter, set);
    return new Answers(
        set.name(),
        tally.falseNegatives(),
        tally.falsePositives(),
        tally.absent() == 0 ? null : tally.rate(),
        filter.theory().rate().applyAsDouble(set.added().size()));
  }
}
