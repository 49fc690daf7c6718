package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.paper.contender.AuthorsFilter;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Tries the authors' filter on hashes that differ only in how far they advance for each block. */
final class StrideSweep {
  static final String AUTHORS_HASH = "robustbf";

  private static final Map<Integer, String> VARIANTS =
      Map.of(
          3, "murmur2-stride3",
          4, "murmur2",
          5, "murmur2-stride5",
          7, AUTHORS_HASH,
          8, "murmur2-stride8");

  private StrideSweep() {}

  static List<Stride> run(PrimeGrid grid, long count, DoubleConsumer progress) {
    List<Integer> strides = VARIANTS.keySet().stream().sorted().toList();
    return Parallel.map(strides, stride -> measure(stride, grid, count), progress);
  }

  /** The paper's way to choose: by false positives on its own query sets. */
  static Stride chosenByPaperSets(List<Stride> strides) {
    return strides.stream()
        .min(
            Comparator.comparingLong((Stride stride) -> stride.paperSets().hits())
                .thenComparingLong(Stride::bitsSet))
        .orElseThrow();
  }

  private static Stride measure(int stride, PrimeGrid grid, long count) {
    Variant variant = Catalogue.variant(Objects.requireNonNull(VARIANTS.get(stride)));
    Hash64 hash = variant.compile();

    AuthorsFilter filter = new AuthorsFilter(grid, hash);
    NumberKeys keys = QuerySet.paperKeys(count);
    keys.addTo(filter);
    AnswerTally paperSets =
        QuerySet.ofPaper(count).stream()
            .map(set -> AnswerTally.ask(filter, set))
            .reduce(AnswerTally::plus)
            .orElseThrow();

    QuerySet evenOdd = QuerySet.evenOdd(count);
    AuthorsFilter evens = new AuthorsFilter(grid, hash);
    evenOdd.added().addTo(evens);

    TestedHash tested = new TestedHash(hash, variant.width(), variant.seedWidth());
    Battery battery = Battery.of(Profile.QUICK).withThreads(1).stoppingAtFirstFailure();
    Judgement sanity = battery.only(Set.of("sanity"), Set.of()).run(tested);
    Judgement whole = sanity.passed() ? battery.run(tested) : sanity;
    return new Stride(
        variant.name(),
        stride,
        keys.distinctHashes(filter),
        filter.bitsSet(),
        paperSets.rate(),
        AnswerTally.ask(evens, evenOdd).rate(),
        sanity.passed(),
        whole.passed(),
        whole.failures().stream().map(Finding::summary).findFirst().orElse(null));
  }
}
