package acrecall.client.settings;

import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.ActionMap;
import acrecall.content.records.ui.MasterInputMap;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.KeyCodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the default key bindings from the data files' key maps. */
final class DefaultKeyBindings {
  /** The game's map, and then the engine's. */
  private static final List<Integer> KEY_MAPS = List.of(0x14000000, 0x14000002);

  /**
   * The input maps that are active in play: movement, the camera, combat, melee, selection, the UI,
   * chat, shortcuts and the chat's toggle. Our combat keys serve every mode, so melee's stand for
   * those of missiles and magic.
   */
  private static final Set<Integer> ACTIVE =
      Set.of(
          4, 5, 0x10000002, 0x10000003, 0x10000007, 0x10000009, 0x1000000A, 0x1000000C, 0x1000000D);

  private static final int KEYBOARD = 1;
  private static final int MOUSE = 2;
  private static final int FIRST_MOUSE_BUTTON = 0x0C;
  private static final int ON_PRESS = 1;

  private DefaultKeyBindings() {}

  /**
   * The files' bindings for the actions that we have, and then each built-in one whose key is still
   * free.
   */
  static List<KeyBinding> read(RecordSource records) {
    ActionMap actions = records.record(ActionMap.ID, ActionMap.class);
    List<KeyBinding> bindings = new ArrayList<>();
    for (int id : KEY_MAPS) {
      MasterInputMap keyMap = records.record(id, MasterInputMap.class);
      if (keyMap == null) {
        continue;
      }
      for (var inputMap : keyMap.inputMaps().entries()) {
        for (MasterInputMap.Binding stored : inputMap.value()) {
          if (ACTIVE.contains(inputMap.key()) && allows(actions, inputMap.key(), stored.action())) {
            addIfFree(bindings, translate(stored, keyMap));
          }
        }
      }
    }
    KeyBinding.BUILT_IN.forEach(builtIn -> addIfFree(bindings, builtIn));
    return bindings;
  }

  private static void addIfFree(List<KeyBinding> bindings, @Nullable KeyBinding binding) {
    // Retail gives Alt+1 to Alt+4 to both the chat windows and the shortcuts. The shortcuts keep
    // them.
    if (binding != null && InputActions.SHORTCUTS.contains(binding.action())) {
      bindings.removeIf(
          old -> old.hasSameKey(binding) && InputActions.CHAT_WINDOWS.contains(old.action()));
    }
    if (binding != null && bindings.stream().noneMatch(binding::hasSameKey)) {
      bindings.add(binding);
    }
  }

  /** The action map says which actions each input map can have. */
  private static boolean allows(@Nullable ActionMap actions, int inputMap, int action) {
    if (actions == null) {
      return true;
    }
    Pairs<Integer, ActionMap.Action> allowed = actions.inputMaps().get(inputMap);
    return allowed != null && allowed.get(action) != null;
  }

  /** Null for an action, a key or a modifier that we do not have. */
  private static @Nullable KeyBinding translate(
      MasterInputMap.Binding stored, MasterInputMap keyMap) {
    String action = actionOf(stored.action());
    Integer key = keyOf(stored.control().key(), keyMap);
    int modifiers = 0;
    int unknown = stored.control().modifier();
    for (MasterInputMap.Control meta : keyMap.metaKeys()) {
      int modifier = DirectInputKeys.modifierOf(meta.key() >>> 16);
      if (modifier != 0 && (stored.control().modifier() & meta.modifier()) != 0) {
        modifiers |= modifier;
        unknown &= ~meta.modifier();
      }
    }
    return action == null || key == null || unknown != 0 || (stored.activation() & ON_PRESS) == 0
        ? null
        : new KeyBinding(key, modifiers, action);
  }

  /** The left and right mouse buttons keep their jobs. */
  private static @Nullable Integer keyOf(int control, MasterInputMap keyMap) {
    int index = control & 0xFF;
    int device = index < keyMap.devices().size() ? keyMap.devices().get(index).type() : 0;
    int button = (control >>> 16) - FIRST_MOUSE_BUTTON;
    if (device == MOUSE
        && button > KeyCodes.MOUSE_RIGHT
        && KeyCodes.isMouseButton(button)
        && KeyCodes.hasName(button)) {
      return button;
    }
    return device == KEYBOARD ? DirectInputKeys.keyOf(control >>> 16) : null;
  }

  private static @Nullable String actionOf(int id) {
    // The shortcuts' numbers are in two runs.
    if (id >= 0x10000042 && id <= 0x1000004D) {
      return InputActions.SHORTCUTS.get(id - 0x10000042);
    }
    if (id >= 0x10000132 && id <= 0x10000137) {
      return InputActions.SHORTCUTS.get(12 + id - 0x10000132);
    }
    return switch (id) {
      case 0x29 -> InputActions.FORWARD;
      case 0x2A -> InputActions.BACK;
      case 0x2B -> InputActions.STOP;
      case 0x2C -> InputActions.STEP_RIGHT;
      case 0x2D -> InputActions.STEP_LEFT;
      case 0x2E -> InputActions.TURN_RIGHT;
      case 0x2F -> InputActions.TURN_LEFT;
      case 0x30 -> InputActions.AUTO_RUN;
      case 0x31 -> InputActions.JUMP;
      case 0x32 -> InputActions.WALK;
      case 0x33 -> InputActions.CAMERA_IN;
      case 0x34 -> InputActions.CAMERA_OUT;
      case 0x35 -> InputActions.CAMERA_LEFT;
      case 0x36 -> InputActions.CAMERA_RIGHT;
      case 0x37 -> InputActions.CAMERA_UP;
      case 0x38 -> InputActions.CAMERA_DOWN;
      case 0x39 -> InputActions.CAMERA_RESET;
      case 0x3A -> InputActions.FIRST_PERSON;
      case 0x3D -> InputActions.LOOK;
      case 0x27 -> InputActions.CANCEL;
      case 0x55 -> InputActions.SCREENSHOT;
      case 0x10000006, 0x10000007 -> "enchantments";
      case 0x1000000E -> "allegiance";
      case 0x1000000D, 0x1000000F -> "fellowship";
      case 0x10000010, 0x10000011 -> "spellbook";
      case 0x10000013, 0x10000014 -> "character";
      case 0x10000015 -> InputActions.SKILLS;
      case 0x10000016, 0x10000017 -> "map";
      case 0x10000019 -> "inventory";
      case 0x1000001A -> "options";
      case 0x10000118 -> "friends";
      case 0x10000020 -> InputActions.REPLY_MONARCH;
      case 0x10000021 -> InputActions.REPLY_PATRON;
      case 0x10000022 -> InputActions.REPLY;
      case 0x10000119 -> InputActions.TELL_SELECTED;
      case 0x10000114, 0x10000115, 0x10000116, 0x10000117 ->
          InputActions.CHAT_WINDOWS.get(id - 0x10000114);
      case 0x10000023, 0x10000024 -> InputActions.CHAT;
      case 0x10000025 -> InputActions.USE;
      case 0x1000002A -> InputActions.SELECT_SELF;
      case 0x1000002B -> InputActions.EXAMINE;
      case 0x1000002C -> InputActions.PICK_UP;
      case 0x1000002D -> InputActions.SPLIT;
      case 0x1000002E -> InputActions.PREVIOUS_SELECTION;
      case 0x10000040 -> InputActions.GIVE;
      case 0x10000041 -> InputActions.DROP;
      case 0x10000034 -> InputActions.NEXT_OBJECT;
      case 0x10000037 -> InputActions.NEXT_FOE;
      case 0x10000032 -> InputActions.NEAREST_OBJECT;
      case 0x10000033 -> InputActions.PREVIOUS_OBJECT;
      case 0x10000035 -> InputActions.NEAREST_FOE;
      case 0x10000036 -> InputActions.PREVIOUS_FOE;
      case 0x10000038 -> InputActions.LAST_ATTACKER;
      case 0x10000039 -> InputActions.NEAREST_PLAYER;
      case 0x1000003A -> InputActions.PREVIOUS_PLAYER;
      case 0x1000003B -> InputActions.NEXT_PLAYER;
      case 0x1000003C -> InputActions.PREVIOUS_FELLOW;
      case 0x1000003D -> InputActions.NEXT_FELLOW;
      case 0x1000003E -> InputActions.OPEN_NEAREST_CORPSE;
      case 0x1000003F -> InputActions.OPEN_NEXT_CORPSE;
      case 0x10000121 -> InputActions.NEAREST_CORPSE;
      case 0x10000122 -> InputActions.NEXT_CORPSE;
      case 0x1000005A -> InputActions.COMBAT;
      case 0x1000005B -> InputActions.LESS;
      case 0x1000005C -> InputActions.MORE;
      case 0x1000005D -> InputActions.LOW;
      case 0x1000005E -> InputActions.MEDIUM;
      case 0x1000005F -> InputActions.HIGH;
      default -> null;
    };
  }
}
