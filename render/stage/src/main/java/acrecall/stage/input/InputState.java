package acrecall.stage.input;

import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.content.layout.PanelLayout;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The current input state: the window's size, the mouse position, and the actions whose keys are
 * down.
 */
@State
public final class InputState extends Tracked {
  /** A jump is at full power after a second. */
  private static final int CHARGE_TICKS = Event.TICKS_PER_SECOND;

  // Mouse-look that is shorter than both of these was a click.
  private static final int CLICK_TICKS = Event.TICKS_PER_SECOND;
  private static final float CLICK_TRAVEL = 4;

  Preferences preferences = Preferences.DEFAULT;

  /** Null in a headless session. */
  Input.@Nullable Resized window;

  Input.Pointer pointer = new Input.Pointer(0, 0);

  Input.KeyboardLayout keyboard = Input.KeyboardLayout.US;

  /** By key. */
  final Table<String> held = new Table<>();

  boolean autoRun;
  long chargeTick;
  long lookTick;

  /** How far the pointer has moved since mouse-look began, in UI units. */
  float lookTravel;

  /** The movement keys last sent to the core. */
  Command.Steer lastSteer = Command.Steer.NONE;

  public Preferences preferences() {
    return preferences;
  }

  public Input.@Nullable Resized window() {
    return window;
  }

  public Input.Pointer pointer() {
    return pointer;
  }

  /** Pixels per UI unit. */
  public float scale() {
    return window == null
        ? 1
        : Math.min(
            window.scale() * preferences.scale(),
            Math.min(
                window.width() / (float) PanelLayout.MIN_SCREEN_WIDTH,
                window.height() / (float) PanelLayout.MIN_SCREEN_HEIGHT));
  }

  public float uiWidth() {
    return window == null ? 0 : window.width() / scale();
  }

  public float uiHeight() {
    return window == null ? 0 : window.height() / scale();
  }

  public float pointerX() {
    return pointer.x() / scale();
  }

  public float pointerY() {
    return pointer.y() / scale();
  }

  /** Updates the state that does not depend on who consumes the input. */
  public void update(Input input) {
    switch (input) {
      case Input.Configured configured -> preferences = configured.preferences();
      case Input.Resized resized ->
          window =
              new Input.Resized(
                  Math.max(1, resized.width()),
                  Math.max(1, resized.height()),
                  resized.scale() >= 1 ? Math.min(resized.scale(), 8) : 1);
      case Input.Pointer moved when Float.isFinite(moved.x() + moved.y()) -> {
        lookTravel +=
            (Math.abs(moved.x() - pointer.x()) + Math.abs(moved.y() - pointer.y())) / scale();
        pointer = moved;
      }
      case Input.Unfocused _ -> held.clear();
      case Input.KeyboardLayout layout -> keyboard = layout;
      default -> {}
    }
    changed();
  }

  public Input.KeyboardLayout keyboard() {
    return keyboard;
  }

  /** What a key does with its modifiers, or else with none; null if nothing. */
  public @Nullable String actionOf(Input.Key key) {
    String chord = preferences.actionOf(keyboard.chordKey(key), key.modifiers());
    return chord != null ? chord : preferences.actionOf(key.key(), 0);
  }

  /**
   * A binding's key as it is printed on this keyboard, or by its US name if that cannot be drawn.
   */
  public String labelOf(KeyBinding binding, Predicate<String> canDraw) {
    String label =
        (binding.modifiers() & (KeyCodes.CONTROL | KeyCodes.ALT)) == KeyCodes.CONTROL
            ? null
            : keyboard.labelOf(binding.key());
    // Commas separate an action's keys.
    return KeyCaptions.ofModifiers(binding.modifiers())
        + (label == null || !canDraw.test(label)
            ? KeyCaptions.of(binding.key())
            : label.equals(",") ? "Comma" : KeyCaptions.capitalised(label));
  }

  /** The host's own keys, such as the screenshot's, work while typing too. Quitting does not. */
  public boolean isHostKeyWhileTyping(Input.Key key) {
    String action = actionOf(key);
    return action != null
        && !action.equals(InputActions.QUIT)
        && InputActions.HOST_ACTIONS.contains(action)
        && ((key.modifiers() & ~KeyCodes.SHIFT) != 0 || key.key() > KeyCodes.END);
  }

  /** False for a key that only repeats. */
  public boolean press(int key, String action, long tick) {
    if (held.get(key) != null) {
      return false;
    }
    held.put(key, action);
    switch (action) {
      case InputActions.AUTO_RUN -> autoRun = !autoRun;
      case InputActions.FORWARD, InputActions.BACK, InputActions.STOP -> autoRun = false;
      case InputActions.JUMP -> chargeTick = tick;
      case InputActions.LOOK -> {
        lookTick = tick;
        lookTravel = 0;
      }
      default -> {}
    }
    changed();
    return true;
  }

  /** The action that the key was held for, or null. */
  public @Nullable String release(int key) {
    return held.remove(key);
  }

  public boolean wasLookAClick(long tick) {
    return tick - lookTick < CLICK_TICKS && lookTravel < CLICK_TRAVEL;
  }

  public boolean isHeld(String action) {
    for (int i = 0; i < held.size(); i++) {
      if (held.valueAt(i).equals(action)) {
        return true;
      }
    }
    return false;
  }

  /** 1, -1, or 0 where both or neither are held. */
  public int axis(String less, String more) {
    return (isHeld(more) ? 1 : 0) - (isHeld(less) ? 1 : 0);
  }

  /** Where both keys are held, the later one counts, as in retail. */
  private int movementAxis(String less, String more, @Nullable String pressed, int before) {
    if (!isHeld(less) || !isHeld(more)) {
      return axis(less, more);
    }
    return more.equals(pressed) ? 1 : less.equals(pressed) ? -1 : before;
  }

  /** Ends auto-run if the core has, as it does at a teleport, a cast or a server's order. */
  public void followAutoRun(Command.Steer coreKeys) {
    if (lastSteer.autoRun() && !coreKeys.autoRun()) {
      autoRun = false;
      lastSteer = lastSteer.withoutAutoRun();
      changed();
    }
  }

  /** The power of the jump that is being charged, from 0 to 1. */
  public float charge(long tick) {
    return lastSteer.charging() ? Math.min(1, (tick - chargeTick) / (float) CHARGE_TICKS) : 0;
  }

  public boolean isAutoRunning() {
    return autoRun;
  }

  public boolean isMoving() {
    return lastSteer.moves();
  }

  public Command.Jump jump(long tick) {
    var jump = new Command.Jump(charge(tick));
    lastSteer = lastSteer.withCharging(false);
    changed();
    return jump;
  }

  public boolean isCharging() {
    return lastSteer.charging();
  }

  /**
   * The command that tells the core of a change in the movement keys, or null if there is none.
   * During mouse-look the turning keys sidestep.
   *
   * @param steering false while the keys move something other than the player
   * @param walksByDefault whether the walk key makes the player run
   * @param pressed the action whose key has just gone down, if any
   */
  public Command.@Nullable Steer steer(
      boolean steering, boolean walksByDefault, @Nullable String pressed) {
    boolean looking = isHeld(InputActions.LOOK);
    int turn =
        movementAxis(
            InputActions.TURN_LEFT,
            InputActions.TURN_RIGHT,
            pressed,
            looking ? lastSteer.sidestep() : lastSteer.turn());
    Command.Steer keys =
        !steering || (held.isEmpty() && !autoRun)
            ? Command.Steer.NONE
            : new Command.Steer(
                isHeld(InputActions.STOP)
                    ? 0
                    : autoRun
                        ? 1
                        : movementAxis(
                            InputActions.BACK, InputActions.FORWARD, pressed, lastSteer.forward()),
                Integer.signum(
                    movementAxis(
                            InputActions.STEP_LEFT,
                            InputActions.STEP_RIGHT,
                            pressed,
                            lastSteer.sidestep())
                        + (looking ? turn : 0)),
                looking ? 0 : turn,
                isHeld(InputActions.WALK) != walksByDefault,
                autoRun,
                isHeld(InputActions.JUMP));
    if (keys.equals(lastSteer)) {
      return null;
    }
    lastSteer = keys;
    changed();
    return keys;
  }
}
