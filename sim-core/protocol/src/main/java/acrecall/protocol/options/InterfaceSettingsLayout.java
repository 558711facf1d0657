package acrecall.protocol.options;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import org.jspecify.annotations.Nullable;

/**
 * Settings have no stated size, and a value's width follows only from its name. ACE also sends back
 * whatever a client once saved. So what cannot be read is kept as bytes, and its end is found from
 * what must follow it.
 */
final class InterfaceSettingsLayout {
  private static final int CONTENT_BYTES = 8;
  private static final int EQUIPMENT_BYTES = 12;

  private InterfaceSettingsLayout() {}

  /** In a player's description the lists of carried and worn items follow; elsewhere, nothing. */
  static InterfaceSettings read(ByteReader in, boolean itemsFollow) {
    Bytes ahead = in.ahead();
    ByteReader trial = new ByteReader(ahead);
    InterfaceSettings settings = readable(trial);
    if (settings != null && canEnd(ahead, trial.position(), itemsFollow)) {
      in.bytes(trial.position());
      return settings;
    }
    for (int size = 0; size <= ahead.length(); size++) {
      if (canEnd(ahead, size, itemsFollow)) {
        return new InterfaceSettings.Unreadable(in.bytes(size));
      }
    }
    throw in.malformed("no lists of items follow the interface's settings");
  }

  static void write(ByteWriter out, InterfaceSettings settings, boolean itemsFollow) {
    switch (settings) {
      case InterfaceSettings.Readable readable ->
          InterfaceSettingsReadableCodec.write(out, readable);
      case InterfaceSettings.Unreadable unreadable -> out.bytes(unreadable.bytes());
    }
  }

  private static @Nullable InterfaceSettings readable(ByteReader trial) {
    try {
      InterfaceSettings settings = InterfaceSettingsReadableCodec.read(trial);
      return trial.missingPadding() == 0 ? settings : null;
    } catch (MalformedException e) {
      return null;
    }
  }

  private static boolean canEnd(Bytes data, int at, boolean itemsFollow) {
    long end =
        itemsFollow ? afterList(data, afterList(data, at, CONTENT_BYTES), EQUIPMENT_BYTES) : at;
    return end == data.length();
  }

  private static long afterList(Bytes data, long at, int elementBytes) {
    return at > data.length() - 4
        ? Long.MAX_VALUE
        : at + 4 + Integer.toUnsignedLong(data.i32((int) at)) * elementBytes;
  }
}
