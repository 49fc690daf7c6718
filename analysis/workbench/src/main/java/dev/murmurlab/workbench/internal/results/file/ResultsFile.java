package dev.murmurlab.workbench.internal.results.file;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.murmurlab.workbench.internal.results.Contest;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperRun;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The layout of results.json, field by field as docs/reports.md lists them. Every field but {@code
 * hashSeed} and those of a fit is always present, and is null or empty where a kind of run has no
 * use for it. Nothing else works with this flat form.
 */
public record ResultsFile(
    int schema,
    Kind kind,
    String command,
    long seed,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long hashSeed,
    @Nullable String winner,
    String conclusion,
    List<String> tied,
    Provenance.@Nullable KeyFileSummary keys,
    List<StoredVariant> variants,
    @Nullable SearchResults search,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable SweepResults sweep,
    @Nullable PaperResults paper,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FitTable table,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<StoredFit> fits,
    Environment environment,
    double seconds) {
  private static final int SCHEMA = 1;

  /** The commands that leave a run folder. */
  enum Kind {
    SELECT(SelectRun.class),
    TEST(TestRun.class),
    SEARCH(SearchRun.class),
    SWEEP(SweepRun.class),
    PAPER(PaperRun.class),
    FIT(FitRun.class);

    private final Class<? extends RunResults> type;

    Kind(Class<? extends RunResults> type) {
      this.type = type;
    }
  }

  /** Reads a results.json. */
  public static RunResults read(Path file) throws IOException {
    ResultsFile stored = Json.read(file, SCHEMA, ResultsFile.class);
    Provenance provenance =
        new Provenance(
            stored.command,
            stored.seed,
            stored.keys,
            stored.environment,
            stored.seconds,
            stored.hashSeed);
    List<VariantResult> variants = stored.variants.stream().map(StoredVariant::result).toList();
    Standings standings = new Standings(stored.winner, stored.conclusion, stored.tied, variants);
    return switch (stored.kind) {
      case SELECT -> new SelectRun(provenance, standings);
      case TEST -> new TestRun(provenance, stored.conclusion, variants);
      case SEARCH -> new SearchRun(provenance, standings, required(stored.search, "search", file));
      case FIT ->
          new FitRun(
              provenance,
              stored.conclusion,
              required(stored.table, "table", file),
              StoredFit.results(stored.fits, file));
      case SWEEP ->
          new SweepRun(provenance, stored.conclusion, required(stored.sweep, "sweep", file));
      case PAPER ->
          new PaperRun(provenance, stored.conclusion, required(stored.paper, "paper", file));
    };
  }

  /** The run as results.json holds it. */
  public static ResultsFile of(RunResults run) {
    Provenance provenance = run.provenance();
    return new ResultsFile(
        SCHEMA,
        Arrays.stream(Kind.values())
            .filter(kind -> kind.type.isInstance(run))
            .findAny()
            .orElseThrow(),
        provenance.command(),
        provenance.seed(),
        provenance.hashSeed(),
        run instanceof Contest contest ? contest.standings().winner() : null,
        run.conclusion(),
        run instanceof Contest contest ? contest.standings().tied() : List.of(),
        provenance.keys(),
        run.variants().stream().map(StoredVariant::of).toList(),
        run instanceof SearchRun searched ? searched.search() : null,
        run instanceof SweepRun swept ? swept.sweep() : null,
        run instanceof PaperRun experiment ? experiment.paper() : null,
        run instanceof FitRun fit ? fit.table() : null,
        run instanceof FitRun fit ? fit.fits().stream().map(StoredFit::of).toList() : null,
        provenance.environment(),
        provenance.seconds());
  }

  private static <T> T required(@Nullable T part, String field, Path file) throws IOException {
    if (part == null) {
      throw new IOException(file + ": is damaged: ." + field + " is missing or null");
    }
    return part;
  }
}
