package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.Content;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.properties.SpellCatalog;
import acrecall.sim.properties.SpellFormula;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.LazyRows;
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
  private static final int LEVELS = 8;
  private static final List<String> SCHOOLS =
      List.of("All schools", "War", "Life", "Item", "Creature", "Void");

  final TextField search = textField("search");
  int school;
  int chosenSpell;

  /**
   * In retail's layout each school and each level has a button that hides it. Bit 1 is the first.
   */
  int hiddenSchools;

  int hiddenLevels;

  private record Entry(int id, String name, String lowerCaseName, int school, int level) {}

  /** The known spells by name, which is a pure function of the first two. */
  private record Index(Content content, List<Integer> known, List<Entry> entries) {}

  @Derived private @Nullable Index index;

  SpellbookPanel() {
    super("spellbook");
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
    for (int i = 1; i < SCHOOLS.size(); i++) {
      int bit = 1 << i;
      widgets
          .at("school" + i)
          .highlighted((hiddenSchools & bit) == 0)
          .click(() -> hiddenSchools ^= bit);
    }
    for (int i = 1; i <= LEVELS; i++) {
      int bit = 1 << i;
      widgets
          .at("level" + i)
          .highlighted((hiddenLevels & bit) == 0)
          .click(() -> hiddenLevels ^= bit);
    }
    List<Entry> listed =
        entries(ui).stream()
            .filter(entry -> passesFilters(entry) && entry.lowerCaseName.contains(sought))
            .toList();
    widgets
        .at("spells")
        .rows(
            new LazyRows<>(
                listed,
                entry ->
                    SpellBar.icon(entry.id, -1, ui)
                        .tip("")
                        .highlighted(entry.id == chosen)
                        .click(() -> chosenSpell = entry.id)));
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
                            spellCatalog
                                .componentsOf(
                                    chosen,
                                    ui.world().session().lobby().account(),
                                    ui.world().possessions().hasFocus(spell.school()))
                                .stream()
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

  private boolean passesFilters(Entry entry) {
    return (school == 0 || entry.school == school)
        && ((hiddenSchools >> entry.school) & 1) == 0
        && ((hiddenLevels >> entry.level) & 1) == 0;
  }

  private List<Entry> entries(PanelContext ui) {
    List<Integer> known = ui.world().character().spells();
    Content content = ui.host().content();
    if (index == null || !index.content.equals(content) || !index.known.equals(known)) {
      SpellCatalog catalog = ui.world().spellCatalog();
      index =
          new Index(
              content,
              known,
              known.stream()
                  .map(id -> entryOf(id, catalog))
                  .sorted(Comparator.comparing(Entry::name))
                  .toList());
    }
    return index.entries;
  }

  private static Entry entryOf(int id, SpellCatalog catalog) {
    SpellTable.Spell spell = catalog.spell(id);
    String name = catalog.nameOf(id);
    return new Entry(
        id,
        name,
        name.toLowerCase(Locale.ROOT),
        spell == null ? 0 : spell.school(),
        spell == null ? 0 : new SpellFormula(spell).level());
  }
}
