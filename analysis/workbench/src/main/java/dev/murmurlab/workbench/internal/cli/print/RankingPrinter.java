package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints a field of hashes as a ranked table, with what its words and marks mean. */
record RankingPrinter(PrintWriter out) {
  void print(List<VariantResult> variants) {
    TextTable table =
        new TextTable("#", "Hash", "Bits", "ns a key", "Strength", "Verdict", "Why")
            .alignRight(0, 2, 3, 4);
    for (VariantResult variant : variants) {
      StoredStrength strength = variant.strength();
      table.add(
          Objects.toString(variant.rank(), "")
              + (Glossary.ties(variant, variants).isEmpty() ? " " : "="),
          variant.name(),
          Integer.toString(variant.width()),
          time(variant.timing()),
          strength == null ? "" : strength.text(),
          Glossary.verdict(variant),
          why(variant));
    }
    table.printWrapped(out);
    out.println();
    notes(variants).forEach(note -> WrappedText.print(out, note));
    out.println();
  }

  private static List<String> notes(List<VariantResult> variants) {
    List<String> notes = new ArrayList<>(List.of(Glossary.roles(variants), Glossary.STRENGTH));
    if (variants.stream().filter(each -> each.rank() != null).count() > 1) {
      notes.add("= marks a tie. " + Glossary.RANKING);
    }
    if (variants.stream()
        .map(VariantResult::timing)
        .anyMatch(each -> each != null && each.includesNativeCall())) {
      notes.add("* " + Timing.NATIVE_CALL);
    }
    if (variants.stream().anyMatch(Glossary::isWeakPass)) {
      notes.add(Glossary.WEAKNESS + " The report lists them all.");
    }
    variants.stream()
        .filter(each -> Objects.equals(each.rank(), 1))
        .forEach(
            winner ->
                winner
                    .weaknesses()
                    .forEach(
                        weakness ->
                            notes.add(
                                "† " + winner.name() + ": " + WrappedText.withKeysCut(weakness))));
    return notes;
  }

  private static String time(@Nullable Timing timing) {
    return timing == null
        ? ""
        : "%.1f ± %.1f".formatted(timing.nanos(), (timing.high() - timing.low()) / 2)
            + (timing.includesNativeCall() ? "*" : "");
  }

  /**
   * The fault that set the strength, without its figures, which {@code test} and the report give.
   */
  private static String why(VariantResult variant) {
    Trial trial = variant.lastTrial();
    String role = variant.role().canWin() ? "" : "(" + Format.word(variant.role()) + ") ";
    boolean confirming = !variant.confirmations().isEmpty();
    Finding failure = trial.limitingFailure();
    String reason =
        failure != null ? failure.summary().replaceFirst("(?s): .*", "") : trial.reason();
    if (reason == null) {
      return role + (confirming ? "confirmed on " : "passed ") + trial.setting();
    }
    return role + (confirming ? "on " + trial.setting() + ": " : "") + reason;
  }
}
