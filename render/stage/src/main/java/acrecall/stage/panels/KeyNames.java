package acrecall.stage.panels;

import acrecall.stage.input.InputState;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.FontMetrics;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the keys that actions have now, for hints and the card of keys. */
final class KeyNames {
  private static final Pattern ACTION = Pattern.compile("\\{([a-z0-9-]+)}");

  private KeyNames() {}

  /** Its plain letter, or else the first of its keys, or "(no key)". */
  static String of(String action, PanelContext ui) {
    InputState controls = ui.host().controls();
    FontMetrics font = ui.host().uiAssets().font(FontMetrics.DEFAULT_FONT);
    return controls.preferences().bindings().stream()
        .filter(binding -> binding.action().equals(action) && KeyCodes.hasName(binding.key()))
        .min(
            Comparator.comparing(
                binding -> binding.key() < 'A' || binding.key() > 'Z' || binding.modifiers() != 0))
        .map(binding -> controls.labelOf(binding, font::hasGlyphs))
        .orElse("(no key)");
  }

  /** Puts each action's key in place of its name in braces. */
  static String fill(String text, PanelContext ui) {
    return ACTION
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(of(found.group(1), ui)));
  }
}
