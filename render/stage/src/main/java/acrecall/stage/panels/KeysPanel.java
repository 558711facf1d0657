package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.WindowAction;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;

/** The card of keys, as they are bound now. */
@State
final class KeysPanel extends UiPanel {
  /** A line with no bar is a heading. */
  private static final List<String> LEFT =
      List.of(
          "Moving",
          "Run, go back|{forward}, {back}",
          "Turn|{turn-left}, {turn-right}",
          "Sidestep|{step-left}, {step-right}",
          "Jump|{jump}",
          "Keep running|{auto-run}",
          "Look around|{look}",
          "Zoom|Wheel",
          "Fighting",
          "Draw weapon or wand|{combat}",
          "Next enemy|{next-foe}",
          "Attack, or cast|{attack-medium}",
          "Cast from the bar|{shortcut-1} to {shortcut-9}",
          "Open a corpse|{open-nearest-corpse}",
          "Take all|{take-all}");

  private static final List<String> RIGHT =
      List.of(
          "Things and people",
          "Select|Click",
          "Use, talk or wield|Double-click, {use}",
          "Examine, pick up|{examine}, {pick-up}",
          "Chat|{chat}",
          "Panels",
          "Pack|{inventory}",
          "Map|{map}",
          "Spells, skills|{spellbook}, {skills}",
          "Contracts (quests)|{contracts}",
          "Options|{options}",
          "Your recording",
          "Mark this moment|{mark}",
          "Watch the last minute|{replay}",
          "All recordings|{recordings}");

  boolean open;

  KeysPanel() {
    super("keys");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return open && ui.isPlaying();
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (!action.equals(InputActions.HELP)) {
      return false;
    }
    open = !open;
    ui.raise(name());
    return true;
  }

  @Override
  public void onWindowCommand(ChatAction.ForWindow command, PanelContext ui) {
    if (command.action() == WindowAction.SHOW_KEYS) {
      open = true;
      ui.raise(name());
    }
  }

  @Override
  public boolean close(PanelContext ui) {
    open = false;
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    widgets.rows("left", LEFT, line -> row(line, ui));
    widgets.rows("right", RIGHT, line -> row(line, ui));
    widgets
        .text("note", KeyNames.fill("The options ({options}) list every key, and change them.", ui))
        .colour(UiColours.DIM);
  }

  private static ListItem row(String line, PanelContext ui) {
    int bar = line.indexOf('|');
    return bar < 0
        ? new ListItem(line).colour(UiColours.GOLD)
        : new ListItem(line.substring(0, bar)).value(KeyNames.fill(line.substring(bar + 1), ui));
  }
}
