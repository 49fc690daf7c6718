package dev.murmurlab.workbench.internal.report.document;

import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import org.jspecify.annotations.Nullable;

/**
 * A table's cell.
 *
 * @param text its value
 * @param aside a few quieter words after the value
 * @param note a longer explanation, which only the page shows
 * @param order the number that it sorts by; null to sort by its text
 * @param tone how it stands out
 * @param opens the key of the trial that a click on it opens
 */
public record Cell(
    String text,
    String aside,
    String note,
    @Nullable Double order,
    Tone tone,
    @Nullable String opens) {

  /** Stands for a value that does not exist, and sorts last in both directions. */
  public static final Cell BLANK = of("");

  /** A cell's meaning, as far as it affects its looks. No tone is the only sign of its meaning. */
  public enum Tone {
    PLAIN,
    STRONG,
    PASS,
    FAIL,
    FAINT_FAULT,
    SMALL_FAULT,
    LARGE_FAULT,
    GROSS_FAULT;

    /** The shade for an effect size between 0 and 1. */
    public static Tone ofFault(double effect) {
      if (effect < 0.1) {
        return effect < 0.01 ? FAINT_FAULT : SMALL_FAULT;
      }
      return effect < 0.5 ? LARGE_FAULT : GROSS_FAULT;
    }
  }

  public static Cell of(String text) {
    return new Cell(text, "", "", null, Tone.PLAIN, null);
  }

  public static Cell of(String text, double order) {
    return new Cell(text, "", "", order, Tone.PLAIN, null);
  }

  public static Cell count(long count) {
    return of(Format.count(count), (double) count);
  }

  public static Cell number(double number) {
    return of(Format.number(number), number);
  }

  public static Cell verdict(Outcome verdict) {
    return of(Format.word(verdict)).withTone(verdict == Outcome.PASS ? Tone.PASS : Tone.FAIL);
  }

  public static Cell strength(@Nullable StoredStrength strength) {
    return strength == null
        ? BLANK
        : of(strength.text(), strength.log2())
            .withTone(strength.atLeast() ? Tone.PASS : Tone.PLAIN);
  }

  public Cell withAside(String words) {
    return new Cell(text, words, note, order, tone, opens);
  }

  public Cell withNote(String explanation) {
    return new Cell(text, aside, explanation, order, tone, opens);
  }

  public Cell withTone(Tone looks) {
    return new Cell(text, aside, note, order, looks, opens);
  }

  public Cell opening(String trial) {
    return new Cell(text, aside, note, order, tone, trial);
  }
}
