package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.List;

/** A piece of a report. It holds plain text: escaping is the job of whatever renders it. */
sealed interface Block {
  /** Running text. */
  record Paragraph(String text) implements Block {}

  /** A command line or a definition, shown as it was typed. */
  record Code(String text) implements Block {}

  /** Labelled values. */
  record Facts(List<Fact> facts) implements Block {}

  /** A labelled value, with an optional remark on it. */
  record Fact(String label, String value, String remark) {
    Fact(String label, String value) {
      this(label, value, "");
    }
  }

  /** Rows that the page can sort. A {@code folded} table shows only its title until opened. */
  record Table(String title, boolean folded, List<Column> columns, List<List<Cell>> rows)
      implements Block {}

  /** A table's column. */
  record Column(String heading, Align align) {
    static Column text(String heading) {
      return new Column(heading, Align.LEFT);
    }

    static Column number(String heading) {
      return new Column(heading, Align.RIGHT);
    }

    static Column mark(String heading) {
      return new Column(heading, Align.CENTER);
    }
  }

  /** Where a column's text sits. */
  enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  /**
   * A figure, which only the page shows.
   *
   * @param kind the name of the function in the page's scripts that draws it
   * @param title what it shows; saved with the figure
   * @param caption how to read it
   * @param data that function's argument, which travels as JSON
   */
  record Chart(String kind, String title, String caption, Object data) implements Block {}

  /** Each hash in detail: the page lets the reader choose, and the summary lists the failures. */
  record Hashes(List<VariantResult> variants) implements Block {}
}
