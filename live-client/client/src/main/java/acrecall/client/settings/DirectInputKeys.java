package acrecall.client.settings;

import acrecall.stage.input.KeyCodes;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Translates DirectInput's scan codes, by which the data files name keys. */
final class DirectInputKeys {
  private static final Map<Integer, Integer> KEYS = new TreeMap<>();

  static {
    add(0x01, "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab");
    add(0x10, "q w e r t y u i o p leftbracket rightbracket enter leftctrl");
    add(0x1E, "a s d f g h j k l semicolon apostrophe grave leftshift backslash");
    add(0x2C, "z x c v b n m comma period slash rightshift padstar leftalt space capslock");
    add(0x3B, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlock scrolllock");
    add(0x47, "pad7 pad8 pad9 padminus pad4 pad5 pad6 padplus pad1 pad2 pad3 pad0 padperiod");
    add(0x57, "f11 f12");
    add(0x9C, "padenter rightctrl");
    add(0xB5, "padslash");
    add(0xB7, "printscreen rightalt");
    add(0xC5, "pause");
    add(0xC7, "home up pageup");
    add(0xCB, "left");
    add(0xCD, "right");
    add(0xCF, "end down pagedown insert delete");
    add(0xDB, "leftsuper rightsuper menu");
  }

  private DirectInputKeys() {}

  /** As {@link KeyCodes} numbers it; null for a key that has no name there. */
  static @Nullable Integer keyOf(int scanCode) {
    return KEYS.get(scanCode);
  }

  /** The modifier that a key is, or 0. */
  static int modifierOf(int scanCode) {
    return switch (scanCode) {
      case 0x2A, 0x36 -> KeyCodes.SHIFT;
      case 0x1D, 0x9D -> KeyCodes.CONTROL;
      case 0x38, 0xB8 -> KeyCodes.ALT;
      default -> 0;
    };
  }

  private static void add(int first, String names) {
    int code = first;
    for (String name : names.split(" ", -1)) {
      KEYS.put(code++, KeyCodes.named(name));
    }
  }
}
