package acrecall.stage.input;

import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.codec.wire.U16;
import acrecall.codec.wire.U8;

/**
 * One thing that the player did at the window. Recordings hold these tags and layouts, so neither
 * may change.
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

  /**
   * The window has this many pixels, and so many of them to a unit of the interface. It is a play's
   * first input.
   */
  @Case(RESIZED)
  record Resized(int width, int height, float scale) implements Input {}

  /** A key or a mouse button, as {@link Keys} numbers them. A key that repeats goes down again. */
  @Case(KEY)
  record Key(@U16 int key, @U8 int modifiers, @U8 boolean down) implements Input {}

  @Case(TYPED)
  record Typed(int codePoint) implements Input {}

  /** The clipboard, on the key for pasting. */
  @Case(PASTED)
  record Pasted(@Text(Text.Form.WIDE) String text) implements Input {
    public static final int MAX_LENGTH = 4096;
  }

  /** Where the mouse is, in pixels from the top left. During mouse-look it has no bounds. */
  @Case(POINTER)
  record Pointer(float x, float y) implements Input {}

  /** Notches, away from the player. */
  @Case(WHEEL)
  record Wheel(float notches) implements Input {}

  /** Another window has the keys. */
  @Case(UNFOCUSED)
  record Unfocused() implements Input {}

  @Case(CONFIGURED)
  record Configured(Preferences preferences) implements Input {}
}
