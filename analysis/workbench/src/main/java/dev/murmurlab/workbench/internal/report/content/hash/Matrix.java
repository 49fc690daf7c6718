package dev.murmurlab.workbench.internal.report.content.hash;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The table of hashes against checks. */
final class Matrix {
  private Matrix() {}

  /** How to read the table of these hashes. */
  static String key(List<VariantResult> variants) {
    StringJoiner key = new StringJoiner(" ");
    key.add("Beside each verdict is the profile that gave it.");
    Timing.lengthsOf(variants.stream().map(VariantResult::timing))
        .ifPresent(lengths -> key.add("Times are latencies on " + lengths + "."));
    if (hasStrengths(variants)) {
      key.add(Glossary.STRENGTH);
    }
    if (variants.stream().anyMatch(Glossary::isWeakPass)) {
      key.add(Glossary.WEAKNESS);
    }
    if (variants.stream()
        .map(VariantResult::timing)
        .anyMatch(time -> time != null && time.includesNativeCall())) {
      key.add(Timing.NATIVE_CALL);
    }
    return key.toString();
  }

  /** How to read the columns of the checks. */
  static String marks(List<VariantResult> variants) {
    return "✓ means that no finding of a check failed, and ? that some could not be judged. "
        + (hasStrengths(variants)
            ? "A number under a check is the strength at which it failed, shaded by the size of the fault."
            : "A number is the effect of a failure, from near 0 (a faint bias) to 1 (as bad as it can be).");
  }

  private static boolean hasStrengths(List<VariantResult> variants) {
    return variants.stream().anyMatch(variant -> variant.strength() != null);
  }

  static Table of(List<VariantResult> variants, @Nullable String winner) {
    boolean ranked = variants.stream().anyMatch(variant -> variant.rank() != null);
    boolean timed = variants.stream().anyMatch(variant -> variant.timing() != null);
    boolean graded = hasStrengths(variants);
    List<String> checks =
        variants.stream()
            .flatMap(variant -> Evidence.of(variant).byCheck().keySet().stream())
            .distinct()
            .toList();

    List<Column> columns = new ArrayList<>();
    if (ranked) {
      columns.add(Column.number("rank"));
    }
    columns.add(Column.text(Glossary.singular(variants)));
    columns.add(Column.number("bits"));
    columns.add(Column.text("verdict"));
    if (graded) {
      columns.add(Column.number("strength"));
    }
    if (timed) {
      columns.add(Column.number(Timing.unitOf(variants.stream().map(VariantResult::timing))));
    }
    checks.forEach(check -> columns.add(Column.mark(check).asDetail()));

    List<List<Cell>> rows = new ArrayList<>();
    for (VariantResult variant : variants) {
      List<Cell> row = new ArrayList<>();
      if (ranked) {
        row.add(rank(variant, variants));
      }
      row.add(name(variant, winner).opening(Evidence.mostTelling(variant)));
      row.add(Cell.count(variant.width()));
      row.add(verdict(variant));
      if (graded) {
        row.add(strength(variant));
      }
      if (timed) {
        row.add(time(variant.timing()));
      }
      Map<String, Evidence> byCheck = Evidence.of(variant).byCheck();
      checks.forEach(
          check ->
              row.add(
                  mark(
                      byCheck.get(check),
                      variant.lastTrial().witnessOf(check),
                      variant.lastTrial().checkStrengths().get(check))));
      rows.add(row);
    }
    return new Table("verdicts", "", false, columns, rows);
  }

  static Fact timeFact(Timing timing) {
    return new Fact(
        "Time",
        Format.fixed(timing.nanos(), 2) + (timing.isOfMixer() ? " ns a word" : " ns a key"),
        (timing.isOfMixer() ? "" : "on " + timing.lengthsInWords() + "; ")
            + interval(timing)
            + (timing.includesNativeCall() ? ", with the call to native code" : ""));
  }

  private static String interval(Timing timing) {
    return "99% interval " + Format.fixed(timing.low(), 2) + "–" + Format.fixed(timing.high(), 2);
  }

  private static Cell rank(VariantResult variant, List<VariantResult> field) {
    Integer rank = variant.rank();
    String ties = Glossary.ties(variant, field);
    return rank == null
        ? Cell.BLANK
        : Cell.count(rank).withAside(ties.isEmpty() ? "" : "ties " + ties);
  }

  private static Cell name(VariantResult variant, @Nullable String winner) {
    String reason = variant.reason();
    Cell name =
        Cell.of(variant.name())
            .withAside(variant.role() == Role.CANDIDATE ? "" : Format.word(variant.role()))
            .withNote(Objects.requireNonNullElse(reason, ""));
    return variant.name().equals(winner) ? name.withTone(Tone.STRONG).withAside("winner") : name;
  }

  /**
   * A pass has the bound of its screening, like all others, so that more testing does not read as
   * more strength.
   */
  private static Cell strength(VariantResult variant) {
    StoredStrength last = variant.strength();
    return variant.confirmations().isEmpty() || last == null || !last.atLeast()
        ? Cell.strength(last)
        : Cell.strength(variant.screening().strength()).withAside(last.text() + " confirmed");
  }

  private static Cell verdict(VariantResult variant) {
    return Cell.of(Glossary.verdict(variant))
        .withTone(Cell.verdict(variant.verdict()).tone())
        .withAside(variant.lastTrial().setting());
  }

  private static Cell time(@Nullable Timing timing) {
    return timing == null
        ? Cell.BLANK
        : Cell.of(Format.fixed(timing.nanos(), 2), timing.nanos())
            .withAside(
                timing.includesNativeCall()
                    ? "native"
                    : timing.isOfMixer() ? "a word" : timing.isTooWide() ? "noisy" : "")
            .withNote(interval(timing));
  }

  private static Cell mark(
      @Nullable Evidence check, Optional<Finding> failure, @Nullable StoredStrength strength) {
    if (check == null) {
      return Cell.BLANK;
    }

    if (failure.isPresent()) {
      double effect = failure.get().effect();
      // Either way, the worse fault sorts later.
      Cell figure =
          strength == null
              ? Cell.of(Format.effect(effect), effect)
              : Cell.of(strength.text(), 1 / (1 + strength.log2()));
      return figure
          .withTone(Tone.ofFault(effect))
          .withNote(check.tally() + ". " + failure.get().summary());
    }
    // These sort before every failure.
    Cell mark;
    if (check.with(Verdict.UNJUDGED).isEmpty()) {
      mark = Cell.of("✓", -3).withTone(Tone.PASS);
    } else if (check.with(Verdict.PASS).isEmpty()) {
      mark = Cell.of("?", -1);
    } else {
      mark = Cell.of("✓ ?", -2).withTone(Tone.PASS);
    }
    return mark.withNote(check.tally());
  }
}
