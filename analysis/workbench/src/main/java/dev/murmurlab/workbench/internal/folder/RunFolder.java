package dev.murmurlab.workbench.internal.folder;

import dev.murmurlab.workbench.internal.io.FileBatch;
import dev.murmurlab.workbench.internal.io.OutputFile;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The one writer of the folder that a run leaves behind. While it is open, no other run can write
 * there. The run's files take their places together at its end, so the folder holds one whole run
 * whatever fails. Only a checkpoint is written on the way.
 */
public final class RunFolder implements AutoCloseable {

  private final Path path;
  private final List<Path> inputs;
  private final FolderLock lock;
  private final VariantFiles variants;

  private RunFolder(Path path, List<Path> inputs) throws IOException {
    this.path = path;
    this.inputs = inputs;
    lock = FolderLock.on(path);
    variants = new VariantFiles(path, inputs, () -> earlierVariantFiles(path));
  }

  /**
   * Makes the folder and takes it, or refuses before the work begins if the run could not end
   * there.
   *
   * @param inputs the files that the run reads, none of which it may replace
   */
  public static RunFolder open(Path path, List<Path> inputs) throws IOException {
    claim(path, RunFiles.RESULTS, inputs);
    for (String name : RunFiles.drawn()) {
      claim(path, name, inputs);
    }
    return new RunFolder(path, inputs);
  }

  /** Reads a run's results. */
  public static RunResults read(Path folder) throws IOException {
    return ResultsFile.read(folder.resolve(RunFiles.RESULTS));
  }

  /** Writes again all that is drawn from results.json, and returns the page's path. */
  public static Path redraw(Path path) throws IOException {
    // Unlike open, this must make no folder where the user mistyped one.
    Files.size(path.resolve(RunFiles.RESULTS));
    try (RunFolder folder = new RunFolder(path, List.of());
        FileBatch batch = new FileBatch()) {
      for (Map.Entry<String, String> file : ReportFiles.of(read(path)).entrySet()) {
        folder.add(batch, file.getKey(), file.getValue());
      }
      batch.commit();
      return folder.page();
    }
  }

  /** Writes a finished run into a folder. */
  public static void write(Path path, RunResults results) throws IOException {
    try (RunFolder folder = open(path, List.of())) {
      folder.write(results);
    }
  }

  /** The folder, as the user named it. */
  public Path path() {
    return path;
  }

  /** Where the report's page goes. */
  public Path page() {
    return path.resolve(ReportFiles.PAGE);
  }

  /** Where a search's checkpoint in that folder is. */
  public static Path checkpointIn(Path folder) {
    return folder.resolve(RunFiles.CHECKPOINT);
  }

  /** Replaces a search's checkpoint now. */
  public void saveCheckpoint(String json) throws IOException {
    claim(path, RunFiles.CHECKPOINT, inputs).write(OutputFile.Content.of(json));
  }

  /** Where a sweep's checkpoint is. Refuses now if a sweep could not write its files here. */
  public Path reserveSweep() throws IOException {
    for (String name : RunFiles.OF_A_SWEEP) {
      claim(path, name, inputs);
    }
    return path.resolve(RunFiles.SWEEP_CHECKPOINT);
  }

  /** Replaces a sweep's checkpoint now. It goes when the sweep's results come. */
  public void saveSweepCheckpoint(String json) throws IOException {
    claim(path, RunFiles.SWEEP_CHECKPOINT, inputs).write(OutputFile.Content.of(json));
  }

  /** Where one of the results' variant files will be. Refuses now if it could not be written. */
  public Path addFinalist(String name, String definition) throws IOException {
    return variants.reserve(name, definition);
  }

  /** Ends the run: writes results.json, and all that is drawn from it. */
  public void write(RunResults results) throws IOException {
    replaceRun(results, ReportFiles.of(results));
  }

  /** Writes only the files that are worth keeping under version control. */
  public void writeEvidence(RunResults results) throws IOException {
    replaceRun(results, Map.of(ReportFiles.SUMMARY, ReportFiles.summary(results)));
  }

  @Override
  public void close() {
    lock.close();
  }

  private void replaceRun(RunResults results, Map<String, String> drawn) throws IOException {
    try (FileBatch batch = new FileBatch()) {
      // The old drawings go first, so that not even a power cut leaves one beside new results.
      for (String name : RunFiles.drawn()) {
        batch.remove(claim(path, name, inputs));
      }
      Path points = path.resolve(ReportFiles.POINTS);
      if (Files.isRegularFile(points)
          && !OutputFile.isAmong(points, inputs)
          && RunFiles.wroteFile(ReportFiles.POINTS, points)) {
        batch.remove(claim(path, ReportFiles.POINTS, inputs));
      }
      if (results instanceof SweepRun) {
        batch.remove(claim(path, RunFiles.SWEEP_CHECKPOINT, inputs));
      }
      if (results instanceof SearchRun || results instanceof SweepRun) {
        variants.replace(batch, results.variantFiles());
      }
      add(batch, RunFiles.RESULTS, Json.write(ResultsFile.of(results)) + "\n");
      for (Map.Entry<String, String> file : drawn.entrySet()) {
        add(batch, file.getKey(), file.getValue());
      }
      batch.commit();
    }
  }

  private void add(FileBatch batch, String name, String text) throws IOException {
    assert name.equals(RunFiles.RESULTS) || RunFiles.isMarked(name, text)
        : name + " needs a mark in RunFiles, or the next run will not know it as its own";
    batch.add(claim(path, name, inputs), OutputFile.Content.of(text));
  }

  private static Map<String, String> earlierVariantFiles(Path folder) {
    try {
      return read(folder).variantFiles();
    } catch (IOException noEarlierRun) {
      return Map.of();
    }
  }

  private static OutputFile claim(Path folder, String name, List<Path> inputs) throws IOException {
    return OutputFile.claim(folder.resolve(name), inputs, file -> RunFiles.wroteFile(name, file));
  }
}
