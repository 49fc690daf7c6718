package dev.murmurlab.workbench.internal.io;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.google.common.collect.Iterables;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.FileHead.CsvRows;
import dev.murmurlab.workbench.internal.io.KeyFile.KeyConsumer;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads a key file whose keys are one column of a table. */
final class KeyColumn {
  /** Stands for the separator of a single column, whose cells may hold any other bare. */
  private static final char NO_SEPARATOR = '\uFFFF';

  private final KeyFile file;
  private final FileHead head;
  private final String column;

  private long line = 1;
  private long charactersInRow;

  /**
   * Where the keys are.
   *
   * @param header the header's place among the rows, or -1 if there is none
   * @param cell the keys' place in a row
   */
  private record Place(CsvRows table, int header, int cell) {
    List<String> names() {
      return header < 0 ? List.of() : table.rows().get(header);
    }
  }

  KeyColumn(KeyFile file, FileHead head, String column) {
    this.file = file;
    this.head = head;
    this.column = column.strip();
  }

  void read(Reader text, KeyConsumer consumer) throws IOException {
    if (head.text().isBlank()) {
      return;
    }
    if (head.text().indexOf('\0') >= 0) {
      throw refusal("holds a NUL character; name its charset with --encoding, such as UTF-16LE");
    }
    List<CsvRows> readings = head.readings();
    Place place = column.matches("\\d{1,9}") ? byNumber(readings) : byName(readings);
    List<String> names = place.names();
    // A header such as "id, name" shows that the spaces belong to the separator.
    boolean spaced =
        !file.layout().verbatim()
            && names.size() > 1
            && names.stream().skip(1).allMatch(name -> name.startsWith(" "));
    if (!spaced) {
      file.requireUnpadded(
          place.table().rows().stream()
              .skip(place.header() + 1L)
              .map(row -> Iterables.get(row, place.cell(), ""))
              .toList());
    }
    int width = Math.max(names.size(), place.table().width());
    char separator =
        names.size() == 1 && !head.namesItsSeparator() ? NO_SEPARATOR : place.table().separator();
    int above = place.header() + 1 + (head.namesItsSeparator() ? 1 : 0);
    try (CsvParser parser = FileHead.parser(limited(text), separator, spaced)) {
      for (List<String> row = new ArrayList<>(); FileHead.nextRow(parser, row); ) {
        if (above > 0) {
          above -= FileHead.isEmpty(row) ? 0 : 1;
        } else if (row.size() > width && !FileHead.isEmpty(row.subList(width, row.size()))) {
          throw refusalAtLine(
              "the row has %d cells, and the table %d; put quotes around a cell that holds the separator"
                  .formatted(row.size(), width));
        } else if (place.cell() < row.size() && !FileHead.isEmpty(row) && !repeats(row, names)) {
          file.deliver(row.get(place.cell()), line, consumer);
        }
        line = parser.currentLocation().getLineNr();
        charactersInRow = 0;
      }
    } catch (JsonProcessingException e) {
      throw refusalAtLine("not valid CSV: " + MessageText.oneLine(e.getOriginalMessage()));
    }
  }

  /** Files joined with cat repeat their header. In a single column, its word may be a key too. */
  private static boolean repeats(List<String> row, List<String> names) {
    return names.size() > 1 && row.equals(names);
  }

  private Place byName(List<CsvRows> readings) throws IOException {
    CsvRows likeliest = Collections.max(readings, comparingLong(CsvRows::evenRows));
    // Above a table, a lone cell is a title.
    int fewestCells = likeliest.evenRows() > 0 ? 2 : 1;
    for (Predicate<String> named :
        List.<Predicate<String>>of(
            cell -> cell.strip().equals(column), cell -> cell.strip().equalsIgnoreCase(column))) {
      Optional<Place> found =
          readings.stream()
              .flatMap(table -> find(table, named, fewestCells).stream())
              .max(comparingInt(place -> place.names().size()));
      if (found.isPresent()) {
        if (found.get().names().stream().filter(named).count() > 1) {
          throw refusal(
              "has several columns named %s; give the number of one, and --header"
                  .formatted(MessageText.quote(column)));
        }
        return found.get();
      }
    }
    List<String> names =
        likeliest.rows().stream().skip(firstFullRow(likeliest)).findFirst().orElse(List.of());
    throw refusal(
        "has no column named %s; its first row has %s"
            .formatted(
                MessageText.quote(column),
                String.join(", ", names.stream().limit(30).map(MessageText::quote).toList())));
  }

  private static Optional<Place> find(CsvRows table, Predicate<String> named, int fewestCells) {
    List<List<String>> rows = table.rows();
    // A spreadsheet pads a title with separators, and a note above the table may name the column
    // too.
    int firstFull = firstFullRow(table);
    return IntStream.range(0, Math.min(rows.size(), FileHead.TITLE_ROWS))
        .filter(row -> rows.get(row).size() >= fewestCells)
        .filter(
            row ->
                row >= firstFull
                    || fewestCells == 1
                    || !FileHead.isEmpty(rows.get(row).subList(1, rows.get(row).size())))
        .mapToObj(row -> new Place(table, row, Iterables.indexOf(rows.get(row), named::test)))
        .filter(place -> place.cell() >= 0)
        .reduce((upper, lower) -> isNoteAbove(upper, lower) ? lower : upper);
  }

  private static boolean isNoteAbove(Place upper, Place lower) {
    return filled(upper.names()) <= 2 && filled(lower.names()) > 2;
  }

  private static long filled(List<String> row) {
    return row.stream().filter(cell -> !cell.isBlank()).count();
  }

  private Place byNumber(List<CsvRows> readings) throws IOException {
    CsvRows table =
        Collections.max(
            readings,
            comparingLong(CsvRows::evenRows)
                .thenComparingInt(CsvRows::width)
                .thenComparingInt(each -> each.rows().size()));
    if (table.evenRows() > 0
        && readings.stream().filter(each -> each.evenRows() == table.evenRows()).count() > 1) {
      throw refusal(
          "reads as a table under several separators; name the column, or add a first line such as sep=;");
    }
    int number = Integer.parseInt(column);
    int widest = table.rows().stream().mapToInt(List::size).max().orElse(1);
    if (number < 1 || number > widest) {
      throw refusal("has no column %d; its columns are 1 to %d".formatted(number, widest));
    }
    int first = firstFullRow(table);
    if (file.layout().header() && !table.rows().isEmpty()) {
      return new Place(table, first, number - 1);
    }
    if (!file.layout().verbatim() && looksLikeAHeader(table, first)) {
      throw refusal(
          "%s looks like a header; add --header if it is one, or --verbatim if every row has a key"
              .formatted(
                  MessageText.quote(String.join("" + table.separator(), table.rows().get(first)))));
    }
    return new Place(table, -1, number - 1);
  }

  /** The first row below a title, which has too few cells or fills only one. */
  private static int firstFullRow(CsvRows table) {
    int width = table.width();
    return Math.max(
        0,
        Iterables.indexOf(
            Iterables.limit(table.rows(), FileHead.TITLE_ROWS),
            row -> row.size() >= width && filled(row) >= Math.min(2, width)));
  }

  /** Whether a row lies under a title, or has a word where all below it have a digit or an @. */
  private static boolean looksLikeAHeader(CsvRows table, int place) {
    List<List<String>> rows = table.rows();
    if (rows.size() < place + 2) {
      return false;
    }
    Predicate<String> isData = cell -> cell.matches("(?s).*[\\d@].*");
    List<String> first = rows.get(place);
    return (place > 0 && rows.get(0).size() < first.size())
        || IntStream.range(0, first.size())
            .filter(cell -> !first.get(cell).isBlank() && !isData.test(first.get(cell)))
            .anyMatch(
                cell ->
                    rows.stream()
                        .skip(place + 1L)
                        .allMatch(row -> isData.test(Iterables.get(row, cell, ""))));
  }

  /** The parser would take in the whole file behind a quote that is never closed. */
  private Reader limited(Reader text) {
    return new FilterReader(text) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        if (charactersInRow > KeyFile.LONGEST_LINE) {
          throw refusalAtLine(
              "the row is longer than the limit of %d characters; is a quote left open?"
                  .formatted(KeyFile.LONGEST_LINE));
        }
        int count = super.read(buffer, offset, length);
        charactersInRow += count;
        return count;
      }
    };
  }

  private IOException refusal(String reason) {
    return new IOException(file.name() + ": " + reason);
  }

  private IOException refusalAtLine(String reason) {
    return new IOException(file.name() + ":" + line + ": " + reason);
  }
}
