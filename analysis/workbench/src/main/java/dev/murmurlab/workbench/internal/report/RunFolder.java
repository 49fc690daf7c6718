package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.workbench.internal.io.AtomicFile;
import dev.murmurlab.workbench.internal.results.Json;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Path;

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
    AtomicFile.write(folder.resolve(RESULTS), Json.write(results) + "\n");
  }

  /** Reads a run's results. */
  public static RunResults read(Path folder) throws IOException {
    return Json.read(folder.resolve(RESULTS), RunResults.SCHEMA, RunResults.class);
  }
}
