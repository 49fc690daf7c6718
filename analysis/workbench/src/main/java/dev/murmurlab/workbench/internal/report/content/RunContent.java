package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.CompareRun;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.PairRun;
import dev.murmurlab.workbench.internal.results.PaperRun;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.TestRun;
import java.util.List;
import java.util.Map;

/** All that the files of one kind of run say. */
public interface RunContent {
  /** The content for a run's kind. */
  static RunContent of(RunResults run) {
    if (run instanceof CompareRun compared) {
      return new CompareContent(compared);
    }
    if (run instanceof TestRun test) {
      return new TestContent(test);
    }
    if (run instanceof SelectRun selection) {
      return new SelectContent(selection);
    }
    if (run instanceof SpeedRun speed) {
      return new SpeedContent(speed);
    }
    if (run instanceof SearchRun search) {
      return new SearchContent(search);
    }
    if (run instanceof FitRun fit) {
      return new FitContent(fit);
    }
    if (run instanceof PairRun pairs) {
      return new PairContent(pairs);
    }
    if (run instanceof SweepRun sweep) {
      return new SweepContent(sweep);
    }
    return new PaperContent((PaperRun) run);
  }

  /** What the page and the summary say. */
  Outline outline();

  /** The rows of findings.csv. */
  Sheet findings();

  /** Further CSV files, by their names. */
  default Map<String, Sheet> otherSheets() {
    return Map.of();
  }

  /** The tests of junit.xml. */
  List<Suite> suites();
}
