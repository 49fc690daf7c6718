package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.results.subject.Lengths;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The lengths on which a command takes one time for each hash. */
public final class LengthsOption {
  @Option(
      names = "--lengths",
      paramLabel = "LENGTHS",
      description =
          "Time keys of these lengths, shuffled together in equal shares, as in 8,1..32,1KiB"
              + " (default: those of --keys, or else 1..32).")
  private @Nullable Lengths lengths;

  public @Nullable Lengths lengths() {
    return lengths;
  }

  /** The option as it was given. */
  public List<String> arguments() {
    return lengths == null ? List.of() : List.of("--lengths", lengths.toString());
  }
}
