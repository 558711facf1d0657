package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.GameObject;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The toolbar: the combat mode, the selection, the buttons for the main panels and the shortcuts.
 */
@State
final class Toolbar extends UiPanel {

  /** The property by which a button of retail's names its panel. */
  private static final int PANEL_NUMBER = 0x10000029;

  private static final List<Integer> RETAIL_NUMBERS = List.of(12, 13, 11, 16, 10);
  private static final List<String> PANELS =
      List.of("fellowship", "spellbook", "character", "map", "options");
  private static final List<String> MODES = List.of("peace", "melee", "missile", "magic");

  /** How much of the selected stack to move. */
  final TextField amount = textField("amount");

  final TargetSelector targets = new TargetSelector();

  int stack;
  int stackSize;

  Toolbar() {
    super("toolbar");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    int mode = ui.world().activity().combatMode();
    for (int i = 0; i < MODES.size(); i++) {
      widgets
          .at(MODES.get(i))
          .shown(mode == 1 << i)
          .highlighted(i > 0)
          .tip("Fight, or make peace")
          .click(ui.sending(new CombatCommand.ToggleCombat()));
    }
    widgets
        .at("inventory")
        .highlighted(ui.isOpen("inventory"))
        .click(() -> ui.toggle("inventory"))
        .dropItem(item -> ui.sendCommand(new ItemCommand.PickUp(item)));
    for (int i = 0; i < PANELS.size(); i++) {
      Widget button = widgets.at("panel" + i);
      int named = RETAIL_NUMBERS.indexOf(button.node.word(0, PANEL_NUMBER));
      String panel = PANELS.get(named >= 0 ? named : i);
      button.highlighted(ui.isOpen(panel)).click(() -> ui.toggle(panel));
    }
    // Retail's toolbar has no picture behind its buttons, so leaving this one out would leave a
    // hole.
    widgets.button("journal", false, () -> {}).tip("This client has no journal");
    presentSelection(widgets, ui);
    for (int slot = 0;
        slot < InputActions.SHORTCUTS.size() && widgets.has("shortcut" + slot);
        slot++) {
      presentShortcut(widgets.at("shortcut" + slot), slot, ui);
    }
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    int selected = ui.selected();
    String missing = missingSelection(action, ui);
    if (missing != null) {
      ui.print(missing);
      return true;
    }
    switch (action) {
      case InputActions.COMBAT -> ui.sendCommand(new CombatCommand.ToggleCombat());
      case InputActions.USE -> ObjectActions.use(selected, ui);
      case InputActions.EXAMINE ->
          ui.sendCommand(
              new ItemCommand.Examine(selected == ui.world().dealings().examined() ? 0 : selected));
      case InputActions.PICK_UP -> ObjectActions.pickUp(selected, ui);
      case InputActions.DROP ->
          ui.sendCommand(new ItemCommand.Drop(selected, ObjectActions.amountOf(selected, ui)));
      case InputActions.GIVE -> ObjectActions.give(selected, targets.previousSelection(ui), ui);
      case InputActions.SELECT_SELF -> ObjectActions.click(ui.world().player(), ui);

      case InputActions.SPLIT -> {
        ui.focus(amount);
        ui.state().editor.selectAll(amount.text());
      }
      case String other when InputActions.SHORTCUTS.contains(other) ->
          ObjectActions.use(
              ui.world().character().shortcut(InputActions.SHORTCUTS.indexOf(other)), ui);
      default -> {
        return targets.perform(action, ui);
      }
    }
    return true;
  }

  @Override
  public void onDropInWorld(DragPayload payload, PanelContext ui) {
    if (!payload.spell() && payload.slot() >= 0) {
      ui.sendCommand(new CharacterCommand.SetShortcut(payload.slot(), 0));
    }
  }

  /** A stack starts out whole whenever it is selected or changes. */
  @Override
  public void onEvent(PanelContext ui) {
    targets.onEvent(ui);
    GameObject gameObject = ui.world().objects().find(ui.selected());
    WeenieDescription it = gameObject == null ? null : gameObject.description();
    int size = it == null || it.stackSize() == null ? 0 : it.stackSize();
    if (ui.selected() != stack || size != stackSize) {
      stack = ui.selected();
      stackSize = size;
      amount.set(size > 1 ? Integer.toString(size) : "");
    }
  }

  /** What to tell a player whose action needs another selection; null if it does not. */
  private @Nullable String missingSelection(String action, PanelContext ui) {
    boolean none = ui.selected() == 0;
    return switch (action) {
      case InputActions.USE -> none ? "Select something to use." : null;
      case InputActions.PICK_UP -> none ? "Select something to pick up." : null;
      case InputActions.EXAMINE ->
          none && ui.world().dealings().examined() == 0 ? "Select something to examine." : null;
      case InputActions.SPLIT -> stackSize <= 1 ? "Select a stack to split." : null;
      default -> null;
    };
  }

  private void presentSelection(WidgetTree widgets, PanelContext ui) {
    PlayerActionState activity = ui.world().activity();
    int selected = ui.selected();
    int size = stackSize;
    widgets.text("name", ui.objects().nameOf(selected)).bold();
    widgets
        .at("health")
        .shown(activity.health() != null)
        .fraction(Objects.requireNonNullElse(activity.health(), 0f));
    widgets
        .at("mana")
        .shown(activity.mana() != null && size <= 1)
        .fraction(Objects.requireNonNullElse(activity.mana(), 0f));
    widgets.field(amount, 6, () -> {}).shown(size > 1).tip("How many to move").digitsOnly();
    widgets
        .at("share")
        .shown(size > 1)
        .slider(
            (amount.number() - 1.0) / (size - 1),
            share -> amount.set(Long.toString(1 + Math.round(share * (size - 1)))));
    widgets.button(
        "use", selected != 0 && !activity.isBusy(), () -> ObjectActions.use(selected, ui));
    widgets.button("examine", selected != 0, new ItemCommand.Examine(selected));
  }

  private static void presentShortcut(Widget widget, int slot, PanelContext ui) {
    int object = ui.world().character().shortcut(slot);
    ListItem icon =
        ui.objects().describe(object) == null
            ? new ListItem(Integer.toString(slot + 1))
            : ObjectActions.icon(object, ui);
    DragPayload dragged =
        icon.hasIcon() ? new DragPayload(false, object, slot, icon.icon.withoutBacking()) : null;
    widget
        .grid(List.of(icon.draggable(dragged)))
        .drop(
            (payload, _) -> {
              if (!payload.spell() && payload.slot() != slot) {
                if (payload.slot() >= 0) {
                  ui.sendCommand(new CharacterCommand.SetShortcut(payload.slot(), 0));
                }
                ui.sendCommand(new CharacterCommand.SetShortcut(slot, payload.id()));
              }
            });
  }
}
