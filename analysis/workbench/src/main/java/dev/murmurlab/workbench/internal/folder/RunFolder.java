package dev.murmurlab.workbench.internal.folder;

import dev.murmurlab.workbench.internal.io.AtomicFile;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.Json;
import dev.murmurlab.workbench.internal.results.ResultsFile;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The folder that a run leaves behind. */
public final class RunFolder {
  private static final String RESULTS = "results.json";

  private RunFolder() {}

  /** Makes the folder and proves that it can be written, before the work begins. */
  public static void prepare(Path folder) throws IOException {
    AtomicFile.requireWritable(folder.resolve(RESULTS));
  }

  /** Writes results.json, and all that is drawn from it. */
  public static void write(Path folder, RunResults results) throws IOException {
    writeResults(folder, results);
    draw(folder, results);
  }

  /** Writes the files that are worth keeping under version control. The rest can be drawn again. */
  public static void writeEvidence(Path folder, RunResults results) throws IOException {
    writeResults(folder, results);
    AtomicFile.write(folder.resolve(ReportFiles.SUMMARY), ReportFiles.summary(results));
  }

  /** Writes again all that is drawn from results.json, and returns the page's path. */
  public static Path redraw(Path folder) throws IOException {
    draw(folder, read(folder));
    return folder.resolve(ReportFiles.PAGE);
  }

  /** Reads a run's results. */
  public static RunResults read(Path folder) throws IOException {
    return ResultsFile.read(folder.resolve(RESULTS));
  }

  private static void writeResults(Path folder, RunResults results) throws IOException {
    AtomicFile.write(folder.resolve(RESULTS), Json.write(results) + "\n");
  }

  private static void draw(Path folder, RunResults results) throws IOException {
    for (Map.Entry<String, String> file : ReportFiles.of(results).entrySet()) {
      AtomicFile.write(folder.resolve(file.getKey()), file.getValue());
    }
  }
}
