package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.Content;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.SpellFilter;
import acrecall.sim.appraisal.AppraisalLine;
import acrecall.sim.appraisal.AppraisalReport;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.properties.SpellCatalog;
import acrecall.sim.properties.SpellFormula;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.LazyRows;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The spellbook panel: the spells that the character knows, with their components. */
@State
final class SpellbookPanel extends SharedSlotPanel {
  private static final int EVERY_SPELL = 0x3FFF;
  private static final List<Integer> SCHOOL_BITS =
      List.of(
          SpellFilter.WAR,
          SpellFilter.LIFE,
          SpellFilter.ITEM,
          SpellFilter.CREATURE,
          SpellFilter.VOID);
  private static final List<Integer> LEVEL_BITS =
      IntStream.range(0, 8).mapToObj(above -> SpellFilter.LEVEL1 << above).toList();
  private static final List<String> SCHOOLS =
      List.of("All schools", "War", "Life", "Item", "Creature", "Void");

  final TextField search = textField("search");
  int school;
  int chosenSpell;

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
    linkTo(widgets, ui, "spellbook", "enchantments", "components");
    widgets.text("school", SCHOOLS.get(school)).click(() -> school = (school + 1) % SCHOOLS.size());
    widgets.field(search, 40, () -> {}).text("Search");
    int filter =
        Objects.requireNonNullElse(ui.world().character().options().spellFilter(), EVERY_SPELL);
    int hiddenSchools = filterButtons(widgets, "school", SCHOOL_BITS, filter);
    int hiddenLevels = filterButtons(widgets, "level", LEVEL_BITS, filter);
    List<Entry> listed =
        entries(ui).stream()
            .filter(
                entry ->
                    (school == 0 || entry.school == school)
                        && ((hiddenSchools >> entry.school) & 1) == 0)
            .filter(
                entry ->
                    ((hiddenLevels >> entry.level) & 1) == 0
                        && entry.lowerCaseName.contains(sought))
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
    boolean allHidden = listed.isEmpty() && sought.isEmpty() && !entries(ui).isEmpty();
    widgets
        .at("facts")
        .wrapped(
            allHidden
                ? List.of(new ListItem("The filters hide all your spells."))
                : facts(chosen, ui));
    int slot = spellBar.spellsOnBar(ui).size();
    widgets.button(
        "add", chosen != 0, new CharacterCommand.SetSpellBar(spellBar.bar, slot, chosen));
    String question = "Forget " + spellCatalog.nameOf(chosen) + " for good?";
    widgets.button(
        "forget", chosen != 0, ui.confirming(question, new CharacterCommand.ForgetSpell(chosen)));
  }

  /**
   * Sets the buttons of the filter that the server keeps, and returns what they hide, with bit 1
   * for the first. Nothing is hidden that the layout has no button to bring back.
   */
  private static int filterButtons(
      WidgetTree widgets, String kind, List<Integer> bits, int filter) {
    int hidden = 0;
    for (int i = 1; i <= bits.size() && widgets.has(kind + i); i++) {
      int bit = bits.get(i - 1);
      widgets
          .button(kind + i, true, new CharacterCommand.FilterSpells(filter ^ bit))
          .highlighted((filter & bit) != 0)
          .tip(kind.equals("level") ? "Show level " + i : "Show " + SCHOOLS.get(i));
      hidden |= (filter & bit) == 0 ? 1 << i : 0;
    }
    return hidden;
  }

  /** The figures share a paragraph, to leave room for the description and the formula. */
  private static List<ListItem> facts(int spell, PanelContext ui) {
    List<String> figures = new ArrayList<>();
    List<ListItem> rows = new ArrayList<>();
    for (AppraisalLine line : AppraisalReport.ofSpell(ui.world(), spell).lines()) {
      switch (line.label()) {
        case "" -> rows.add(new ListItem(line.text()));
        case "Components" -> rows.add(new ListItem(line.text()).colour(UiColours.DIM));
        case "School" -> figures.add(line.text());
        default -> figures.add(line.label().toLowerCase(Locale.ROOT) + " " + line.text());
      }
    }
    rows.addFirst(new ListItem(String.join(", ", figures)).colour(UiColours.GOLD));
    return rows;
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
