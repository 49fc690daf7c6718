package dev.murmurlab.workbench.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.io.FileBatch;
import dev.murmurlab.workbench.internal.io.OutputFile;
import dev.murmurlab.workbench.internal.report.ReportFiles;
import dev.murmurlab.workbench.internal.results.Json;
import dev.murmurlab.workbench.internal.results.ResultsFile;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The one writer of the folder that a run leaves behind. While it is open, no other run can write
 * there. The run's files take their places together at its end, so the folder holds one whole run
 * whatever fails. Only a search's checkpoint is written on the way.
 */
public final class RunFolder implements AutoCloseable {
  private static final String FINALISTS = "variants";

  private final Path path;
  private final List<Path> inputs;
  private final FolderLock lock;
  private final Map<Path, String> finalists = new LinkedHashMap<>();

  private RunFolder(Path path, List<Path> inputs) throws IOException {
    this.path = path;
    this.inputs = inputs;
    lock = FolderLock.on(path);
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

  /** Adds the variant file of a search's finalist to the run, and returns where it will be. */
  public Path addFinalist(String name, String definition) throws IOException {
    // A space's name is free text, and a slash in it must not lead out of the run folder.
    Path file = path.resolve(FINALISTS).resolve(name.replaceAll("[^\\w-]", "_") + ".toml");
    finalists.put(file, definition);
    if (Files.exists(file)) {
      claimFinalist(file, earlierDefinitions());
    }
    return file;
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
      if (results instanceof SearchRun) {
        replaceFinalists(batch);
      }
      add(batch, RunFiles.RESULTS, Json.write(results) + "\n");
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

  /** An earlier search's finalists go with its results, unless the user has changed them. */
  private void replaceFinalists(FileBatch batch) throws IOException {
    Set<String> earlier = earlierDefinitions();
    if (Files.isDirectory(path.resolve(FINALISTS))) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(path.resolve(FINALISTS))) {
        for (Path file : files) {
          if (!finalists.containsKey(file) && isEarlierFinalist(file, earlier)) {
            batch.remove(claimFinalist(file, earlier));
          }
        }
      }
    }
    for (Map.Entry<Path, String> file : finalists.entrySet()) {
      batch.add(claimFinalist(file.getKey(), earlier), OutputFile.Content.of(file.getValue()));
    }
  }

  private boolean isEarlierFinalist(Path file, Set<String> earlier) throws IOException {
    return file.getFileName().toString().matches(".*-\\p{XDigit}{8}\\.toml")
        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && !OutputFile.isAmong(file, inputs)
        && earlier.contains(text(file));
  }

  private OutputFile claimFinalist(Path file, Set<String> earlier) throws IOException {
    return OutputFile.claim(
        file, inputs, old -> earlier.contains(text(old)) || text(old).equals(finalists.get(file)));
  }

  private Set<String> earlierDefinitions() {
    try {
      return read(path).variants().stream()
          .map(VariantResult::definition)
          .filter(Objects::nonNull)
          .map(definition -> definition.text())
          .collect(Collectors.toSet());
    } catch (IOException noEarlierRun) {
      return Set.of();
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
  }

  private static OutputFile claim(Path folder, String name, List<Path> inputs) throws IOException {
    return OutputFile.claim(folder.resolve(name), inputs, file -> RunFiles.wroteFile(name, file));
  }
}
