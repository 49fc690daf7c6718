package dev.murmurlab.workbench.internal.io;

import com.google.common.primitives.Bytes;
import dev.murmurlab.workbench.internal.io.KeyFile.KeyConsumer;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;

/**
 * Reads a key file whose lines are its keys.
 *
 * @param marked whether the file starts with a byte-order mark of UTF-16
 */
record KeyLines(KeyFile file, boolean marked) {
  // BufferedReader.readLine would take in a line of any length before it could be refused.
  void read(Reader reader, KeyConsumer consumer) throws IOException {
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
          file.deliver(line.toString(), number, consumer);
          line.setLength(0);
          number += c == '\n' && previous == '\r' ? 0 : 1;
          start = i + 1;
        }
        previous = c;
      }
      extend(line, buffer, start, count, number);
    }
    requireNoHiddenLineEnds(line, number);
    file.deliver(line.toString(), number, consumer);
  }

  private void extend(StringBuilder line, char[] buffer, int from, int to, long number)
      throws IOException {
    if (line.length() + to - from > KeyFile.LONGEST_LINE) {
      requireNoHiddenLineEnds(line, number);
      throw new IOException(
          "%s:%d: the line is longer than the limit of %d characters"
              .formatted(file.name(), number, KeyFile.LONGEST_LINE));
    }
    line.append(buffer, from, to - from);
  }

  /**
   * Nearly any bytes are valid UTF-16, so the wrong charset shows only in that the whole file reads
   * as one line. A byte-order mark that agrees with the charset settles the doubt.
   */
  private void requireNoHiddenLineEnds(StringBuilder line, long number) throws IOException {
    Charset encoding = file.encoding();
    if (number > 1 || !encoding.canEncode() || (marked && line.indexOf("\uFFFE") != 0)) {
      return;
    }
    byte[] bytes = line.toString().getBytes(encoding);
    if (Bytes.contains(bytes, (byte) '\n') || Bytes.contains(bytes, (byte) '\r')) {
      throw new IOException(
          ("%s: has no line end when read as %s, though its bytes hold some; check --encoding:"
                  + " ASCII needs none, and without a byte-order mark give UTF-16LE or UTF-16BE")
              .formatted(file.name(), encoding));
    }
  }
}
