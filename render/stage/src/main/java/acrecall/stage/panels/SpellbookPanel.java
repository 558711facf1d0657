package acrecall.stage.panels;

import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.properties.Grimoire;
import acrecall.stage.ui.Notes;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The spells that the character knows, with their components. */
final class SpellbookPanel extends MainPanel {
  private static final String SCHOOL = "spellbook.school";
  private static final String CHOSEN = "spellbook.chosen";
  private static final List<String> SCHOOLS =
      List.of("All schools", "War", "Life", "Item", "Creature", "Void");

  SpellbookPanel() {
    super("spellbook");
  }

  private static int schoolOf(SpellTable.@Nullable Spell spell) {
    return spell == null ? 0 : spell.school();
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Grimoire grimoire = ui.world().grimoire();
    Notes notes = ui.notes();
    int school = notes.number(SCHOOL);
    int chosen = ui.world().character().knows(notes.number(CHOSEN)) ? notes.number(CHOSEN) : 0;
    String sought = notes.text("spellbook.search").strip().toLowerCase(Locale.ROOT);
    ui.siblings(sheet, "spellbook", "enchantments");
    sheet
        .at("school")
        .text(SCHOOLS.get(school))
        .click(() -> notes.set(SCHOOL, (school + 1) % SCHOOLS.size()));
    sheet.at("search").text("Search").field(40, () -> {});
    sheet
        .at("spells")
        .rows(
            ui.world().character().spells().stream()
                .filter(id -> school == 0 || schoolOf(grimoire.spell(id)) == school)
                .map(
                    id ->
                        SpellBar.tile(id, -1, ui)
                            .tip("")
                            .lit(id == chosen)
                            .click(() -> notes.set(CHOSEN, id)))
                .filter(tile -> tile.text.toLowerCase(Locale.ROOT).contains(sought))
                .sorted(Comparator.comparing(tile -> tile.text))
                .toList());
    SpellTable.Spell spell = grimoire.spell(chosen);
    sheet
        .at("facts")
        .prose(
            spell == null
                ? List.of()
                : List.of(
                    new Tile(spell.description()),
                    new Tile("Mana").value(spell.baseMana()),
                    new Tile(
                            grimoire.componentsOf(chosen).stream()
                                .map(SpellComponentTable.Component::name)
                                .collect(Collectors.joining(", ")))
                        .colour(Inks.DIM)));
    sheet
        .at("add")
        .enabled(chosen != 0)
        .click(
            () ->
                ui.give(
                    new CharacterCommand.SetSpellBar(
                        notes.number(SpellBar.BAR), SpellBar.spellsOnBar(ui).size(), chosen)));
    sheet
        .at("forget")
        .enabled(chosen != 0)
        .click(
            () ->
                ui.confirm(
                    "Forget " + grimoire.nameOf(chosen) + " for good?",
                    new CharacterCommand.ForgetSpell(chosen)));
  }
}
