package acrecall.stage.input;

import java.util.List;
import java.util.stream.IntStream;

/** What a key can be bound to. These are the names in the settings file and in recordings. */
public final class InputActions {
  public static final String FORWARD = "forward";
  public static final String BACK = "back";
  public static final String STOP = "stop";
  public static final String TURN_LEFT = "turn-left";
  public static final String TURN_RIGHT = "turn-right";
  public static final String STEP_LEFT = "step-left";
  public static final String STEP_RIGHT = "step-right";
  public static final String AUTO_RUN = "auto-run";
  public static final String WALK = "walk";
  public static final String JUMP = "jump";

  public static final String PICK = "pick";
  public static final String LOOK = "look";
  public static final String CAMERA_LEFT = "camera-left";
  public static final String CAMERA_RIGHT = "camera-right";
  public static final String CAMERA_UP = "camera-up";
  public static final String CAMERA_DOWN = "camera-down";
  public static final String CAMERA_IN = "camera-in";
  public static final String CAMERA_OUT = "camera-out";
  public static final String CAMERA_RESET = "camera-reset";
  public static final String FIRST_PERSON = "first-person";
  public static final String FREE_CAMERA = "free-camera";

  public static final String CHAT = "chat";
  public static final String REPLY = "reply";
  public static final String CANCEL = "cancel";

  public static final String USE = "use";
  public static final String EXAMINE = "examine";
  public static final String PICK_UP = "pick-up";
  public static final String TAKE_ALL = "take-all";
  public static final String SPLIT = "split";
  public static final String SELECT_SELF = "select-self";
  public static final String NEXT_FOE = "next-foe";
  public static final String NEXT_OBJECT = "next-thing";
  public static final String NEAREST_FOE = "nearest-foe";
  public static final String PREVIOUS_FOE = "previous-foe";
  public static final String LAST_ATTACKER = "last-attacker";
  public static final String NEAREST_OBJECT = "nearest-thing";
  public static final String PREVIOUS_OBJECT = "previous-thing";
  public static final String NEAREST_PLAYER = "nearest-player";
  public static final String PREVIOUS_PLAYER = "previous-player";
  public static final String NEXT_PLAYER = "next-player";
  public static final String NEAREST_FELLOW = "nearest-fellow";
  public static final String PREVIOUS_FELLOW = "previous-fellow";
  public static final String NEXT_FELLOW = "next-fellow";
  public static final String NEAREST_CORPSE = "nearest-corpse";
  public static final String PREVIOUS_CORPSE = "previous-corpse";
  public static final String NEXT_CORPSE = "next-corpse";
  public static final String OPEN_NEAREST_CORPSE = "open-nearest-corpse";
  public static final String OPEN_NEXT_CORPSE = "open-next-corpse";

  /** Some of these have keys only from a key map or the settings. */
  public static final List<String> MORE_TARGETING =
      List.of(
          NEAREST_FOE,
          PREVIOUS_FOE,
          LAST_ATTACKER,
          NEAREST_OBJECT,
          PREVIOUS_OBJECT,
          NEAREST_PLAYER,
          PREVIOUS_PLAYER,
          NEXT_PLAYER,
          NEAREST_FELLOW,
          PREVIOUS_FELLOW,
          NEXT_FELLOW,
          NEAREST_CORPSE,
          PREVIOUS_CORPSE,
          NEXT_CORPSE,
          OPEN_NEAREST_CORPSE,
          OPEN_NEXT_CORPSE);

  public static final String RETELL = "retell";
  public static final String REPLY_PATRON = "reply-patron";
  public static final String REPLY_MONARCH = "reply-monarch";
  public static final String TELL_SELECTED = "tell-selected";
  public static final String NEXT_CHAT_TAB = "next-chat-tab";

  /** Each shows or hides a floating chat window. */
  public static final List<String> CHAT_WINDOWS =
      IntStream.rangeClosed(1, ChatSettings.WINDOWS)
          .mapToObj(number -> "chat-window-" + number)
          .toList();

  public static final String PREVIOUS_SELECTION = "previous-selection";
  public static final String DROP = "drop";

  /** Gives the selected item to whoever was selected before it. */
  public static final String GIVE = "give";

  /** Two rows of nine. */
  public static final List<String> SHORTCUTS =
      IntStream.rangeClosed(1, 18).mapToObj(slot -> "shortcut-" + slot).toList();

  // With a weapon these attack and set the power. With a wand they choose and cast a spell.
  public static final String COMBAT = "combat";
  public static final String LOW = "attack-low";
  public static final String MEDIUM = "attack-medium";
  public static final String HIGH = "attack-high";
  public static final String LESS = "power-less";
  public static final String MORE = "power-more";

  /** The character's panel, at its skills. Each other main panel's action has that panel's name. */
  public static final String SKILLS = "skills";

  public static final String HELP = "help";
  public static final String REPLAY = "replay";

  // The stage passes these on to its host.
  public static final String SCREENSHOT = "screenshot";
  public static final String FULL_SCREEN = "full-screen";
  public static final String STATISTICS = "figures";
  public static final String MARK = "mark";
  public static final String QUIT = "quit";

  public static final List<String> HOST_ACTIONS =
      List.of(SCREENSHOT, FULL_SCREEN, STATISTICS, MARK, QUIT);

  private InputActions() {}
}
