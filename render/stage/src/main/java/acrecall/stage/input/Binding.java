package acrecall.stage.input;

import acrecall.codec.wire.U16;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A key, with the modifiers that it needs, and the action that it stands for. */
@Wire
public record Binding(@U16 int key, @U8 int modifiers, String action) {
  /** Every action has a row here. Those with Ctrl are our own. */
  public static final List<Binding> RETAIL =
      Stream.of(
              of(Actions.FORWARD, "W, Up"),
              of(Actions.BACK, "X, Down"),
              of(Actions.STOP, "S"),
              of(Actions.TURN_LEFT, "A, Left"),
              of(Actions.TURN_RIGHT, "D, Right"),
              of(Actions.STEP_LEFT, "Z"),
              of(Actions.STEP_RIGHT, "C"),
              of(Actions.AUTO_RUN, "Q, NumLock"),
              of(Actions.WALK, "LeftShift, RightShift"),
              of(Actions.JUMP, "Space"),
              of(Actions.PICK, "MouseLeft"),
              of(Actions.LOOK, "MouseRight, MouseMiddle"),
              of(Actions.CAMERA_LEFT, "Pad4"),
              of(Actions.CAMERA_RIGHT, "Pad6"),
              of(Actions.CAMERA_UP, "Pad8"),
              of(Actions.CAMERA_DOWN, "Pad2"),
              of(Actions.CAMERA_IN, "PadMinus"),
              of(Actions.CAMERA_OUT, "PadPlus"),
              of(Actions.CAMERA_RESET, "Pad0"),
              of(Actions.FIRST_PERSON, "PadPeriod"),
              of(Actions.CHAT, "Enter, PadEnter, Slash"),
              of(Actions.REPLY, "Ctrl+R"),
              of(Actions.CANCEL, "Escape"),
              of(Actions.USE, "R"),
              of(Actions.EXAMINE, "E"),
              of(Actions.PICK_UP, "F"),
              of(Actions.SPLIT, "T"),
              of(Actions.SELECT_SELF, "Home"),
              of(Actions.NEXT_FOE, "Tab, Apostrophe"),
              of(Actions.NEXT_THING, "Backslash"),
              of(Actions.COMBAT, "Grave"),
              of(Actions.LOW, "Delete"),
              of(Actions.MEDIUM, "End"),
              of(Actions.HIGH, "PageDown"),
              of(Actions.LESS, "Insert"),
              of(Actions.MORE, "PageUp"),
              Actions.SHORTCUTS.stream()
                  .map(action -> new Binding(action.charAt(action.length() - 1), 0, action))
                  .toList(),
              of("allegiance", "F3"),
              of("fellowship", "F4"),
              of("spellbook", "F5"),
              of("enchantments", "F6"),
              of("friends", "F7"),
              of("character", "F8"),
              of(Actions.SKILLS, "F9"),
              of("map", "F10, M"),
              of("options", "F11"),
              of("inventory", "F12, I"),
              of(Actions.SCREENSHOT, "PrintScreen, Ctrl+P"),
              of(Actions.FULL_SCREEN, "Alt+Enter"),
              of(Actions.FIGURES, "Ctrl+F"),
              of(Actions.MARK, "Ctrl+B"),
              of(Actions.FREE_CAMERA, "Ctrl+K"),
              of(Actions.QUIT, "Ctrl+Q"))
          .flatMap(List::stream)
          .toList();

  /** As {@link #of} takes it. */
  public String keyName() {
    return Keys.nameOf(key, modifiers);
  }

  /**
   * Takes keys as in {@code W, Ctrl+Up}, or none. Throws {@link BadInputException} for a name that
   * is no key.
   */
  public static List<Binding> of(String action, String keys) {
    return Arrays.stream(keys.split(",", -1))
        .filter(each -> !each.isBlank())
        .map(
            each -> {
              List<String> names = List.of(each.split("\\+", -1));
              int modifiers =
                  names.subList(0, names.size() - 1).stream()
                      .mapToInt(Keys::modifierNamed)
                      .reduce(0, (one, other) -> one | other);
              return new Binding(Keys.named(names.getLast()), modifiers, action);
            })
        .toList();
  }
}
