package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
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

  /** The run's folder, made and known to be writable. */
  public Path prepare(String command) throws IOException {
    Path folder = out != null ? out : unused(command + "-" + STAMP.format(Instant.now()));
    RunFolder.prepare(folder);
    return folder;
  }

  private static Path unused(String name) {
    Path folder = Path.of("reports", "runs", name);
    for (int i = 2; Files.exists(folder); i++) {
      folder = folder.resolveSibling(name + "-" + i);
    }
    return folder;
  }
}
