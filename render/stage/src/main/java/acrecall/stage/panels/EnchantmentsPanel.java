package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.Event;
import acrecall.sim.properties.SpellCatalog;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The panel of the character's active enchantments, the soonest to expire first. */
@State
final class EnchantmentsPanel extends SharedSlotPanel {
  EnchantmentsPanel() {
    super("enchantments");
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    long now = ui.world().clock().tick() / Event.TICKS_PER_SECOND * Event.TICKS_PER_SECOND;
    linkTo(widgets, ui, "spellbook", "enchantments");

    List<ListItem> rows =
        ui.world().character().enchantments().all().stream()
            .filter(active -> (active.enchantment().flags() & EnchantmentFlag.COOLDOWN) == 0)
            .sorted(
                Comparator.comparingDouble(
                    active ->
                        active.secondsLeft(now) < 0 ? Double.MAX_VALUE : active.secondsLeft(now)))
            .map(active -> row(active.enchantment(), (long) active.secondsLeft(now), ui))
            .toList();
    ListItem none = new ListItem("No spell is on you.").colour(UiColours.DIM);
    widgets.at("rows").rows(rows.isEmpty() ? List.of(none) : rows);
  }

  private static ListItem row(Enchantment enchantment, long seconds, PanelContext ui) {
    SpellCatalog spellCatalog = ui.world().spellCatalog();
    SpellTable.Spell spell = spellCatalog.spell(enchantment.id().spell());
    boolean vitae = (enchantment.flags() & EnchantmentFlag.VITAE) != 0;
    boolean good = (enchantment.flags() & EnchantmentFlag.BENEFICIAL) != 0;
    String time =
        seconds < 0 || !ui.world().character().has(OptionId.DISPLAY_SPELL_DURATIONS)
            ? ""
            : String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    return new ListItem(vitae ? "Vitae" : spellCatalog.nameOf(enchantment.id().spell()))
        .icon(Icons.ofSpell(spell, ui.host().content()))
        .tip(spell == null ? "" : spell.description())
        .colour(good ? UiColours.GOOD : UiColours.BAD)
        .value(vitae ? Math.round(100 - 100 * enchantment.value()) + "%" : time);
  }
}
