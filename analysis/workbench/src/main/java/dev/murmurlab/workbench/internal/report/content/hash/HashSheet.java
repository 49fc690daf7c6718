package dev.murmurlab.workbench.internal.report.content.hash;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;

/** A row for each finding of each trial of each hash. */
public final class HashSheet {
  /** The names of the columns. */
  public static final String COLUMNS =
      "variant,role,trial,profile,seed,check,keys,measure,samples,observed,expected,effect,log10p,"
          + "verdict,summary,witness,command";

  private HashSheet() {}

  /** The sheet of these hashes. */
  public static Sheet of(List<VariantResult> variants) {
    List<List<Object>> rows = new ArrayList<>();
    for (VariantResult variant : variants) {
      String stage = "screening";
      for (Trial trial : variant.trials()) {
        rows.addAll(rows(variant.name(), variant.role(), stage, trial));
        stage = "confirmation";
      }
    }
    return new Sheet(COLUMNS, rows);
  }

  /** The rows of one trial. */
  public static List<List<Object>> rows(String name, Role role, String stage, Trial trial) {
    return trial.findings().stream()
        .map(finding -> row(name, role, stage, trial, finding))
        .toList();
  }

  private static List<Object> row(
      String name, Role role, String stage, Trial trial, Finding finding) {
    return Sheet.row(
        name,
        Format.word(role),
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
