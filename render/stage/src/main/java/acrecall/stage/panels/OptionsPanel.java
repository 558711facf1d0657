package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputState;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.input.Preferences;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options panel: the client's settings, the character's options and the key bindings. */
@State
final class OptionsPanel extends SharedSlotPanel {
  static final String LOG_OFF_QUESTION = "Log off, and go back to the list of characters?";

  int tab;

  /** The action that the next key press will be bound to, or empty. */
  String rebinding = "";

  OptionsPanel() {
    super("options");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Preferences preferences = ui.host().controls().preferences();
    PanelWidgets.tabs(widgets, 3, tab, chosen -> tab = chosen, ui);
    widgets
        .at("rows")
        .rows(
            switch (tab) {
              case 0 -> preferences.settings().stream().map(setting -> row(setting, ui)).toList();
              case 1 -> OptionLabels.GROUPS.stream().flatMap(group -> rows(group, ui)).toList();
              default ->
                  listedActions(preferences).stream().map(action -> row(action, ui)).toList();
            });
    widgets.at("leave").click(ui.confirming(LOG_OFF_QUESTION, new Command.Leave()));
    widgets.at("create").click(CreationScreen.afterLoggingOff(ui));
    widgets.at("quit").click(() -> ui.host().hostAction(InputActions.QUIT));
  }

  /**
   * Captures the key to bind. Shift, Ctrl and Alt count as the key only if they go up again alone.
   * Escape leaves the action without one.
   */
  @Override
  public boolean onInput(Input input, PanelContext ui) {
    if (rebinding.isEmpty() || !(input instanceof Input.Key key)) {
      return false;
    }
    if (key.key() == KeyCodes.MOUSE_LEFT) {
      rebinding = key.down() ? "" : rebinding;
      return false;
    }
    boolean modifier = KeyCodes.isModifier(key.key());
    if (key.down() != modifier && KeyCodes.hasName(key.key())) {
      String keyName =
          key.key() == KeyCodes.ESCAPE
              ? ""
              : new KeyBinding(
                      ui.host().controls().keyboard().chordKey(key),
                      modifier ? 0 : key.modifiers(),
                      "")
                  .keyName();
      ui.host().requestHost(new HostRequest.Change("key." + rebinding, keyName));
      rebinding = "";
    }
    return true;
  }

  /** The second row of shortcuts has keys only from a key map, and is listed only with one. */
  private static List<String> listedActions(Preferences preferences) {
    List<String> secondRow = InputActions.SHORTCUTS.subList(9, InputActions.SHORTCUTS.size());
    return preferences.bindings().stream().anyMatch(key -> secondRow.contains(key.action()))
        ? KeyBinding.ACTIONS
        : KeyBinding.ACTIONS.stream().filter(action -> !secondRow.contains(action)).toList();
  }

  private static Stream<ListItem> rows(OptionLabels.Group group, PanelContext ui) {
    return Stream.concat(
        Stream.of(new ListItem(group.title()).colour(UiColours.GOLD)),
        group.options().stream().map(option -> optionRow(option.id(), option.label(), ui)));
  }

  private static ListItem optionRow(int id, String label, PanelContext ui) {
    boolean on = ui.world().character().has(id);
    return new ListItem(label)
        .tip(label)
        .ticked(on)
        .click(ui.sending(new CharacterCommand.SetOption(id, !on)));
  }

  private static ListItem row(Preferences.Setting setting, PanelContext ui) {
    ListItem row = new ListItem(SettingLabels.of(setting.name())).tip(setting.description());
    int max = Math.max(setting.min(), setting.max());
    IntConsumer set =
        value ->
            ui.host().requestHost(new HostRequest.Change(setting.name(), Integer.toString(value)));
    IntConsumer step =
        by ->
            set.accept(
                Math.clamp(setting.value() + (long) by * setting.step(), setting.min(), max));
    return setting.max() == 1
        ? row.ticked(setting.value() == 1).click(() -> set.accept(1 - setting.value()))
        : row.value(SettingLabels.valueOf(setting)).step(step);
  }

  private ListItem row(String action, PanelContext ui) {
    InputState controls = ui.host().controls();
    FontMetrics font = ui.host().uiAssets().font(FontMetrics.DEFAULT_FONT);
    boolean waiting = rebinding.equals(action);
    String keys =
        controls.preferences().bindings().stream()
            .filter(binding -> binding.action().equals(action) && KeyCodes.hasName(binding.key()))
            .map(binding -> controls.labelOf(binding, font::hasGlyphs))
            .collect(Collectors.joining(", "));
    return new ListItem(SettingLabels.of(action))
        .value(waiting ? "press a key" : keys.isEmpty() ? "none" : keys)
        .highlighted(waiting)
        .tip("Click, and then press its new key. Escape leaves it none.")
        .click(() -> rebinding = action);
  }
}
