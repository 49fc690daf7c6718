package dev.murmurlab.workbench.internal.report.document;

import java.util.List;

/** A piece of a report. It holds plain text: escaping is the job of whatever renders it. */
public sealed interface Block {
  /** Running text. */
  record Paragraph(String text, boolean detail) implements Block {
    public Paragraph(String text) {
      this(text, false);
    }

    /** Text that the terminal leaves out, since it explains what only the page shows. */
    public Paragraph asDetail() {
      return new Paragraph(text, true);
    }
  }

  /** A command line or a definition, shown as it was typed. The label may be empty. */
  record Code(String label, String text) implements Block {
    public Code(String text) {
      this("", text);
    }
  }

  /** Labelled values. */
  record Facts(List<Fact> facts) implements Block {}

  /** A labelled value, with an optional remark on it. */
  record Fact(String label, String value, String remark) {
    public Fact(String label, String value) {
      this(label, value, "");
    }
  }

  /** Rows that the page can sort. A {@code folded} table shows only its title until opened. */
  record Table(String title, boolean folded, List<Column> columns, List<List<Cell>> rows)
      implements Block {
    /** Whether a column names the rows, with links that open them. */
    public boolean hasLinksIn(int column) {
      return rows.stream().anyMatch(row -> row.get(column).opens() != null);
    }
  }

  /** A table's column. A {@code detail} is left out of the terminal, which is narrow. */
  record Column(String heading, Align align, boolean detail) {
    public static Column text(String heading) {
      return new Column(heading, Align.LEFT, false);
    }

    public static Column number(String heading) {
      return new Column(heading, Align.RIGHT, false);
    }

    public static Column mark(String heading) {
      return new Column(heading, Align.CENTER, false);
    }

    public Column asDetail() {
      return new Column(heading, align, true);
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

  /**
   * Many things in detail, of which the page shows one or two at a time.
   *
   * @param panes what the reader chooses from
   * @param brief what the summary and the terminal give in their place
   */
  record Panes(List<Pane> panes, List<Section> brief) implements Block {}

  /**
   * One of the panes. All have the same parts, so that two can be laid out row by row.
   *
   * @param key what the page's address calls it
   */
  record Pane(String key, String label, List<Section> parts) {}
}
