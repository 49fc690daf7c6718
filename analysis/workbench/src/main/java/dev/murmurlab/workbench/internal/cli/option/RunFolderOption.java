package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that leaves a run folder. */
public final class RunFolderOption {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder (default: a new one under reports/runs).")
  private @Nullable Path out;

  /** Takes the run's folder, for a command that reads these files. */
  public RunFolder open(String command, List<Path> inputs) throws IOException {
    return RunFolder.open(
        out != null ? out : fresh(command + "-" + STAMP.format(Instant.now())), inputs);
  }

  /** Making the folder is what reserves its name, so runs that start together get one each. */
  private static Path fresh(String name) throws IOException {
    Path runs = Path.of("reports", "runs");
    if (!Files.isDirectory(runs)) {
      Files.createDirectories(runs);
    }
    for (int i = 1; ; i++) {
      try {
        return Files.createDirectory(runs.resolve(i == 1 ? name : name + "-" + i));
      } catch (FileAlreadyExistsException taken) {
        // On to the next number.
      }
    }
  }
}
