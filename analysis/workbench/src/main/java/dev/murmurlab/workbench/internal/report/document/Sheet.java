package dev.murmurlab.workbench.internal.report.document;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measurements at full precision, for a spreadsheet.
 *
 * @param columns the names of the columns
 * @param rows the values: text, numbers and booleans, with "" where there is none
 */
public record Sheet(List<String> columns, List<List<Object>> rows) {
  /** A sheet whose columns are named in a list with commas. */
  public Sheet(String columns, List<List<Object>> rows) {
    this(List.of(columns.split(",", -1)), rows);
  }

  /** A row, with "" for each null. */
  public static List<Object> row(@Nullable Object... values) {
    return Arrays.stream(values).map(value -> value == null ? "" : value).toList();
  }
}
