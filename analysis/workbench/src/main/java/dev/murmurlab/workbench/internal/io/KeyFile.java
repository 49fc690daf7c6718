package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/**
 * A file with one key a line, read as a stream. Line ends, a byte-order mark and empty lines are no
 * part of any key.
 *
 * @param path the file, or {@code -} for standard input
 * @param encoding the file's charset
 * @param format how a line stands for a key
 */
public record KeyFile(Path path, Charset encoding, KeyFormat format) {
  /** The most characters in a line. */
  public static final int LONGEST_LINE = 1 << 24;

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Receives a file's keys in order. */
  @FunctionalInterface
  public interface KeyConsumer {
    /** Takes one key, and the line that it was read from. */
    void accept(byte[] key, String line) throws IOException;
  }

  /** Whether the keys come from standard input. */
  public boolean isStandardInput() {
    return path.toString().equals("-");
  }

  /** The file's name for messages. */
  public String name() {
    return isStandardInput() ? "standard input" : path.toString();
  }

  /** Reads the file once, and hands over each key. */
  public void forEach(KeyConsumer consumer) throws IOException {
    if (!isStandardInput() && Files.isDirectory(path)) {
      throw new IOException(path + ": is a folder, not a key file");
    }
    try (InputStream in = isStandardInput() ? System.in : Files.newInputStream(path)) {
      PushbackInputStream bytes = new PushbackInputStream(in, 2);
      byte[] first = bytes.readNBytes(2);
      bytes.unread(first);
      boolean marked = List.of("feff", "fffe").contains(HexFormat.of().formatHex(first));
      readLines(new InputStreamReader(bytes, encoding.newDecoder()), marked, consumer);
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

  // BufferedReader.readLine would take in a line of any length before it could be refused.
  private void readLines(Reader reader, boolean marked, KeyConsumer consumer) throws IOException {
    char[] buffer = new char[1 << 16];
    StringBuilder line = new StringBuilder();
    long number = 1;
    char previous = 0;
    for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
      int start = 0;
      for (int i = 0; i < count; i++) {
        char c = buffer[i];
        if (c == '\n' || c == '\r') {
          extend(line, buffer, start, i, number, marked);
          deliver(line.toString(), number, consumer);
          line.setLength(0);
          number += c == '\n' && previous == '\r' ? 0 : 1;
          start = i + 1;
        }
        previous = c;
      }
      extend(line, buffer, start, count, number, marked);
    }
    requireNoHiddenLineEnds(line, number, marked);
    deliver(line.toString(), number, consumer);
  }

  private void extend(
      StringBuilder line, char[] buffer, int from, int to, long number, boolean marked)
      throws IOException {
    if (line.length() + to - from > LONGEST_LINE) {
      requireNoHiddenLineEnds(line, number, marked);
      throw new IOException(
          "%s:%d: the line is longer than the limit of %d characters"
              .formatted(name(), number, LONGEST_LINE));
    }
    line.append(buffer, from, to - from);
  }

  /**
   * Nearly any bytes are valid UTF-16, so the wrong charset shows only in that the whole file reads
   * as one line. A byte-order mark that agrees with the charset settles the doubt.
   */
  private void requireNoHiddenLineEnds(StringBuilder line, long number, boolean marked)
      throws IOException {
    if (number > 1 || !encoding.canEncode() || (marked && line.indexOf("\uFFFE") != 0)) {
      return;
    }
    byte[] bytes = line.toString().getBytes(encoding);
    if (Bytes.contains(bytes, (byte) '\n') || Bytes.contains(bytes, (byte) '\r')) {
      throw new IOException(
          ("%s: has no line end when read as %s, though its bytes hold some; check --encoding:"
                  + " ASCII needs none, and without a byte-order mark give UTF-16LE or UTF-16BE")
              .formatted(name(), encoding));
    }
  }

  private void deliver(String raw, long number, KeyConsumer consumer) throws IOException {
    // Files joined with cat have a mark at the start of a later line too.
    String line = raw.startsWith(BYTE_ORDER_MARK) ? raw.substring(1) : raw;
    if (format.isEmpty(line)) {
      return;
    }
    byte[] key;
    try {
      key = format.parse(line);
    } catch (IllegalArgumentException e) {
      throw new IOException(name() + ":" + number + ": " + e.getMessage(), e);
    }
    consumer.accept(key, line);
  }
}
