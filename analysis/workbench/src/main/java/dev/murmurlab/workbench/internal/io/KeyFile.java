package dev.murmurlab.workbench.internal.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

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
      readLines(new InputStreamReader(in, encoding.newDecoder()), consumer);
    } catch (CharacterCodingException e) {
      throw new IOException(
          "%s: is not valid %s; name its charset with --encoding, such as UTF-16 or windows-1252"
              .formatted(name(), encoding),
          e);
    }
  }

  // BufferedReader.readLine would take in a line of any length before it could be refused.
  private void readLines(Reader reader, KeyConsumer consumer) throws IOException {
    char[] buffer = new char[1 << 16];
    StringBuilder line = new StringBuilder();
    long number = 1;
    char previous = 0;
    for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
      int start = 0;
      for (int i = 0; i < count; i++) {
        char c = buffer[i];
        if (c == '\n' || c == '\r') {
          extend(line, buffer, start, i, number);
          deliver(line.toString(), number, consumer);
          line.setLength(0);
          number += c == '\n' && previous == '\r' ? 0 : 1;
          start = i + 1;
        }
        previous = c;
      }
      extend(line, buffer, start, count, number);
    }
    deliver(line.toString(), number, consumer);
  }

  private void extend(StringBuilder line, char[] buffer, int from, int to, long number)
      throws IOException {
    if (line.length() + to - from > LONGEST_LINE) {
      throw new IOException(
          "%s:%d: the line is longer than the limit of %d characters"
              .formatted(name(), number, LONGEST_LINE));
    }
    line.append(buffer, from, to - from);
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
