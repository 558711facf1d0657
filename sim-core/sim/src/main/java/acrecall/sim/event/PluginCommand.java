package acrecall.sim.event;

import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;

/**
 * Commands that pass between plugins and the player. It is journaled, so that a replay needs no
 * plugin to show the same.
 */
public sealed interface PluginCommand extends Command.Play {
  /**
   * Lines typed as this command are a plugin's, or are no longer, and are not sent to the server.
   */
  @Case(110)
  record Claim(@Text(Text.Form.WIDE) String verb, boolean on) implements PluginCommand {}

  @Case(111)
  record Print(@Text(Text.Form.WIDE) String text) implements PluginCommand {}

  /** The player has clicked a widget. The core does nothing with it. */
  @Case(112)
  record Click(@Text(Text.Form.WIDE) String panel, @Text(Text.Form.WIDE) String widget)
      implements PluginCommand {}

  /** The player has pressed Enter in a text box. The core does nothing with it. */
  @Case(113)
  record EnterText(
      @Text(Text.Form.WIDE) String panel,
      @Text(Text.Form.WIDE) String widget,
      @Text(Text.Form.WIDE) String text)
      implements PluginCommand {}

  /** The player has clicked a list's item, which count from 1. The core does nothing with it. */
  @Case(114)
  record ChooseItem(
      @Text(Text.Form.WIDE) String panel, @Text(Text.Form.WIDE) String widget, int item)
      implements PluginCommand {}
}
