package acrecall.stage.panels;

import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.combat.CombatMode;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.stage.input.Actions;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Cargo;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Eight bars of spells. In magic mode the combat keys choose and cast, and the shortcuts' keys cast
 * the first nine.
 */
final class SpellBar implements Panel {
  static final String BAR = "spellbar.bar";

  private static final String CHOSEN = "spellbar.chosen";
  private static final int BARS = 8;

  @Override
  public String name() {
    return "spellbar";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return isCasting(ui)
        || (ui.isOpen("spellbook") && ui.world().activity().combatMode() == CombatMode.PEACE);
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    int bar = ui.notes().number(BAR);
    for (int i = 0; i < BARS; i++) {
      int number = i;
      sheet.at("bar" + i).lit(i == bar).click(() -> ui.notes().set(BAR, number));
    }
    List<Integer> spells = spellsOnBar(ui);
    int chosen = chosen(ui);
    sheet
        .at("spells")
        .grid(
            IntStream.range(0, spells.size())
                .mapToObj(
                    place ->
                        tile(spells.get(place), place, ui)
                            .lit(place == chosen)
                            .click(() -> ui.notes().set(CHOSEN, place)))
                .toList())
        .drop(
            (cargo, place) -> {
              if (cargo.spell()) {
                ui.give(
                    new CharacterCommand.SetSpellBar(
                        bar, Math.min(place, spells.size()), cargo.id()));
              }
            });
    sheet
        .at("name")
        .text(
            spells.isEmpty()
                ? "Drag spells here from the book"
                : ui.world().grimoire().nameOf(spells.get(chosen)));
    sheet.at("cast").enabled(!spells.isEmpty()).click(() -> cast(chosen, ui));
  }

  @Override
  public boolean perform(String action, Stagehand ui) {
    if (!isCasting(ui)) {
      return false;
    }
    switch (action) {
      case Actions.MEDIUM -> cast(chosen(ui), ui);
      case Actions.LOW, Actions.HIGH ->
          ui.notes()
              .set(
                  CHOSEN,
                  Math.floorMod(
                      chosen(ui) + (action.equals(Actions.HIGH) ? 1 : -1),
                      Math.max(1, spellsOnBar(ui).size())));
      case Actions.LESS, Actions.MORE ->
          ui.notes()
              .set(
                  BAR,
                  Math.floorMod(
                      ui.notes().number(BAR) + (action.equals(Actions.MORE) ? 1 : -1), BARS));
      case String other when Actions.SHORTCUTS.contains(other) ->
          cast(Actions.SHORTCUTS.indexOf(other), ui);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** A spell's icon, which a double click casts. Its slot is -1 unless it is on a bar. */
  static Tile tile(int id, int slot, Stagehand ui) {
    SpellTable.Spell spell = ui.world().grimoire().spell(id);
    int icon = spell == null ? 0 : spell.icon();
    String name = ui.world().grimoire().nameOf(id);
    return new Tile(name)
        .icon(icon)
        .tip(name)
        .carries(new Cargo(true, id, slot, icon))
        .doubleClick(() -> ui.give(new CombatCommand.CastSpell(id, 0)));
  }

  static List<Integer> spellsOnBar(Stagehand ui) {
    List<List<Integer>> bars = ui.world().character().options().spellBars();
    return ui.notes().number(BAR) < bars.size() ? bars.get(ui.notes().number(BAR)) : List.of();
  }

  private static boolean isCasting(Stagehand ui) {
    return ui.isPlaying() && ui.world().activity().combatMode() == CombatMode.MAGIC;
  }

  private static int chosen(Stagehand ui) {
    return Math.max(0, Math.min(ui.notes().number(CHOSEN), spellsOnBar(ui).size() - 1));
  }

  private static void cast(int place, Stagehand ui) {
    if (place < spellsOnBar(ui).size()) {
      ui.notes().set(CHOSEN, place);
      ui.give(new CombatCommand.CastSpell(spellsOnBar(ui).get(place), 0));
    }
  }
}
