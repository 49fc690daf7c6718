package dev.murmurlab.workbench.internal.report;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.render.LatexTable;
import dev.murmurlab.workbench.internal.report.render.SheetCsv;
import dev.murmurlab.workbench.internal.report.render.SvgFigure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Every figure of a report as SVG, and every table as CSV and LaTeX. */
final class Exports {
  private static final int LONGEST_PART = 60;

  private final Map<String, String> files = new LinkedHashMap<>();

  private Exports() {}

  /** Each file's text, by its name in the run folder. */
  static Map<String, String> of(Outline outline) throws IOException {
    Exports exports = new Exports();
    exports.add("", new Section("", "", outline.opening()));
    for (Section section : outline.sections()) {
      exports.add("", section);
    }
    return exports.files;
  }

  private void add(String prefix, Section section) throws IOException {
    for (Block block : section.blocks()) {
      if (block instanceof Block.Chart chart) {
        add(prefix, chart);
      } else if (block instanceof Block.Views views) {
        views.views().forEach(view -> add(prefix, view.chart()));
      } else if (block instanceof Block.Table table && !table.rows().isEmpty()) {
        String name = ReportFiles.TABLES + fileName(prefix + table.name());
        files.put(name + ".csv", SheetCsv.of(table));
        files.put(name + ".tex", LatexTable.of(table));
      } else if (block instanceof Block.Panes panes) {
        for (Block.Pane pane : panes.panes()) {
          for (Section part : pane.parts()) {
            add(pane.key() + "/", part);
          }
        }
      }
    }
  }

  private void add(String prefix, Block.Chart chart) {
    files.put(
        ReportFiles.FIGURES + fileName(prefix + chart.name()) + ".svg", SvgFigure.file(chart));
  }

  /** A name that is safe on any file system, with its parts joined by underscores. */
  private static String fileName(String name) {
    String joined =
        Splitter.on('/')
            .splitToStream(name)
            .map(
                part ->
                    standingFor(
                        part,
                        Ascii.toLowerCase(part)
                            .replaceAll("[^a-z0-9-]+", "-")
                            .replaceFirst("^-+", ""),
                        LONGEST_PART))
            .collect(Collectors.joining("_"));
    return standingFor(joined, joined, 3 * LONGEST_PART);
  }

  /** What loses something of a name gets a digest of it all. */
  private static String standingFor(String name, String safe, int longest) {
    String cut = Ascii.truncate(safe, longest, "");
    return cut.equals(name)
        ? name
        : cut
            + "-"
            + Hashing.sha256().hashString(name, StandardCharsets.UTF_8).toString().substring(0, 8);
  }
}
