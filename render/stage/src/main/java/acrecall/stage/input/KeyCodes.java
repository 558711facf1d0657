package acrecall.stage.input;

import acrecall.codec.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Key codes by position on a US keyboard, numbered as in GLFW, with the mouse buttons below them. A
 * letter's or digit's code is its character.
 */
public final class KeyCodes {
  public static final int MOUSE_LEFT = 0;
  public static final int MOUSE_RIGHT = 1;
  public static final int ESCAPE = 256;
  public static final int ENTER = 257;
  public static final int TAB = 258;
  public static final int BACKSPACE = 259;
  public static final int DELETE = 261;
  public static final int RIGHT = 262;
  public static final int LEFT = 263;
  public static final int DOWN = 264;
  public static final int UP = 265;
  public static final int HOME = 268;
  public static final int END = 269;
  public static final int PAD_ENTER = 335;

  public static final int SHIFT = 1;
  public static final int CONTROL = 2;
  public static final int ALT = 4;

  private static final int MOUSE_BUTTONS = 8;

  /** In the order of their bits. */
  private static final List<String> MODIFIERS = List.of("shift", "ctrl", "alt");

  /** A range of consecutive key codes. */
  private record Row(int first, String names) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(MOUSE_LEFT, "mouseleft mouseright mousemiddle mouse4 mouse5"),
          new Row(' ', "space"),
          new Row('\'', "apostrophe"),
          new Row(',', "comma minus period slash 0 1 2 3 4 5 6 7 8 9"),
          new Row(';', "semicolon"),
          new Row('=', "equals"),
          new Row(
              'A',
              "a b c d e f g h i j k l m n o p q r s t u v w x y z leftbracket backslash rightbracket"),
          new Row('`', "grave"),
          new Row(
              ESCAPE,
              "escape enter tab backspace insert delete right left down up pageup pagedown home end"),
          new Row(280, "capslock scrolllock numlock printscreen pause"),
          new Row(290, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12"),
          new Row(
              320,
              "pad0 pad1 pad2 pad3 pad4 pad5 pad6 pad7 pad8 pad9 padperiod padslash padstar padminus padplus padenter"),
          new Row(
              340,
              "leftshift leftctrl leftalt leftsuper rightshift rightctrl rightalt rightsuper menu"));

  private KeyCodes() {}

  public static boolean isMouseButton(int key) {
    return key < MOUSE_BUTTONS;
  }

  public static boolean isModifier(int key) {
    return key >= named("leftshift") && key <= named("rightsuper");
  }

  public static boolean hasName(int key) {
    return ROWS.stream()
        .anyMatch(row -> key >= row.first && key < row.first + row.names.split(" ", -1).length);
  }

  /** Whether it could be part of what is being typed. */
  public static boolean isPrintable(int key) {
    return !isMouseButton(key) && key != PAD_ENTER && (key < ESCAPE || key > END);
  }

  /** Whether it may produce a character, which it cannot with Ctrl but no Alt. */
  public static boolean isPrintable(Input.Key key) {
    return isPrintable(key.key()) && (key.modifiers() & (CONTROL | ALT)) != CONTROL;
  }

  /** In any letter case. */
  public static int named(String name) {
    for (Row row : ROWS) {
      int place = List.of(row.names.split(" ")).indexOf(name.strip().toLowerCase(Locale.ROOT));
      if (place >= 0) {
        return row.first + place;
      }
    }
    throw new BadInputException(
        "there is no key '"
            + name.strip()
            + "'. Keys have names such as W, F5, Space, Pad4 and MouseRight");
  }

  static String nameOf(int key, int modifiers) {
    Row row = ROWS.stream().filter(each -> each.first <= key).toList().getLast();
    return prefixOf(modifiers) + row.names.split(" ", -1)[key - row.first];
  }

  static String prefixOf(int modifiers) {
    return IntStream.range(0, MODIFIERS.size())
        .filter(bit -> ((modifiers >> bit) & 1) != 0)
        .mapToObj(bit -> MODIFIERS.get(bit) + "+")
        .collect(Collectors.joining());
  }

  static int modifierNamed(String name) {
    int place = MODIFIERS.indexOf(name.strip().toLowerCase(Locale.ROOT));
    if (place < 0) {
      throw new BadInputException("'" + name.strip() + "' is none of Shift, Ctrl and Alt");
    }
    return 1 << place;
  }
}
