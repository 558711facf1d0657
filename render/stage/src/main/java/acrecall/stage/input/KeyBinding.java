package acrecall.stage.input;

import acrecall.codec.wire.U16;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Binds a key and its modifiers to an action. */
@Wire
public record KeyBinding(@U16 int key, @U8 int modifiers, String action) {
  /**
   * The keys that need no data files. A recording with no settings of its own replays with these,
   * so none can be given another action. Those with Ctrl are our own.
   */
  public static final List<KeyBinding> BUILT_IN =
      Stream.of(
              of(InputActions.FORWARD, "W, Up"),
              of(InputActions.BACK, "X, Down"),
              of(InputActions.STOP, "S"),
              of(InputActions.TURN_LEFT, "A, Left"),
              of(InputActions.TURN_RIGHT, "D, Right"),
              of(InputActions.STEP_LEFT, "Z"),
              of(InputActions.STEP_RIGHT, "C"),
              of(InputActions.AUTO_RUN, "Q, NumLock"),
              of(InputActions.WALK, "LeftShift, RightShift"),
              of(InputActions.JUMP, "Space"),
              of(InputActions.PICK, "MouseLeft"),
              of(InputActions.LOOK, "MouseRight, MouseMiddle"),
              of(InputActions.CAMERA_LEFT, "Pad4"),
              of(InputActions.CAMERA_RIGHT, "Pad6"),
              of(InputActions.CAMERA_UP, "Pad8"),
              of(InputActions.CAMERA_DOWN, "Pad2"),
              of(InputActions.CAMERA_IN, "PadMinus"),
              of(InputActions.CAMERA_OUT, "PadPlus"),
              of(InputActions.CAMERA_RESET, "Pad0"),
              of(InputActions.FIRST_PERSON, "PadPeriod"),
              of(InputActions.CHAT, "Enter, PadEnter, Slash"),
              of(InputActions.REPLY, "Ctrl+R"),
              of(InputActions.RETELL, "Ctrl+Shift+Y"),
              of(InputActions.REPLY_PATRON, "Ctrl+U"),
              of(InputActions.REPLY_MONARCH, "Ctrl+Shift+U"),
              of(InputActions.TELL_SELECTED, "Ctrl+Y"),
              of(InputActions.NEXT_CHAT_TAB, "Ctrl+N"),
              of(InputActions.CANCEL, "Escape"),
              of(InputActions.USE, "R"),
              of(InputActions.EXAMINE, "E"),
              of(InputActions.PICK_UP, "F"),
              of(InputActions.SPLIT, "T"),
              of(InputActions.SELECT_SELF, "Home"),
              of(InputActions.PREVIOUS_SELECTION, "P"),
              of(InputActions.NEXT_FOE, "Tab, Apostrophe"),
              of(InputActions.NEXT_OBJECT, "Backslash"),
              of(InputActions.NEAREST_FOE, "Semicolon"),
              of(InputActions.PREVIOUS_FOE, "L"),
              of(InputActions.LAST_ATTACKER, "K"),
              of(InputActions.PREVIOUS_OBJECT, "LeftBracket"),
              of(InputActions.NEAREST_OBJECT, "RightBracket"),
              of(InputActions.PREVIOUS_PLAYER, "Comma"),
              of(InputActions.NEXT_PLAYER, "Period"),
              of(InputActions.NEXT_FELLOW, "N"),
              of(InputActions.OPEN_NEAREST_CORPSE, "O"),
              of(InputActions.COMBAT, "Grave"),
              of(InputActions.LOW, "Delete"),
              of(InputActions.MEDIUM, "End"),
              of(InputActions.HIGH, "PageDown"),
              of(InputActions.LESS, "Insert"),
              of(InputActions.MORE, "PageUp"),
              InputActions.SHORTCUTS.stream()
                  .limit(9)
                  .map(action -> new KeyBinding(action.charAt(action.length() - 1), 0, action))
                  .toList(),
              of("allegiance", "F3"),
              of("fellowship", "F4"),
              of("spellbook", "F5"),
              of("enchantments", "F6"),
              of("friends", "F7"),
              of("character", "F8"),
              of(InputActions.SKILLS, "F9"),
              of("map", "F10, M"),
              of("options", "F11"),
              of("inventory", "F12, I"),
              of("contracts", "Ctrl+J"),
              of("dwelling", "Ctrl+H"),
              of("components", "Ctrl+O"),
              of(InputActions.TAKE_ALL, "Ctrl+G"),
              of(InputActions.SCREENSHOT, "PrintScreen, Ctrl+P"),
              of(InputActions.FULL_SCREEN, "Alt+Enter"),
              of(InputActions.STATISTICS, "Ctrl+F"),
              of(InputActions.MARK, "Ctrl+B"),
              of(InputActions.REPLAY, "Ctrl+L"),
              of("recordings", "F2"),
              of(InputActions.HELP, "F1"),
              of(InputActions.FREE_CAMERA, "Ctrl+K"),
              of(InputActions.QUIT, "Ctrl+Q"))
          .flatMap(List::stream)
          .toList();

  /** What the setting {@code wasd} puts in place of retail's keys. */
  public static final List<KeyBinding> WASD =
      Stream.of(
              of(InputActions.BACK, "S"),
              of(InputActions.STOP, "X"),
              of(InputActions.STEP_LEFT, "Q"),
              of(InputActions.STEP_RIGHT, "E"),
              of(InputActions.AUTO_RUN, "Z"),
              of(InputActions.EXAMINE, "C"),
              of(InputActions.MEDIUM, "G"))
          .flatMap(List::stream)
          .toList();

  /** Every action, with or without a built-in key. */
  public static final List<String> ACTIONS =
      Stream.of(
              BUILT_IN.stream().map(KeyBinding::action).toList(),
              InputActions.MORE_TARGETING,
              InputActions.SHORTCUTS,
              List.of(InputActions.DROP, InputActions.GIVE),
              InputActions.CHAT_WINDOWS)
          .flatMap(List::stream)
          .distinct()
          .toList();

  /** Whether both are pressed in the same way. */
  public boolean hasSameKey(KeyBinding other) {
    return key == other.key && modifiers == other.modifiers;
  }

  /** As {@link #of} takes it. */
  public String keyName() {
    return KeyCodes.nameOf(key, modifiers);
  }

  /**
   * Takes keys as in {@code W, Ctrl+Up}, or none. Throws {@link BadInputException} for a name that
   * is no key.
   */
  public static List<KeyBinding> of(String action, String keys) {
    return Arrays.stream(keys.split(",", -1))
        .filter(each -> !each.isBlank())
        .map(
            each -> {
              List<String> names = List.of(each.split("\\+", -1));
              int modifiers =
                  names.subList(0, names.size() - 1).stream()
                      .mapToInt(KeyCodes::modifierNamed)
                      .reduce(0, (one, other) -> one | other);
              return new KeyBinding(KeyCodes.named(names.getLast()), modifiers, action);
            })
        .toList();
  }
}
