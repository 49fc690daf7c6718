package dev.murmurlab.workbench.internal.report.render;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a sheet as CSV in which text stays text. */
public final class SheetCsv {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private SheetCsv() {}

  /** The header row, and then the values. */
  public static String of(Sheet sheet) throws IOException {
    // A column is named by us, or by a parameter or a step, so nothing of meaning is lost.
    String header =
        sheet.columns().stream()
            .map(name -> name.replaceAll("[^\\w .()-]|^\\W", "_"))
            .collect(joining(","));
    StringWriter text = new StringWriter().append(header).append('\n');
    // Where a spreadsheet splits at semicolons, unquoted text could hide a formula behind one.
    CsvMapper mapper =
        CsvMapper.builder().enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS).build();
    try (SequenceWriter rows = mapper.writer().writeValues(text)) {
      for (List<Object> row : sheet.rows()) {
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
