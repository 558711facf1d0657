package acrecall.export;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives ids, cells and landblocks as unsigned numbers: in a row, or through an SQL view. */
final class NumericIds {
  /** The types of property whose values are ids. */
  private static final List<String> ID_TYPES = List.of("dataIds", "objectIds");

  private NumericIds() {}

  static ExportSchema.Row of(ExportSchema.Row row) {
    ExportSchema table = row.exportTable();
    List<String> columns = table.columns();
    List<@Nullable Object> cells = new ArrayList<>(row.cells());
    for (int i = 0; i < cells.size(); i++) {
      String column = columns.get(i);
      if (cells.get(i) instanceof String hex
          && (table.isId(column)
              || (isPropertyValue(table, column)
                  && ID_TYPES.contains(String.valueOf(cells.get(columns.indexOf("type"))))))) {
        cells.set(i, HexFormat.fromHexDigitsToLong(hex.replace("0x", "")));
      }
    }
    return new ExportSchema.Row(table, cells);
  }

  /** Selects all of a table's columns, under their own names. */
  static String select(ExportSchema table) {
    return table.columns().stream()
        .map(column -> expression(table, column) + " AS " + column)
        .collect(Collectors.joining(", ", "SELECT ", " FROM " + table.title()));
  }

  private static String expression(ExportSchema table, String column) {
    if (isPropertyValue(table, column)) {
      return "CASE WHEN type IN ('%s') THEN %s ELSE value END"
          .formatted(String.join("', '", ID_TYPES), fromHex(column));
    }
    return table.isId(column) ? fromHex(column) : column;
  }

  private static boolean isPropertyValue(ExportSchema table, String column) {
    return table == ExportSchema.PROPERTIES && column.equals("value");
  }

  /** SQLite has no function that parses hex text as a number. */
  private static String fromHex(String column) {
    return IntStream.range(0, 8)
        .mapToObj(
            digit ->
                "(instr('123456789ABCDEF', substr('0000' || %s, %s, 1)) << %s)"
                    .formatted(column, -1 - digit, 4 * digit))
        .collect(Collectors.joining(" + "));
  }
}
