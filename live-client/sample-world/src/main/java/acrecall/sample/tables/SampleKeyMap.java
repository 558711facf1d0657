package acrecall.sample.tables;

import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.content.records.ui.ActionMap;
import acrecall.content.records.ui.MasterInputMap;
import acrecall.sample.modelling.RecordSink;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/** Generates a key map and an action map in retail's form, with some of retail's bindings. */
public final class SampleKeyMap {
  private static final int ID = 0x14000000;
  private static final int MOVEMENT = 4;
  private static final int UI = 0x10000009;
  private static final int SHORTCUTS = 0x1000000C;
  private static final int SHIFT = 0x80000000;
  private static final int CONTROL = 0x40000000;
  private static final int ALT = 0x20000000;
  private static final int PRESS_AND_RELEASE = 3;
  private static final Bytes NO_GUID = Bytes.wrap(new byte[16]);

  private final SequencedMap<Integer, List<MasterInputMap.Binding>> bindings = new TreeMap<>();
  private final SequencedMap<Integer, SequencedMap<Integer, ActionMap.Action>> actions =
      new TreeMap<>();

  private SampleKeyMap() {}

  public static void write(RecordSink sink) {
    var map = new SampleKeyMap();
    // W and X go forward and back, and with Alt, A and D step aside.
    map.bind(MOVEMENT, 0x11, 0, 0x29);
    map.bind(MOVEMENT, 0x2D, 0, 0x2A);
    map.bind(MOVEMENT, 0x1E, ALT, 0x2D);
    map.bind(MOVEMENT, 0x20, ALT, 0x2C);
    // The keypad's star takes a screenshot, and F1 opens a help that we do not have.
    map.bind(UI, 0x37, 0, 0x55);
    map.bind(UI, 0x3B, 0, 0x7B);
    // With Alt, the digits use the second row of shortcuts.
    for (int slot = 0; slot < 9; slot++) {
      map.bind(SHORTCUTS, 0x02 + slot, ALT, slot < 3 ? 0x1000004B + slot : 0x10000132 + slot - 3);
    }
    sink.add(
        ID,
        new MasterInputMap(
            ID,
            "SampleMap",
            NO_GUID,
            List.of(new MasterInputMap.Device(1, NO_GUID), new MasterInputMap.Device(2, NO_GUID)),
            List.of(control(0x2A, SHIFT), control(0x1D, CONTROL), control(0x38, ALT)),
            Pairs.of(0, map.bindings)));
    SequencedMap<Integer, Pairs<Integer, ActionMap.Action>> allowed = new TreeMap<>();
    map.actions.forEach((inputMap, its) -> allowed.put(inputMap, Pairs.of(0, its)));
    sink.add(ActionMap.ID, new ActionMap(ActionMap.ID, Pairs.of(0, allowed), 0, Pairs.empty()));
  }

  private void bind(int inputMap, int scanCode, int modifier, int action) {
    bindings
        .computeIfAbsent(inputMap, _ -> new ArrayList<>())
        .add(new MasterInputMap.Binding(control(scanCode, modifier), PRESS_AND_RELEASE, action));
    actions
        .computeIfAbsent(inputMap, _ -> new TreeMap<>())
        .put(action, new ActionMap.Action(0, 0, 0, 0, 0, 0, 0));
  }

  private static MasterInputMap.Control control(int scanCode, int modifier) {
    return new MasterInputMap.Control(scanCode << 16, modifier);
  }
}
