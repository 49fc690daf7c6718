package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.JavaSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that can run a user's Java method. */
public final class JavaMethodOptions {
  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description = "The folders and jars that hold a java:CLASS#METHOD.")
  private String classpath = "";

  @Option(
      names = "--seed-width",
      paramLabel = "BITS",
      description = "The low seed bits that it uses, 0 to 64 (default: as many as it returns).")
  private @Nullable Integer seedWidth;

  public Candidates candidates() {
    return new Candidates(new JavaSettings(classpath, seedWidth));
  }

  /** The names, followed by these options as they were given. */
  public List<String> arguments(List<String> names) {
    return candidates().settings().after(names);
  }
}
