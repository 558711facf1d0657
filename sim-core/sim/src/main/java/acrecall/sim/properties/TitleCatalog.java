package acrecall.sim.properties;

import acrecall.codec.StringHash;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.EnumMapper;
import acrecall.content.records.ui.StringTable;
import org.jspecify.annotations.Nullable;

/** Looks up characters' titles in the data files. Without them a title is only a number. */
public record TitleCatalog(@Nullable RecordSource records) {
  private static final int KEYS = 0x22000041;
  private static final int TEXTS = 0x2300000E;

  public String nameOf(int title) {
    EnumMapper keys = records == null ? null : records.record(KEYS, EnumMapper.class);
    String key = keys == null ? null : keys.names().get(title);
    StringTable texts =
        records == null || key == null ? null : records.record(TEXTS, StringTable.class);
    StringTable.Line line =
        key == null || texts == null ? null : texts.lines().get(StringHash.of(key));
    return line == null ? "Title " + title : String.join("", line.strings());
  }
}
