package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.engine.ScatteredShape;
import dev.murmurlab.filter.engine.Sizing;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.lab.Progress;
import dev.murmurlab.workbench.internal.paper.FilterComparison.Entry;
import dev.murmurlab.workbench.internal.paper.contender.AuthorsFilter;
import dev.murmurlab.workbench.internal.paper.contender.CountingFilter;
import dev.murmurlab.workbench.internal.paper.contender.DescribedFilter;
import dev.murmurlab.workbench.internal.paper.contender.FlatShape;
import dev.murmurlab.workbench.internal.paper.contender.ProductionFilter;
import dev.murmurlab.workbench.internal.paper.contender.RibbonFilter;
import dev.murmurlab.workbench.internal.paper.contender.StandardFilter;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Authors;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.Removal;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import java.util.List;
import java.util.stream.Stream;

/** The whole experiment at one size. Nothing in it but the times differs from run to run. */
public final class PaperExperiment {
  /** The size of the paper's headline figures. */
  public static final long PAPER_COUNT = 10_000_000;

  /** The authors' sizing needs three primes below its middle one, and so about 1,500 keys. */
  private static final long MIN_COUNT = 2_000;

  /** The counting filter then takes 686 MiB, and building the static one 2.3 GB. */
  private static final long MAX_COUNT = 100_000_000;

  private static final double TARGET_RATE = 0.001;

  private final long count;
  private final FlatShape standard;
  private final PrimeGrid grid;

  /** Sizes the filters for {@code count} keys. */
  public PaperExperiment(long count) {
    if (count < MIN_COUNT || count > MAX_COUNT) {
      throw new InputException(
          "the experiment takes %,d to %,d keys, not %,d".formatted(MIN_COUNT, MAX_COUNT, count));
    }
    this.count = count;
    this.standard = FlatShape.sized(count, TARGET_RATE);
    this.grid = AuthorsFilter.gridFor(standard.slots());
  }

  /** Runs it. The filters are timed on the calling thread, with nothing else running. */
  public PaperResults run(Progress progress) {
    FilterComparison comparison = new FilterComparison(count);
    List<Filter> filters = comparison.compare(entries(), progress);
    Removal removal = comparison.removeHalf(new CountingFilter(standard));
    List<Stride> strides = StrideSweep.run(grid, count, progress.stage("Sweeping strides"));
    return new PaperResults(
        count,
        TARGET_RATE,
        authors(filters.get(0), strides),
        Stream.concat(QuerySet.ofPaper(count).stream(), QuerySet.fair(count).stream())
            .map(QuerySet::summary)
            .toList(),
        filters,
        removal,
        strides,
        StrideSweep.chosenByPaperSets(strides).variant());
  }

  /** What the results come to, in two sentences. */
  public static String conclusion(PaperResults results) {
    Authors authors = results.authors();
    long paperHits = authorsStride(results.strides()).paperSets().hits();
    return ("On the paper's query sets the authors' filter gives %,d false positives; its hash maps"
            + " the %,d keys to %,d values. With the even numbers added, it reports %,d of the %,d"
            + " odd ones present.")
        .formatted(
            paperHits,
            results.count(),
            authors.distinctHashes(),
            authors.evenOddFalsePositives(),
            authors.evenOddQueries());
  }

  private List<Entry> entries() {
    Hash64 authorsHash = Catalogue.variant(StrideSweep.AUTHORS_HASH).compile();
    ScatteredShape enough = new Sizing(count, TARGET_RATE, /* halfProbes= */ true).scattered();
    ScatteredShape small = new ScatteredShape(grid, enough.probes());
    return List.of(
        new Entry("robustBF, authors' program", () -> new AuthorsFilter(grid, authorsHash)),
        new Entry("robustBF, paper's memory", () -> new DescribedFilter(small)),
        new Entry("robustBF, enough memory", () -> new DescribedFilter(enough)),
        new Entry("standard Bloom filter", () -> new StandardFilter(standard)),
        new Entry("counting Bloom filter", () -> new CountingFilter(standard)),
        new Entry("GridFilter", () -> new ProductionFilter(count, TARGET_RATE)),
        new Entry("StaticFilter", () -> new RibbonFilter(TARGET_RATE)));
  }

  private Authors authors(Filter filter, List<Stride> strides) {
    Stride stride = authorsStride(strides);
    return new Authors(
        grid.rows(),
        grid.columns(),
        filter.bits(),
        stride.distinctHashes(),
        stride.bitsSet(),
        stride.evenOdd().hits(),
        stride.evenOdd().queries());
  }

  private static Stride authorsStride(List<Stride> strides) {
    return strides.stream()
        .filter(stride -> stride.variant().equals(StrideSweep.AUTHORS_HASH))
        .findFirst()
        .orElseThrow();
  }
}
