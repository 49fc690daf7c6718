package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The files that are drawn from a run's results, as text. Nothing here touches the disk. */
public final class ReportFiles {
  /** The name of the report's page. */
  public static final String PAGE = "report.html";

  /** The name of the summary. */
  public static final String SUMMARY = "summary.md";

  private ReportFiles() {}

  /** Each file's text, by its name. */
  public static Map<String, String> of(RunResults results) throws IOException {
    Outline outline = Outline.of(results);
    Map<String, String> files = new LinkedHashMap<>();
    files.put(PAGE, HtmlReport.of(outline));
    files.put(SUMMARY, MarkdownSummary.of(outline, results.winner()));
    files.put("findings.csv", FindingsCsv.of(results));
    files.put("junit.xml", JunitXml.of(results));
    return files;
  }

  /** The summary's text alone. */
  public static String summary(RunResults results) {
    return MarkdownSummary.of(Outline.of(results), results.winner());
  }
}
