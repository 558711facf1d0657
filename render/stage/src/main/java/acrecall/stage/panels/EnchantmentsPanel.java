package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.options.OptionId;
import acrecall.sim.properties.SpellCatalog;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The panel of the character's effective enchantments: harmful and then helpful, each with the
 * soonest to expire first.
 */
@State
final class EnchantmentsPanel extends SharedSlotPanel {
  private static final String HARMFUL = "Harmful";
  private static final String HELPFUL = "Helpful";

  EnchantmentsPanel() {
    super("enchantments");
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    long now = ui.tickOfThisSecond();
    linkTo(widgets, ui, "spellbook", "enchantments", "components");

    List<ListItem> rows = new ArrayList<>();
    for (String group : List.of(HARMFUL, HELPFUL)) {
      List<ListItem> members =
          ui.world().character().enchantments().effective().stream()
              .filter(active -> groupOf(active.enchantment(), ui).equals(group))
              .sorted(
                  Comparator.comparingDouble(
                      active ->
                          active.secondsLeft(now) < 0 ? Double.MAX_VALUE : active.secondsLeft(now)))
              .map(active -> row(active.enchantment(), (long) active.secondsLeft(now), ui))
              .toList();
      if (!members.isEmpty()) {
        rows.add(new ListItem(group).value(members.size()).colour(UiColours.GOLD));
        rows.addAll(members);
      }
    }
    ListItem none = new ListItem("No spell is on you.").colour(UiColours.DIM);
    widgets.at("rows").rows(rows.isEmpty() ? List.of(none) : rows);
  }

  private static String groupOf(Enchantment enchantment, PanelContext ui) {
    return ui.world().spellCatalog().isHelpful(enchantment) ? HELPFUL : HARMFUL;
  }

  private static ListItem row(Enchantment enchantment, long seconds, PanelContext ui) {
    SpellCatalog spellCatalog = ui.world().spellCatalog();
    SpellTable.Spell spell = spellCatalog.spell(enchantment.id().spell());
    boolean vitae = (enchantment.flags() & EnchantmentFlag.VITAE) != 0;
    boolean good = groupOf(enchantment, ui).equals(HELPFUL);
    String time =
        seconds < 0 || !ui.world().character().has(OptionId.DISPLAY_SPELL_DURATIONS)
            ? ""
            : PanelWidgets.minutesAndSeconds(seconds);
    return new ListItem(vitae ? "Vitae" : spellCatalog.nameOf(enchantment.id().spell()))
        .icon(Icons.ofSpell(spell, ui.host().content()))
        .tip(spell == null ? "" : spell.description())
        .colour(good ? UiColours.GOOD : UiColours.BAD)
        .value(vitae ? Math.round(100 - 100 * enchantment.value()) + "%" : time);
  }
}
