package dev.murmurlab.workbench.internal.folder;

import com.google.common.collect.Iterables;
import dev.murmurlab.workbench.internal.io.FileBatch;
import dev.murmurlab.workbench.internal.io.OutputFile;
import dev.murmurlab.workbench.internal.io.WriteLock;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The one writer of the folder that a run leaves behind. While it is open, no other run can write
 * there. The run's files take their places together at its end, so the folder holds one whole run
 * whatever fails. Only a checkpoint is written on the way.
 */
public final class RunFolder implements AutoCloseable {
  private static final String RESULTS = "results.json";
  private static final String CHECKPOINT = "checkpoint.json";
  private static final String SWEEP_CHECKPOINT = "sweep-checkpoint.json";
  private static final String VARIANTS = "variants/";

  private final Path path;
  private final List<Path> inputs;
  private final OwnFiles own;
  private final WriteLock lock;
  private final Map<String, OutputFile> checkpoints = new HashMap<>();

  private RunFolder(Path path, List<Path> inputs) throws IOException {
    this.path = path;
    this.inputs = inputs;
    lock =
        WriteLock.tryTake(path.resolve(".murmurlab.lock"))
            .orElseThrow(
                () ->
                    new IOException(
                        path
                            + ": another run is writing there; wait for it, or give another --out"));
    try {
      own = new OwnFiles(path, () -> earlierVariantFiles(path));
      for (String name : Iterables.concat(ReportFiles.ALWAYS, List.of(OwnFiles.LIST))) {
        reserve(name);
      }
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Makes the folder and takes it, or refuses before the work begins if the run could not end
   * there.
   *
   * @param inputs the files that the run reads, none of which it may replace
   */
  public static RunFolder open(Path path, List<Path> inputs) throws IOException {
    claimResults(path, inputs);
    return new RunFolder(path, inputs);
  }

  /** Reads a run's results. */
  public static RunResults read(Path folder) throws IOException {
    return ResultsFile.read(resultsIn(folder));
  }

  /** Where the results of a run in that folder are. */
  public static Path resultsIn(Path folder) {
    return folder.resolve(RESULTS);
  }

  /**
   * Writes again all that is drawn from results.json, and returns the page's path.
   *
   * @param exports whether each figure and table gets its files too. Otherwise earlier ones stay
   */
  public static Path redraw(Path path, boolean exports) throws IOException {
    // Unlike open, this must make no folder where the user mistyped one.
    Files.size(resultsIn(path));
    try (RunFolder folder = new RunFolder(path, List.of());
        FileBatch batch = new FileBatch()) {
      RunResults results = read(path);
      Map<String, String> files = new LinkedHashMap<>(ReportFiles.of(results));
      if (exports) {
        files.putAll(ReportFiles.exports(results));
      }
      folder.replace(
          batch, files, name -> exports ? !name.startsWith(VARIANTS) : !name.contains("/"));
      batch.commit();
      return folder.page();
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

  /** Refuses now if the run could not write a further file of that name at its end. */
  public void reserve(String name) throws IOException {
    claim(name, "");
  }

  /** Where a search's checkpoint in that folder is. */
  public static Path checkpointIn(Path folder) {
    return folder.resolve(CHECKPOINT);
  }

  /** Replaces a search's checkpoint now. */
  public void saveCheckpoint(String json) throws IOException {
    claimCheckpoint(CHECKPOINT).write(OutputFile.Content.of(json));
  }

  /** Where a sweep's checkpoint is. Refuses now if a sweep could not write its files here. */
  public Path reserveSweep() throws IOException {
    reserve(SweepResults.SHEET);
    return claimCheckpoint(SWEEP_CHECKPOINT).named();
  }

  /** Replaces a sweep's checkpoint now. It goes when the sweep's results come. */
  public void saveSweepCheckpoint(String json) throws IOException {
    claimCheckpoint(SWEEP_CHECKPOINT).write(OutputFile.Content.of(json));
  }

  /** Where one of the results' variant files will be. Refuses now if it could not be written. */
  public Path addFinalist(String name, String definition) throws IOException {
    Path file = path.resolve(variantFile(name));
    return Files.exists(file) ? claim(variantFile(name), definition).named() : file;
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
    Map<String, String> files = new LinkedHashMap<>(variantFiles(results));
    files.putAll(drawn);
    try (FileBatch batch = new FileBatch()) {
      if (results instanceof SweepRun) {
        batch.remove(claimCheckpoint(SWEEP_CHECKPOINT));
      }
      batch.add(
          claimResults(path, inputs),
          OutputFile.Content.of(Json.write(ResultsFile.of(results)) + "\n"));
      boolean hasVariants = results instanceof SweepRun || results instanceof SearchRun;
      replace(batch, files, name -> hasVariants || !name.startsWith(VARIANTS));
      batch.commit();
    }
  }

  /**
   * The earlier files go first and the list comes before the new ones, so that not even a power cut
   * leaves an old drawing beside new results, or a file of ours unlisted.
   */
  private void replace(FileBatch batch, Map<String, String> files, Predicate<String> outdated)
      throws IOException {
    List<String> removed = new ArrayList<>();
    for (String name : own.untouched()) {
      if (outdated.test(name) && !OutputFile.isAmong(path.resolve(name), inputs)) {
        batch.remove(claim(name, ""));
        removed.add(name);
      }
    }
    batch.add(claim(OwnFiles.LIST, ""), OutputFile.Content.of(own.listAfter(removed, files)));
    for (Map.Entry<String, String> file : files.entrySet()) {
      batch.add(claim(file.getKey(), file.getValue()), OutputFile.Content.of(file.getValue()));
    }
  }

  private OutputFile claim(String name, String text) throws IOException {
    return OutputFile.claim(
        path.resolve(name), inputs, old -> own.has(name) || own.holds(name, text));
  }

  /** A checkpoint is claimed once, since telling it from a user's file means reading all of it. */
  private OutputFile claimCheckpoint(String name) throws IOException {
    OutputFile file = checkpoints.get(name);
    if (file == null) {
      String field = name.equals(CHECKPOINT) ? "improvedAt" : "pointsDone";
      file = OutputFile.claim(path.resolve(name), inputs, old -> Json.isStored(old, field));
      checkpoints.put(name, file);
    }
    return file;
  }

  private static OutputFile claimResults(Path folder, List<Path> inputs) throws IOException {
    return OutputFile.claim(resultsIn(folder), inputs, old -> Json.isStored(old, "environment"));
  }

  private static Map<String, String> earlierVariantFiles(Path folder) {
    try {
      return variantFiles(read(folder));
    } catch (IOException noEarlierRun) {
      return Map.of();
    }
  }

  private static Map<String, String> variantFiles(RunResults results) {
    Map<String, String> files = new TreeMap<>();
    results.variantFiles().forEach((name, text) -> files.put(variantFile(name), text));
    return files;
  }

  /** A name is free text, and a slash in it must not lead out of the run folder. */
  private static String variantFile(String name) {
    return VARIANTS + name.replaceAll("[^\\w-]", "_") + ".toml";
  }
}
