package dev.murmurlab.workbench.internal.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that reads a key file. */
public final class KeyFileOptions {
  @Option(
      names = "--encoding",
      paramLabel = "CHARSET",
      description = "The key file's charset (default: UTF-8).")
  private Charset encoding = UTF_8;

  @Option(
      names = "--key-format",
      paramLabel = "FORM",
      description = "text (default), hex bytes, or long for 64-bit numbers.")
  private @Nullable KeyFormat format;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "Take the keys from this column of a CSV file: its name, or its number from 1.")
  private @Nullable String column;

  @Option(names = "--header", description = "A column that is given by number has a header.")
  private boolean header;

  @Option(
      names = "--verbatim",
      description = "What looks like CSV, a header or padding really is part of the keys.")
  private boolean verbatim;

  /** How text stands for a key. */
  public KeyFormat format() {
    return givenFormat().orElse(KeyFormat.TEXT);
  }

  /** The format, if the user named one. */
  public Optional<KeyFormat> givenFormat() {
    return Optional.ofNullable(format);
  }

  public KeyFile keyFile(Path path) {
    InputException.require(
        column != null || !header, "--header describes a column, so it needs --column");
    return new KeyFile(path, encoding, format(), new KeyFile.KeyLayout(column, header, verbatim));
  }

  /** Warns about the options that mean nothing without a key file, and about {@code others}. */
  public static void warnOfNoFile(CommandSpec command, String... others) {
    String reason = "it describes the file of --keys";
    OptionWarnings.ignored(command, reason, "--encoding", "--column", "--header", "--verbatim");
    OptionWarnings.ignored(command, reason, others);
  }
}
