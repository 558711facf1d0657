package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.properties.SpellCatalog;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The spellbook panel: the spells that the character knows, with their components. */
@State
final class SpellbookPanel extends SharedSlotPanel {
  private static final List<String> SCHOOLS =
      List.of("All schools", "War", "Life", "Item", "Creature", "Void");

  final TextField search = textField("search");
  int school;
  int chosenSpell;

  SpellbookPanel() {
    super("spellbook");
  }

  private static int schoolOf(SpellTable.@Nullable Spell spell) {
    return spell == null ? 0 : spell.school();
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    SpellCatalog spellCatalog = ui.world().spellCatalog();
    SpellBar spellBar = ui.panel(SpellBar.class);
    int chosen = ui.world().character().knows(chosenSpell) ? chosenSpell : 0;
    String sought = search.text().strip().toLowerCase(Locale.ROOT);
    linkTo(widgets, ui, "spellbook", "enchantments");
    // In retail's layout this is the tab of the components, for which we have no panel.
    widgets.text("enchantments", "Enchantments");
    widgets.text("school", SCHOOLS.get(school)).click(() -> school = (school + 1) % SCHOOLS.size());
    widgets.field(search, 40, () -> {}).text("Search");
    widgets
        .at("spells")
        .rows(
            ui.world().character().spells().stream()
                .filter(id -> school == 0 || schoolOf(spellCatalog.spell(id)) == school)
                .map(
                    id ->
                        SpellBar.icon(id, -1, ui)
                            .tip("")
                            .highlighted(id == chosen)
                            .click(() -> chosenSpell = id))
                .filter(row -> row.text.toLowerCase(Locale.ROOT).contains(sought))
                .sorted(Comparator.comparing(row -> row.text))
                .toList());
    SpellTable.Spell spell = spellCatalog.spell(chosen);
    widgets
        .at("facts")
        .wrapped(
            spell == null
                ? List.of()
                : List.of(
                    new ListItem(spell.description()),
                    new ListItem("Mana").value(spell.baseMana()),
                    new ListItem(
                            spellCatalog.componentsOf(chosen).stream()
                                .map(SpellComponentTable.Component::name)
                                .collect(Collectors.joining(", ")))
                        .colour(UiColours.DIM)));
    int slot = spellBar.spellsOnBar(ui).size();
    widgets.button(
        "add", chosen != 0, new CharacterCommand.SetSpellBar(spellBar.bar, slot, chosen));
    String question = "Forget " + spellCatalog.nameOf(chosen) + " for good?";
    widgets.button(
        "forget", chosen != 0, ui.confirming(question, new CharacterCommand.ForgetSpell(chosen)));
  }
}
