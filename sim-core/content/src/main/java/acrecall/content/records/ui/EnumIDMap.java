package acrecall.content.records.ui;

import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.Wire;
import acrecall.content.records.common.DatRecord;

/** Records by number. The master map, 0x25000000, leads from a group's number to its own map. */
@Wire
public record EnumIDMap(@DataId int id, IdTable client, IdTable server) implements DatRecord {
  public static final int MASTER_ID = 0x25000000;
}
