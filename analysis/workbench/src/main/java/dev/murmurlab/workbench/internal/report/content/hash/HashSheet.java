package dev.murmurlab.workbench.internal.report.content.hash;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.List;

/** A row for each finding of each trial of each hash. */
public final class HashSheet {
  private static final String COLUMNS =
      "variant,role,trial,profile,seed,check,keys,measure,samples,observed,expected,effect,log10p,"
          + "verdict,summary,witness,command";

  private HashSheet() {}

  /** The sheet of these hashes. */
  public static Sheet of(List<VariantResult> variants) {
    List<List<Object>> rows = new ArrayList<>();
    for (VariantResult variant : variants) {
      String stage = "screening";
      for (Trial trial : variant.trials()) {
        for (Finding finding : trial.findings()) {
          rows.add(row(variant, stage, trial, finding));
        }
        stage = "confirmation";
      }
    }
    return new Sheet(COLUMNS, rows);
  }

  private static List<Object> row(
      VariantResult variant, String stage, Trial trial, Finding finding) {
    return Sheet.row(
        variant.name(),
        Format.word(variant.role()),
        stage,
        trial.profile(),
        Format.seed(trial.seed()),
        finding.check(),
        finding.keys(),
        finding.measure(),
        finding.samples(),
        finding.observed(),
        finding.expected(),
        finding.effect(),
        finding.log10p(),
        Format.word(finding.verdict()),
        finding.summary(),
        finding.witness(),
        trial.repeat(finding));
  }
}
