package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.workbench.internal.blame.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A file with one key a line, or one a row of a CSV column, read as a stream. Line ends, a
 * byte-order mark, empty lines and empty cells are no part of any key.
 *
 * @param path the file, or {@code -} for standard input
 * @param encoding the file's charset
 * @param format how a line or a cell stands for a key
 * @param layout where in the file the keys are
 */
public record KeyFile(Path path, Charset encoding, KeyFormat format, KeyLayout layout) {
  /** The most characters in a line or a row. */
  public static final int LONGEST_LINE = 1 << 24;

  static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * Where the keys are.
   *
   * @param column a CSV column's name, or its number from 1; null for whole lines
   * @param header whether a numbered column has a header
   * @param verbatim whether to take what looks like CSV, a header or padding as part of the keys
   */
  public record KeyLayout(@Nullable String column, boolean header, boolean verbatim) {
    /** One key a line. */
    public static final KeyLayout LINES = new KeyLayout(null, false, false);
  }

  /** Receives a file's keys in order. */
  @FunctionalInterface
  public interface KeyConsumer {
    /** Takes one key, and the line or cell that it was read from. */
    void accept(byte[] key, String line) throws IOException;
  }

  /** The same file, with its keys in another form. */
  public KeyFile withFormat(KeyFormat other) {
    return new KeyFile(path, encoding, other, layout);
  }

  /** Whether the keys come from standard input. */
  public boolean isStandardInput() {
    return path.toString().equals("-");
  }

  /** The file's name for messages. */
  public String name() {
    return isStandardInput() ? "standard input" : path.toString();
  }

  /** The options with which a command reads these keys again. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(List.of("--keys", path.toString()));
    if (!encoding.equals(UTF_8)) {
      words.addAll(List.of("--encoding", encoding.name()));
    }
    if (format != KeyFormat.TEXT) {
      words.addAll(List.of("--key-format", format.name().toLowerCase(Locale.ROOT)));
    }
    if (layout.column() != null) {
      words.addAll(List.of("--column", layout.column()));
    }
    if (layout.header()) {
      words.add("--header");
    }
    if (layout.verbatim()) {
      words.add("--verbatim");
    }
    return words;
  }

  /** Reads the file once, and hands over each key. */
  public void forEach(KeyConsumer consumer) throws IOException {
    if (!isStandardInput() && Files.isDirectory(path)) {
      throw new IOException(path + ": is a folder, not a key file");
    }
    try (InputStream in = isStandardInput() ? System.in : Files.newInputStream(path)) {
      PushbackInputStream bytes = new PushbackInputStream(in, 3);
      byte[] first = bytes.readNBytes(3);
      bytes.unread(first);
      String mark = HexFormat.of().formatHex(first);
      if (mark.equals("efbbbf") && !encoding.equals(UTF_8)) {
        throw new IOException(
            "%s: starts with the byte-order mark of UTF-8, so it is not %s; leave out --encoding"
                .formatted(name(), encoding));
      }
      PushbackReader text =
          new PushbackReader(new InputStreamReader(bytes, encoding.newDecoder()), FileHead.SIZE);
      FileHead head = FileHead.peek(text);
      if (layout.column() != null) {
        new KeyColumn(this, head, layout.column()).read(text, consumer);
        return;
      }
      if (!layout.verbatim()) {
        requirePlainLines(head);
      }
      new KeyLines(this, mark.matches("(feff|fffe).*")).read(text, consumer);
    } catch (CharacterCodingException e) {
      throw new IOException(
          "%s: is not valid %s; %s"
              .formatted(
                  name(),
                  encoding,
                  encoding.equals(UTF_8)
                      ? "name its charset with --encoding, such as UTF-16 or windows-1252"
                      : "check --encoding, which ASCII and UTF-8 do not need"),
          e);
    }
  }

  private void requirePlainLines(FileHead head) throws IOException {
    String sign = head.signOfCsv();
    if (sign != null) {
      throw new IOException(
          ("%s: looks like CSV, as %s; pick the keys with --column NAME or NUMBER, or add"
                  + " --verbatim if each whole line is a key")
              .formatted(name(), sign));
    }
    requireUnpadded(head.lines());
  }

  /** Refuses keys that nearly all have a space at one end, since nobody sees it. */
  void requireUnpadded(List<String> keys) throws IOException {
    String sign =
        format == KeyFormat.TEXT && !layout.verbatim() ? FileHead.signOfPadding(keys) : null;
    if (sign != null) {
      throw new IOException(
          "%s: %s; remove the spaces, or add --verbatim if they are part of the keys"
              .formatted(name(), sign));
    }
  }

  /** Hands over the key of a line or a cell, if it has one. */
  void deliver(String raw, long line, KeyConsumer consumer) throws IOException {
    // Files joined with cat have a mark at the start of a later line too.
    String text = raw.startsWith(BYTE_ORDER_MARK) ? raw.substring(1) : raw;
    if (format.isEmpty(text)) {
      return;
    }
    byte[] key;
    try {
      key = format.parse(text);
    } catch (InputException e) {
      String hint =
          line == 1 && layout.column() == null && format != KeyFormat.TEXT
              ? "; if it is a header, name it with --column"
              : "";
      throw new IOException(name() + ":" + line + ": " + e.getMessage() + hint, e);
    }
    consumer.accept(key, text);
  }
}
