package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyCodes;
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
 * the first nine. With Ctrl those keys reach the toolbar.
 */
@State
final class SpellBar extends UiPanel {
  private static final int BARS = 8;
  private static final int KEYED_SPELLS = 9;

  /** The place of the wand's own spell, before the bar's first. */
  private static final int WAND_SLOT = -1;

  int bar;
  int chosenSlot;
  boolean controlHeld;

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
    int wandSpell = ui.world().possessions().wandSpell();
    widgets
        .at("wand")
        .shown(wandSpell != 0)
        .grid(
            wandSpell == 0
                ? List.of()
                : List.of(wandIcon(wandSpell, ui).highlighted(chosen == WAND_SLOT)));
    int spell = chosen == WAND_SLOT ? wandSpell : spells.isEmpty() ? 0 : spells.get(chosen);
    widgets.text(
        "name",
        spell == 0 ? "Drag spells here from the book" : ui.world().spellCatalog().nameOf(spell));
    widgets.button("cast", spell != 0, () -> cast(chosen, ui));
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    if (input instanceof Input.Key key) {
      controlHeld = (key.modifiers() & KeyCodes.CONTROL) != 0;
    }
    return false;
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
              first(ui)
                  + Math.floorMod(
                      chosen(ui) - first(ui) + (action.equals(InputActions.HIGH) ? 1 : -1),
                      Math.max(1, spellsOnBar(ui).size() - first(ui)));
      case InputActions.LESS, InputActions.MORE ->
          bar = Math.floorMod(bar + (action.equals(InputActions.MORE) ? 1 : -1), BARS);
      case String other
          when !controlHeld && InputActions.SHORTCUTS.subList(0, KEYED_SPELLS).contains(other) ->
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
    return Math.max(first(ui), Math.min(chosenSlot, spellsOnBar(ui).size() - 1));
  }

  private static int first(PanelContext ui) {
    return ui.world().possessions().wandSpell() != 0 ? WAND_SLOT : 0;
  }

  /** It cannot be dragged to a bar, which holds only spells of the book. */
  private ListItem wandIcon(int spell, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    return icon(spell, WAND_SLOT, ui)
        .tip(
            ui.world().spellCatalog().nameOf(spell)
                + ", from "
                + ui.objects().nameOf(own.equippedAt(EquipSlot.HELD)))
        .draggable(null)
        .click(() -> chosenSlot = WAND_SLOT)
        .doubleClick(() -> cast(WAND_SLOT, ui));
  }

  private void cast(int place, PanelContext ui) {
    if (place == WAND_SLOT) {
      chosenSlot = place;
      ui.sendCommand(new CombatCommand.CastWandSpell(0));
    } else if (place < spellsOnBar(ui).size()) {
      chosenSlot = place;
      ui.sendCommand(new CombatCommand.CastSpell(spellsOnBar(ui).get(place), 0));
    }
  }
}
