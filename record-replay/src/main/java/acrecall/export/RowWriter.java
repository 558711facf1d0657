package acrecall.export;

import acrecall.codec.Hex;
import acrecall.sim.event.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts the place in the recording before a row's own cells, and drops the rows of unwanted tables.
 */
final class RowWriter {
  private final String file;
  private final Set<ExportSchema> wanted;
  private final Consumer<ExportSchema.Row> rows;
  private List<@Nullable Object> place = List.of();

  RowWriter(String file, Set<ExportSchema> wanted, Consumer<ExportSchema.Row> rows) {
    this.file = file;
    this.wanted = wanted;
    this.rows = rows;
  }

  boolean wants(ExportSchema table) {
    return wanted.contains(table);
  }

  /** {@code record} is 0 in a live run. */
  void setPlace(@Nullable Long message, long record, long micros) {
    place =
        Arrays.asList(
            file, message, record == 0 ? null : record, Event.Tick.dueBy(micros), micros / 1e6);
  }

  void add(ExportSchema table, @Nullable Object... own) {
    if (wants(table)) {
      List<@Nullable Object> cells = new ArrayList<>(place);
      cells.addAll(Arrays.asList(own));
      rows.accept(new ExportSchema.Row(table, cells));
    }
  }

  static @Nullable String id(@Nullable Integer id) {
    return id == null || id == 0 ? null : Hex.of(id);
  }
}
