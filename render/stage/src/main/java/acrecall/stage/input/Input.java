package acrecall.stage.input;

import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.codec.wire.U16;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One raw input event from the window or the host. Recordings hold these tags and layouts, so
 * neither may change.
 */
public sealed interface Input {
  int RESIZED = 1;
  int KEY = 2;
  int TYPED = 3;
  int PASTED = 4;
  int POINTER = 5;
  int WHEEL = 6;
  int UNFOCUSED = 7;
  int CONFIGURED = 8;
  int PANEL = 20;
  int LOGIN_PROMPT = 9;
  int SERVER_ENTRY = 10;
  int FIELD_STATE = 11;
  int KEYBOARD_LAYOUT = 12;
  int TIME_OF_DAY = 13;
  int CHAT_CONFIGURED = 14;
  int GUIDE_CONFIGURED = 15;
  int RECORDING_LIST = 16;

  /** The window's size in pixels, and the pixels per UI unit. It is a session's first input. */
  @Case(RESIZED)
  record Resized(int width, int height, float scale) implements Input {}

  /**
   * A key or a mouse button, as {@link KeyCodes} numbers them. A key that repeats goes down again.
   */
  @Case(KEY)
  record Key(@U16 int key, @U8 int modifiers, @U8 boolean down) implements Input {}

  @Case(TYPED)
  record Typed(int codePoint) implements Input {}

  /** The clipboard's text, when the paste key is pressed. */
  @Case(PASTED)
  record Pasted(@Text(Text.Form.WIDE) String text) implements Input {
    public static final int MAX_LENGTH = 4096;
  }

  /**
   * Gives a text field the focus, with this text and selection. It is recorded in place of typing
   * that must not be.
   *
   * @param field the field's key, or empty to take the focus from every field
   */
  @Case(FIELD_STATE)
  record FieldState(
      @Text(Text.Form.WIDE) String field, @Text(Text.Form.WIDE) String text, int caret, int anchor)
      implements Input {
    /** With the caret at the end. */
    public static FieldState of(String field, String text) {
      return new FieldState(field, text, text.length(), text.length());
    }

    public FieldState withText(String other) {
      return new FieldState(field, other, caret, anchor);
    }
  }

  /** Where the mouse is, in pixels from the top left. During mouse-look it has no bounds. */
  @Case(POINTER)
  record Pointer(float x, float y) implements Input {}

  /** Notches, away from the player. */
  @Case(WHEEL)
  record Wheel(float notches) implements Input {}

  /** What is printed on each key that differs from a US keyboard's. */
  @Case(KEYBOARD_LAYOUT)
  record KeyboardLayout(List<KeyLabel> labels) implements Input {
    public static final KeyboardLayout US = new KeyboardLayout(List.of());

    /** Null where it is as on a US keyboard. */
    public @Nullable String labelOf(int key) {
      return labels.stream()
          .filter(each -> each.key == key)
          .map(KeyLabel::label)
          .findFirst()
          .orElse(null);
    }

    /**
     * The key that a Ctrl chord means: chords go by the letter that is printed, and all else by
     * place. A keyboard with no Latin letters has its chords at their US places. AltGr is no chord.
     */
    public int chordKey(Key key) {
      String label =
          (key.modifiers() & (KeyCodes.CONTROL | KeyCodes.ALT)) == KeyCodes.CONTROL
              ? labelOf(key.key)
              : null;
      int printed =
          label == null || label.length() != 1 ? 0 : Character.toUpperCase(label.charAt(0));
      return isLetter(printed)
              || (isLetter(key.key) && printed < 128 && KeyCodes.hasName(printed) && printed > ' ')
          ? printed
          : key.key;
    }

    private static boolean isLetter(int key) {
      return key >= 'A' && key <= 'Z';
    }
  }

  @Wire
  record KeyLabel(@U16 int key, @Text(Text.Form.WIDE) String label) {}

  /** The player's own clock, in seconds since midnight. It is sent only while chat shows it. */
  @Case(TIME_OF_DAY)
  record TimeOfDay(int seconds) implements Input {}

  /** The window has lost the keyboard focus. */
  @Case(UNFOCUSED)
  record Unfocused() implements Input {}

  /** A plugin shows a panel, replacing any with its id. With no widgets the panel is removed. */
  @Case(PANEL)
  record Panel(
      @Text(Text.Form.WIDE) String id, @Text(Text.Form.WIDE) String title, List<Widget> widgets)
      implements Input {}

  /**
   * One row of a panel. The value is 1 for a ticked checkbox, and the filled fraction for a bar.
   */
  @Wire
  record Widget(
      @U8 int kind,
      @Text(Text.Form.WIDE) String id,
      @Text(Text.Form.WIDE) String text,
      float value) {
    public static final int LABEL = 0;
    public static final int BUTTON = 1;
    public static final int CHECKBOX = 2;
    public static final int BAR = 3;
    public static final int TEXT_BOX = 4;

    /**
     * A list's caption. Its items follow as rows with no id, and the chosen one has the value 1.
     */
    public static final int LIST = 5;

    public static final int LIST_ITEM = 6;
    public static final int MAX_TEXT_CHARS = 160;
  }

  @Case(CONFIGURED)
  record Configured(Preferences preferences) implements Input {}

  /**
   * The chat's settings, at the start of a session and when a layout is loaded. Other changes
   * follow from the player's input.
   */
  @Case(CHAT_CONFIGURED)
  record ChatConfigured(ChatSettings settings) implements Input {}

  /**
   * The host shows the login screen.
   *
   * @param error why the last attempt failed before reaching the network
   */
  @Case(LOGIN_PROMPT)
  record LoginPrompt(
      @Text(Text.Form.WIDE) String server,
      @Text(Text.Form.WIDE) String account,
      @Text(Text.Form.WIDE) String error)
      implements Input {}

  /** One more server for the login screen to list. */
  @Case(SERVER_ENTRY)
  record ServerEntry(
      @Text(Text.Form.WIDE) String name,
      @Text(Text.Form.WIDE) String kind,
      @Text(Text.Form.WIDE) String address,
      @Text(Text.Form.WIDE) String description)
      implements Input {
    public static final int MAX_LISTED = 500;
  }

  /**
   * The host wants hints shown. A recording without this has none.
   *
   * @param asksKeys the player has not yet chosen between retail's keys and WASD
   * @param hintsDone the names of those that have been followed or dismissed
   */
  @Case(GUIDE_CONFIGURED)
  record GuideConfigured(@U8 boolean asksKeys, List<String> hintsDone) implements Input {}

  /**
   * The host says what can be watched again. The first is this session's.
   *
   * @param recording false if this session's has stopped
   */
  @Case(RECORDING_LIST)
  record RecordingList(@U8 boolean recording, List<RecordingEntry> entries) implements Input {}

  /** Its marks are in seconds from its start. */
  @Wire
  record RecordingEntry(String title, int seconds, List<Integer> marks) {}
}
