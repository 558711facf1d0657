package acrecall.stage.input;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Names keys for people, as they are printed on a US keyboard. The settings use other names. */
final class KeyCaptions {
  private static final Map<String, String> LABELS =
      Map.ofEntries(
          Map.entry("mouseleft", "Left button"),
          Map.entry("mouseright", "Right button"),
          Map.entry("mousemiddle", "Middle button"),
          Map.entry("mouse4", "Mouse 4"),
          Map.entry("mouse5", "Mouse 5"),
          Map.entry("apostrophe", "Quote (')"),
          Map.entry("semicolon", "Semicolon"),
          Map.entry("leftbracket", "["),
          Map.entry("rightbracket", "]"),
          Map.entry("backslash", "\\"),
          Map.entry("grave", "Backtick (`)"),
          Map.entry("slash", "/"),
          Map.entry("equals", "="),
          Map.entry("escape", "Esc"),
          Map.entry("pageup", "Page Up"),
          Map.entry("pagedown", "Page Down"),
          Map.entry("capslock", "Caps Lock"),
          Map.entry("scrolllock", "Scroll Lock"),
          Map.entry("numlock", "Num Lock"),
          Map.entry("printscreen", "Print Screen"),
          Map.entry("padperiod", "Keypad ."),
          Map.entry("padslash", "Keypad /"),
          Map.entry("padstar", "Keypad *"),
          Map.entry("padminus", "Keypad -"),
          Map.entry("padplus", "Keypad +"),
          Map.entry("padenter", "Keypad Enter"));

  private KeyCaptions() {}

  static String of(int key) {
    String name = KeyCodes.nameOf(key, 0);
    String spaced = name.replaceFirst("^pad", "keypad ").replaceFirst("^(left|right)(?=.)", "$1 ");
    return LABELS.getOrDefault(name, capitalised(spaced));
  }

  /** As in "Ctrl+Alt+". */
  static String ofModifiers(int modifiers) {
    return capitalised(KeyCodes.prefixOf(modifiers));
  }

  static String capitalised(String words) {
    return Pattern.compile("\\b[a-z]")
        .matcher(words)
        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
  }
}
