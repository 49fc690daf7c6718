package dev.murmurlab.workbench.internal.report.document;

import java.util.List;
import java.util.function.Supplier;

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

  /**
   * Rows that the page can sort. A {@code folded} table shows only its title until opened.
   *
   * @param name what its exported files are called, which no result may change
   */
  record Table(
      String name, String title, boolean folded, List<Column> columns, List<List<Cell>> rows)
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
   * A figure, which the summary and the terminal leave out.
   *
   * @param name what its exported file is called, which no result may change
   * @param title what it shows, and of which hash
   * @param caption its experiment, and how to read it
   */
  record Chart(String name, String title, String caption, Supplier<Drawing> drawing)
      implements Block {}

  /** Figures of which the page shows the first, or another to match that of a second pane. */
  record Views(List<View> views) implements Block {}

  /** A figure with the name of its experiment. A first view has one only if it shows a failure. */
  record View(String experiment, Chart chart) {}

  /**
   * Many things in detail, of which the page shows one or two at a time.
   *
   * @param panes what the reader chooses from
   * @param first the key of the one that is shown until then
   * @param second that of one beside it, or ""
   * @param brief what the summary and the terminal give in their place
   */
  record Panes(List<Pane> panes, String first, String second, List<Section> brief)
      implements Block {}

  /**
   * One of the panes. All have the same parts, so that two can be laid out row by row.
   *
   * @param key what the page's address calls it
   */
  record Pane(String key, String label, List<Section> parts) {}
}
