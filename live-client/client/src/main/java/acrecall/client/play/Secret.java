package acrecall.client.play;

import acrecall.stage.input.Input;
import acrecall.stage.input.Keys;
import acrecall.stage.panels.LoginScreen;
import acrecall.stage.ui.Hud;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a password out of the recording. While its field has the keys, each character goes on as a
 * placeholder, and the keys that spell it do not go on at all.
 */
final class Secret {
  private static final String PLACEHOLDER = "*";

  private final StringBuilder typed = new StringBuilder();

  /** A key may go up after the field has been left. */
  private final BitSet swallowed = new BitSet();

  /** What may be journaled in place of an input, if anything. */
  @Nullable Input mask(Input input, Hud hud) {
    if (input instanceof Input.Key key && Keys.spells(key.key())) {
      boolean hidden =
          key.down() ? hud.wantsSecret() || swallowed.get(key.key()) : swallowed.get(key.key());
      swallowed.set(key.key(), hidden && key.down());
      return hidden ? null : input;
    }
    String text =
        switch (input) {
          case Input.Typed one when Character.isValidCodePoint(one.codePoint()) ->
              Character.toString(one.codePoint());
          case Input.Pasted many -> many.text().replaceAll("\\R", "");
          default -> null;
        };
    if (text == null || !hud.wantsSecret()) {
      return input;
    }
    typed.setLength(text(hud).length());
    typed.append(text);
    return new Input.Pasted(PLACEHOLDER.repeat(text.length()));
  }

  /** The field can only grow and shrink at its end, so its length tells what is left. */
  String text(Hud hud) {
    return typed.substring(
        0, Math.min(typed.length(), hud.notes().text(LoginScreen.PASSWORD).length()));
  }
}
