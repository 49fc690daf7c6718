package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.LoadFormat;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.io.PrintWriter;
import java.util.List;

/** Prints a run of {@code fit} for the terminal. */
public record FitPrinter(PrintWriter out) {
  /** With the widest figures, a longer name would push the table past 100 columns. */
  private static final int LONGEST_NAME = 34;

  public void print(FitRun run) {
    KeyFileSummary keys = run.provenance().keys();
    if (keys != null) {
      say(
          "Keys: %,d from %s, after removing %,d duplicates."
              .formatted(keys.distinct(), keys.file(), keys.duplicates()));
    }
    say(
        "Table: %s, by %s, with hash seed %s."
            .formatted(run.table().inWords(), run.table().reduce(), Format.seed(run.hashSeed())));
    out.println();
    printTable(run.fits());
    out.println();
    for (HashFit hash : run.fits()) {
      if (run.fits().size() > 1 && hash.verdict().compareTo(Outcome.FAIL) >= 0) {
        say(hash.name() + ": " + hash.explanation());
        out.println();
      }
    }
    say(run.fits().size() == 1 ? run.fits().get(0).explanation() : run.conclusion());
    run.caveats().forEach(this::say);
  }

  private void printTable(List<HashFit> fits) {
    boolean timed = fits.stream().anyMatch(each -> each.timing() != null);
    TextTable table =
        new TextTable("Hash", "Verdict", "Fullest", "Empty", "Mean probes", timed ? "ns a key" : "")
            .alignRight(2, 3, 4, 5);
    for (HashFit hash : fits) {
      Fit fit = hash.fit();
      if (fit == null) {
        table.add(shortened(hash.name()), hash.verdictWord(), "", "", "", "");
        continue;
      }
      table.add(
          shortened(hash.name()),
          hash.verdictWord(),
          Format.count(fit.maxLoad()),
          Format.count(fit.emptyBuckets()),
          LoadFormat.probes(fit.meanProbeLength()),
          time(hash));
    }
    for (LoadFormat.IdealRow ideal : LoadFormat.idealRows(fits)) {
      table.add(
          ideal.name(),
          "",
          LoadFormat.mean(ideal.fit().idealMaxLoad()),
          LoadFormat.mean(ideal.fit().idealEmptyBuckets()),
          LoadFormat.probes(ideal.fit().idealMeanProbeLength()),
          "");
    }
    table.print(out);
    if (fits.stream().anyMatch(HashFit::hasNativeTime)) {
      say("* " + Timing.NATIVE_CALL);
    }
  }

  private static String time(HashFit hash) {
    Timing timing = hash.timing();
    return timing == null
        ? ""
        : (hash.hasNativeTime() ? "*" : "") + Format.fixed(timing.nanos(), 1);
  }

  /** The end of a long name, such as a method or a symbol, is what tells it from the others. */
  private static String shortened(String name) {
    String line = MessageText.oneLine(name);
    return line.length() <= LONGEST_NAME
        ? line
        : "…" + line.substring(line.length() - LONGEST_NAME + 1);
  }

  private void say(String text) {
    WrappedText.print(out, text);
  }
}
