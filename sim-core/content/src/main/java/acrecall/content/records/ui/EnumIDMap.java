package acrecall.content.records.ui;

import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.Wire;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import java.util.Objects;

/** Records by number. The master map, 0x25000000, leads from a group's number to its own map. */
@Wire
public record EnumIDMap(@DataId int id, IdTable client, IdTable server) implements DatRecord {
  public static final int MASTER_ID = 0x25000000;

  /** The id that a group of the master map gives a row; 0 if the files have none. */
  public static int resolve(RecordSource records, int group, int row) {
    return idIn(records, idIn(records, MASTER_ID, group), row);
  }

  private static int idIn(RecordSource records, int map, int row) {
    EnumIDMap stored = records.record(map, EnumIDMap.class);
    return stored == null ? 0 : Objects.requireNonNullElse(stored.client().ids().get(row), 0);
  }
}
