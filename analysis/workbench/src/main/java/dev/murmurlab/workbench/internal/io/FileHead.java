package dev.murmurlab.workbench.internal.io;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The start of a key file, from which its shape is told before any key is handed over. A list of
 * words or URLs has a comma here and there, so only what nearly all lines share counts as a sign.
 *
 * @param text whole lines, as far as there are any, without a byte-order mark
 */
record FileHead(String text) {
  static final int SIZE = 1 << 16;

  /** The most rows, empty ones aside, that a title and a header take. */
  static final int TITLE_ROWS = 20;

  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
  private static final Pattern EXCELS_LINE = Pattern.compile("(?i)\"?sep=(.)\"?[,;\t]*\\R");

  /** Reads the head, and puts all of it back but for a byte-order mark. */
  static FileHead peek(PushbackReader reader) throws IOException {
    CharBuffer buffer = CharBuffer.allocate(SIZE);
    boolean ended = false;
    while (!ended && buffer.hasRemaining()) {
      ended = reader.read(buffer) < 0;
    }
    String read = buffer.flip().toString();
    String text = read.startsWith(KeyFile.BYTE_ORDER_MARK) ? read.substring(1) : read;
    reader.unread(text.toCharArray());
    int lastEnd = CharMatcher.anyOf("\r\n").lastIndexIn(text);
    return new FileHead(ended || lastEnd < 0 ? text : text.substring(0, lastEnd + 1));
  }

  /** The head as rows under one separator, without the empty ones. */
  record CsvRows(char separator, List<List<String>> rows) {
    /** The commonest number of cells. */
    int width() {
      return rows.stream().collect(groupingBy(List::size, counting())).entrySet().stream()
          .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
          .map(Map.Entry::getKey)
          .orElse(0);
    }

    /** How many rows have the commonest number of cells, if they make a table, or else 0. */
    long evenRows() {
      int width = width();
      return width > 1 && prevails(rows, row -> row.size() == width)
          ? rows.stream().filter(row -> row.size() == width).count()
          : 0;
    }
  }

  /** The lines that are not empty. */
  List<String> lines() {
    return text.lines().filter(line -> !line.isEmpty()).toList();
  }

  /** Whether the first line is Excel's {@code sep=}, which is no row. */
  boolean namesItsSeparator() {
    return EXCELS_LINE.matcher(text).lookingAt();
  }

  /** The rows under each separator that the file may have. */
  List<CsvRows> readings() {
    Matcher named = EXCELS_LINE.matcher(text);
    return named.lookingAt()
        ? List.of(split(text.substring(named.end()), named.group(1).charAt(0)))
        : SEPARATORS.stream().map(separator -> split(text, separator)).toList();
  }

  /** What shows that this is CSV, or null if nothing does. */
  @Nullable String signOfCsv() {
    List<String> lines = lines();
    if (namesItsSeparator()) {
      return "it starts with " + MessageText.quote(lines.get(0));
    }
    // Lines of JSON have even commas too.
    if (CharMatcher.anyOf(",;\t\"").matchesNoneOf(text)
        || prevails(lines, line -> line.matches("\\{.*}|\\[.*]"))) {
      return null;
    }
    for (CsvRows reading : readings()) {
      if (reading.evenRows() > 0) {
        return "its lines have %d cells between %s"
            .formatted(
                reading.width(),
                reading.separator() == '\t' ? "tabs" : "'" + reading.separator() + "'");
      }
    }
    // A spreadsheet quotes all cells of a single column, or just those that need it.
    List<String> special = lines.stream().filter(CharMatcher.anyOf(",\"")::matchesAnyOf).toList();
    boolean quoted =
        prevails(lines, FileHead::isQuoted)
            || (special.stream().allMatch(FileHead::isQuoted)
                && special.stream().anyMatch(line -> line.matches("\".*(,|\"\").*\"")));
    return quoted
        ? "it has lines in quotes, such as "
            + MessageText.quote(lines.stream().filter(FileHead::isQuoted).findFirst().orElseThrow())
        : null;
  }

  /** What shows that these keys are padded, or null if nothing does. */
  static @Nullable String signOfPadding(List<String> keys) {
    List<String> filled = keys.stream().filter(key -> !key.isBlank()).toList();
    for (boolean atEnd : List.of(true, false)) {
      Predicate<String> padded =
          key -> CharMatcher.whitespace().matches(key.charAt(atEnd ? key.length() - 1 : 0));
      if (prevails(filled, padded)) {
        return "its keys %s with a space or a tab".formatted(atEnd ? "end" : "start");
      }
    }
    return null;
  }

  /** A parser of rows as spreadsheets write them. */
  static CsvParser parser(Reader text, char separator, boolean trimmed) throws IOException {
    CsvParser parser =
        new CsvFactory().configure(CsvParser.Feature.TRIM_SPACES, trimmed).createParser(text);
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    return parser;
  }

  /** Reads the next row's cells into the list, and says whether there was a row. */
  static boolean nextRow(CsvParser parser, List<String> cells) throws IOException {
    cells.clear();
    if (parser.nextToken() == null) {
      return false;
    }
    while (parser.nextToken() == JsonToken.VALUE_STRING) {
      cells.add(parser.getText());
    }
    return true;
  }

  /** Whether a row has nothing in any cell. */
  static boolean isEmpty(List<String> row) {
    for (String cell : row) {
      if (!cell.isBlank()) {
        return false;
      }
    }
    return true;
  }

  private static CsvRows split(String text, char separator) {
    List<List<String>> rows = new ArrayList<>();
    try (CsvParser parser = parser(new StringReader(text), separator, false)) {
      for (List<String> cells = new ArrayList<>(); nextRow(parser, cells); ) {
        if (!isEmpty(cells)) {
          rows.add(List.copyOf(cells));
        }
      }
    } catch (IOException brokenQuotes) {
      // The separator is another, or the head ends inside a cell. The rows so far still tell.
    }
    return new CsvRows(separator, rows);
  }

  private static boolean isQuoted(String line) {
    return line.length() > 1 && line.startsWith("\"") && line.endsWith("\"");
  }

  /** Whether most items, and nine in ten of those below a title, are of a kind. */
  private static <T> boolean prevails(List<T> items, Predicate<T> kind) {
    long count = items.stream().filter(kind).count();
    int title = Iterables.indexOf(items, kind::test);
    return count > 1
        && title < TITLE_ROWS
        && count >= title
        && 10 * count >= 9L * (items.size() - title);
  }
}
