package acrecall.content.records;

import acrecall.content.records.ui.EnumIDMap;
import java.util.Objects;

/** Finds a record's id by its group and row, through the data files' master map. */
public final class MasterMap {
  private MasterMap() {}

  /** 0 if the files have none. */
  public static int resolve(RecordSource records, int group, int row) {
    return idIn(records, idIn(records, EnumIDMap.MASTER_ID, group), row);
  }

  private static int idIn(RecordSource records, int map, int row) {
    EnumIDMap stored = records.record(map, EnumIDMap.class);
    return stored == null ? 0 : Objects.requireNonNullElse(stored.client().ids().get(row), 0);
  }
}
