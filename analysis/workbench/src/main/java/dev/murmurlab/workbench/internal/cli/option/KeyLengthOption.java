package dev.murmurlab.workbench.internal.cli.option;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option for hashes of fixed-size keys. */
public final class KeyLengthOption {
  @Option(
      names = "--key-length",
      paramLabel = "BYTES",
      description = "For a hash of fixed-size keys: judge it on this length, and give it no other.")
  private @Nullable Integer bytes;

  /** The length, or null for all. */
  public @Nullable Integer bytes() {
    return bytes;
  }
}
