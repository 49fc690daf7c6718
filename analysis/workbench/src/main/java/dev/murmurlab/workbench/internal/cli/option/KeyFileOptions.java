package dev.murmurlab.workbench.internal.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.nio.charset.Charset;
import java.nio.file.Path;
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
  private KeyFormat format = KeyFormat.TEXT;

  /** How text stands for a key. */
  public KeyFormat format() {
    return format;
  }

  public KeyFile keyFile(Path path) {
    return new KeyFile(path, encoding, format);
  }
}
