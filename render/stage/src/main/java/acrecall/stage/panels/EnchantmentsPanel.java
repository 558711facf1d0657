package acrecall.stage.panels;

import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.sim.event.Event;
import acrecall.sim.properties.Grimoire;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The spells that are on the character, the soonest to end first. */
final class EnchantmentsPanel extends MainPanel {
  EnchantmentsPanel() {
    super("enchantments");
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    long now = ui.world().clock().tick() / Event.TICKS_PER_SECOND * Event.TICKS_PER_SECOND;
    ui.siblings(sheet, "spellbook", "enchantments");
    List<Tile> rows =
        ui.world().character().enchantments().all().stream()
            .filter(active -> (active.enchantment().flags() & EnchantmentFlag.COOLDOWN) == 0)
            .sorted(
                Comparator.comparingDouble(
                    active ->
                        active.secondsLeft(now) < 0 ? Double.MAX_VALUE : active.secondsLeft(now)))
            .map(
                active ->
                    row(
                        active.enchantment(),
                        (long) active.secondsLeft(now),
                        ui.world().grimoire()))
            .toList();
    sheet
        .at("rows")
        .rows(rows.isEmpty() ? List.of(new Tile("No spell is on you.").colour(Inks.DIM)) : rows);
  }

  private static Tile row(Enchantment enchantment, long seconds, Grimoire grimoire) {
    SpellTable.Spell spell = grimoire.spell(enchantment.id().spell());
    boolean vitae = (enchantment.flags() & EnchantmentFlag.VITAE) != 0;
    return new Tile(vitae ? "Vitae" : grimoire.nameOf(enchantment.id().spell()))
        .icon(spell == null ? 0 : spell.icon())
        .tip(spell == null ? "" : spell.description())
        .colour((enchantment.flags() & EnchantmentFlag.BENEFICIAL) != 0 ? Inks.GOOD : Inks.BAD)
        .value(
            vitae
                ? Math.round(100 - 100 * enchantment.value()) + "%"
                : seconds < 0
                    ? ""
                    : String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
  }
}
