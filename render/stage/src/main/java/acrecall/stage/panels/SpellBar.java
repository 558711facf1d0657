package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.combat.CombatMode;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.Icon;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Eight bars of spells. In magic mode the combat keys choose and cast, and the shortcuts' keys cast
 * the first nine.
 */
@State
final class SpellBar extends UiPanel {
  private static final int BARS = 8;
  private static final int KEYED_SPELLS = 9;

  int bar;
  int chosenSlot;

  SpellBar() {
    super("spellbar");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return isCasting(ui)
        || (ui.isOpen("spellbook") && ui.world().activity().combatMode() == CombatMode.PEACE);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    for (int i = 0; i < BARS; i++) {
      int number = i;
      widgets.at("bar" + i).highlighted(i == bar).click(() -> bar = number);
    }
    List<Integer> spells = spellsOnBar(ui);
    int chosen = chosen(ui);
    widgets
        .at("spells")
        .grid(
            IntStream.range(0, spells.size())
                .mapToObj(
                    place ->
                        icon(spells.get(place), place, ui)
                            .highlighted(place == chosen)
                            .click(() -> chosenSlot = place))
                .toList())
        .drop(
            (payload, place) -> {
              if (payload.spell()) {
                ui.sendCommand(
                    new CharacterCommand.SetSpellBar(
                        bar, Math.min(place, spells.size()), payload.id()));
              }
            });
    widgets.text(
        "name",
        spells.isEmpty()
            ? "Drag spells here from the book"
            : ui.world().spellCatalog().nameOf(spells.get(chosen)));
    widgets.button("cast", !spells.isEmpty(), () -> cast(chosen, ui));
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (!isCasting(ui)) {
      return false;
    }
    switch (action) {
      case InputActions.MEDIUM -> cast(chosen(ui), ui);
      case InputActions.LOW, InputActions.HIGH ->
          chosenSlot =
              Math.floorMod(
                  chosen(ui) + (action.equals(InputActions.HIGH) ? 1 : -1),
                  Math.max(1, spellsOnBar(ui).size()));
      case InputActions.LESS, InputActions.MORE ->
          bar = Math.floorMod(bar + (action.equals(InputActions.MORE) ? 1 : -1), BARS);
      case String other when InputActions.SHORTCUTS.subList(0, KEYED_SPELLS).contains(other) ->
          cast(InputActions.SHORTCUTS.indexOf(other), ui);
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void onDropInWorld(DragPayload payload, PanelContext ui) {
    if (payload.spell() && payload.slot() >= 0) {
      ui.sendCommand(new CharacterCommand.SetSpellBar(bar, -1, payload.id()));
    }
  }

  /** A spell's icon, which a double click casts. Its slot is -1 unless it is on a bar. */
  static ListItem icon(int id, int slot, PanelContext ui) {
    SpellTable.Spell spell = ui.world().spellCatalog().spell(id);
    Icon icon = Icons.ofSpell(spell, ui.host().content());
    String name = ui.world().spellCatalog().nameOf(id);
    return new ListItem(name)
        .icon(icon)
        .tip(name)
        .draggable(new DragPayload(true, id, slot, icon))
        .rightClick(() -> ui.panel(ExaminePanel.class).showSpell(id, ui))
        .doubleClick(ui.sending(new CombatCommand.CastSpell(id, 0)));
  }

  List<Integer> spellsOnBar(PanelContext ui) {
    List<List<Integer>> bars = ui.world().character().options().spellBars();
    return bar < bars.size() ? bars.get(bar) : List.of();
  }

  private static boolean isCasting(PanelContext ui) {
    return ui.isPlaying() && ui.world().activity().combatMode() == CombatMode.MAGIC;
  }

  private int chosen(PanelContext ui) {
    return Math.max(0, Math.min(chosenSlot, spellsOnBar(ui).size() - 1));
  }

  private void cast(int place, PanelContext ui) {
    if (place < spellsOnBar(ui).size()) {
      chosenSlot = place;
      ui.sendCommand(new CombatCommand.CastSpell(spellsOnBar(ui).get(place), 0));
    }
  }
}
