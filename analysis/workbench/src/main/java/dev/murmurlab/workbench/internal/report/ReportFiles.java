package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.workbench.internal.report.content.RunContent;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.render.HtmlReport;
import dev.murmurlab.workbench.internal.report.render.JunitXml;
import dev.murmurlab.workbench.internal.report.render.MarkdownSummary;
import dev.murmurlab.workbench.internal.report.render.SheetCsv;
import dev.murmurlab.workbench.internal.report.render.TerminalText;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files that are drawn from a run's results, as text. Nothing here touches the disk. */
public final class ReportFiles {
  /** The name of the report's page. */
  public static final String PAGE = "report.html";

  /** The name of the summary. */
  public static final String SUMMARY = "summary.md";

  /** The names of the files that every run draws. */
  public static final List<String> ALWAYS = List.of(PAGE, SUMMARY, "findings.csv", "junit.xml");

  /** The folder of exported figures. */
  public static final String FIGURES = "figures/";

  /** The folder of exported tables. */
  public static final String TABLES = "tables/";

  private ReportFiles() {}

  /** Each file's text, by its name. */
  public static Map<String, String> of(RunResults results) throws IOException {
    RunContent content = RunContent.of(results);
    Outline outline = content.outline();
    Map<String, String> files = new LinkedHashMap<>();
    files.put(PAGE, HtmlReport.of(outline));
    files.put(SUMMARY, MarkdownSummary.of(outline));
    files.put("findings.csv", SheetCsv.of(content.findings()));
    files.put("junit.xml", JunitXml.of(content.suites(), results.provenance().seconds()));
    for (Map.Entry<String, Sheet> sheet : content.otherSheets().entrySet()) {
      files.put(sheet.getKey(), SheetCsv.of(sheet.getValue()));
    }
    return files;
  }

  /** The text of each figure's and each table's files, by their names. */
  public static Map<String, String> exports(RunResults results) throws IOException {
    return Exports.of(RunContent.of(results).outline());
  }

  /** The summary's text alone. */
  public static String summary(RunResults results) {
    return MarkdownSummary.of(RunContent.of(results).outline());
  }

  /** What a command prints of its run. */
  public static String terminal(RunResults results) {
    return TerminalText.of(RunContent.of(results).outline());
  }
}
