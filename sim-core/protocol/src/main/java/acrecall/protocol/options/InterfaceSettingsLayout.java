package acrecall.protocol.options;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.inventory.SlotKindNames;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Settings have no stated size, and a value's width follows only from its name. ACE also sends back
 * whatever a client once saved. So what cannot be read is kept as bytes, and its end is found from
 * what must follow it.
 */
final class InterfaceSettingsLayout {
  private static final int VERSION = 2;
  private static final int CONTENT_BYTES = 8;
  private static final int EQUIPMENT_BYTES = 12;

  /** Keeps the search linear, whatever the bytes are. */
  private static final int MOST_CANDIDATES = 16;

  private InterfaceSettingsLayout() {}

  /** In a player's description the lists of carried and worn items follow; elsewhere, nothing. */
  static InterfaceSettings read(ByteReader in, boolean itemsFollow) {
    Bytes ahead = in.ahead();
    ByteReader trial = new ByteReader(ahead);
    InterfaceSettings settings = known(trial);
    if (settings != null && fits(ahead, trial.position(), itemsFollow)) {
      in.bytes(trial.position());
      return settings;
    }
    int[] sizes =
        IntStream.rangeClosed(0, ahead.length())
            .filter(size -> fits(ahead, size, itemsFollow))
            .limit(MOST_CANDIDATES)
            .toArray();
    if (sizes.length == 0) {
      throw in.malformed("no lists of items follow the interface's settings");
    }
    int likeliest =
        IntStream.of(sizes)
            .filter(size -> itemsFollow && looksLikeItems(ahead, size))
            .findFirst()
            .orElse(sizes[0]);
    return new InterfaceSettings.Unreadable(in.bytes(likeliest));
  }

  static void write(ByteWriter out, InterfaceSettings settings, boolean itemsFollow) {
    switch (settings) {
      case InterfaceSettings.Known known -> InterfaceSettingsKnownCodec.write(out, known);
      case InterfaceSettings.Unreadable unreadable -> out.bytes(unreadable.bytes());
    }
  }

  private static @Nullable InterfaceSettings known(ByteReader trial) {
    try {
      InterfaceSettings.Known settings = InterfaceSettingsKnownCodec.read(trial);
      return settings.version() == VERSION && trial.missingPadding() == 0 ? settings : null;
    } catch (MalformedException e) {
      return null;
    }
  }

  /** Whether what must follow the settings, if they end here, ends with the data. */
  private static boolean fits(Bytes data, int at, boolean itemsFollow) {
    long end =
        itemsFollow ? afterList(data, afterList(data, at, CONTENT_BYTES), EQUIPMENT_BYTES) : at;
    return end == data.length();
  }

  /** Sizes can fit by chance, so a search prefers lists whose items each have a kind of slot. */
  private static boolean looksLikeItems(Bytes data, int at) {
    long equipment = afterList(data, at, CONTENT_BYTES);
    for (int slotKind = at + CONTENT_BYTES; slotKind < equipment; slotKind += CONTENT_BYTES) {
      if (!SlotKindNames.NAMES.has(data.i32(slotKind))) {
        return false;
      }
    }
    return true;
  }

  private static long afterList(Bytes data, long at, int elementBytes) {
    return at > data.length() - 4
        ? Long.MAX_VALUE
        : at + 4 + Integer.toUnsignedLong(data.i32((int) at)) * elementBytes;
  }
}
