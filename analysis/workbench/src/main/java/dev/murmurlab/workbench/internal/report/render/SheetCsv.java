package dev.murmurlab.workbench.internal.report.render;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.google.common.collect.Streams;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a sheet or a table as CSV in which text stays text. */
public final class SheetCsv {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private static final Pattern NUMBER =
      Pattern.compile("([★~≥]*|under) ?(-?\\d[\\d,]*(\\.\\d+)?(e-?\\d+)?)");

  private SheetCsv() {}

  /** The header row, and then the values. */
  public static String of(Sheet sheet) throws IOException {
    // A column is named by us, or by a parameter or a step, so nothing of meaning is lost.
    String header =
        sheet.columns().stream()
            .map(name -> name.replaceAll("[^\\w .()-]|^\\W", "_"))
            .collect(joining(","));
    return header + "\n" + lines(sheet.rows());
  }

  /**
   * A report's table. Numbers are numbers, and what stands before, beside or under one has a column
   * of its own.
   */
  public static String of(Table table) throws IOException {
    List<List<Object>> lines =
        Stream.<List<Object>>generate(ArrayList::new).limit(table.rows().size() + 1L).toList();
    for (int i = 0; i < table.columns().size(); i++) {
      int column = i;
      List<Cell> cells = table.rows().stream().map(row -> row.get(column)).toList();
      String heading = table.columns().get(i).heading();
      boolean numbers = table.columns().get(i).align() != Block.Align.LEFT;
      List<Matcher> parts = cells.stream().map(cell -> NUMBER.matcher(cell.text())).toList();
      append(
          lines,
          heading,
          Streams.zip(
                  cells.stream(),
                  parts.stream(),
                  (cell, part) ->
                      numbers && part.matches()
                          ? (Object) new BigDecimal(part.group(2).replace(",", ""))
                          : cell.text())
              .toList());
      appendIfAny(
          lines,
          heading + " mark",
          parts.stream().map(part -> numbers && part.matches() ? part.group(1) : ""));
      appendIfAny(lines, heading + " remark", cells.stream().map(Cell::aside));
      appendIfAny(lines, heading + " note", cells.stream().map(Cell::note));
    }
    return lines(lines);
  }

  private static void appendIfAny(List<List<Object>> lines, String heading, Stream<String> cells) {
    List<String> column = cells.toList();
    if (!column.stream().allMatch(String::isEmpty)) {
      append(lines, heading, column);
    }
  }

  private static void append(List<List<Object>> lines, String heading, List<?> column) {
    lines.get(0).add(heading);
    for (int row = 0; row < column.size(); row++) {
      lines.get(row + 1).add(column.get(row));
    }
  }

  private static String lines(List<List<Object>> lines) throws IOException {
    StringWriter text = new StringWriter();
    // Where a spreadsheet splits at semicolons, unquoted text could hide a formula behind one.
    CsvMapper mapper =
        CsvMapper.builder().enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS).build();
    try (SequenceWriter rows = mapper.writer().writeValues(text)) {
      for (List<Object> row : lines) {
        rows.write(row.stream().map(SheetCsv::cell).toList());
      }
    }
    return text.toString();
  }

  /** Spreadsheets take a cell that starts with an apostrophe as text. */
  private static Object cell(Object value) {
    if (value instanceof String text) {
      return (FORMULA.matcher(text).lookingAt() ? "'" : "") + Format.printable(text);
    }
    return value;
  }
}
