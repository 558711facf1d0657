package acrecall.sim.properties;

import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up spells in the data files. Without them a spell is only a number. */
public record SpellCatalog(@Nullable RecordSource records) {

  public SpellTable.@Nullable Spell spell(int id) {
    SpellTable table = records == null ? null : records.record(SpellTable.ID, SpellTable.class);
    return table == null ? null : table.spells().get(id);
  }

  public List<Integer> ids() {
    SpellTable table = records == null ? null : records.record(SpellTable.ID, SpellTable.class);
    return table == null
        ? List.of()
        : table.spells().entries().stream().map(Pairs.Pair::key).sorted().toList();
  }

  public String nameOf(int id) {
    SpellTable.Spell spell = spell(id);
    return spell != null ? spell.name() : "Spell " + id;
  }

  /** Its formula for one caster, in order. */
  public List<SpellComponentTable.Component> componentsOf(
      int id, String account, boolean hasFocus) {
    SpellComponentTable table =
        records == null ? null : records.record(SpellComponentTable.ID, SpellComponentTable.class);
    SpellTable.Spell spell = spell(id);
    return table == null || spell == null
        ? List.of()
        : (hasFocus
                ? new SpellFormula(spell).withFocus()
                : new SpellFormula(spell).forAccount(account))
            .stream()
                .flatMap(component -> Stream.ofNullable(table.components().get(component)))
                .toList();
  }

  /** The spell table decides, as in retail. Without it the server's flag does. */
  public boolean isHelpful(Enchantment enchantment) {
    if ((enchantment.flags() & EnchantmentFlag.VITAE) != 0) {
      return false;
    }
    SpellTable.Spell spell = spell(enchantment.id().spell());
    return spell != null
        ? (spell.flags() & SpellTable.BENEFICIAL) != 0
        : (enchantment.flags() & EnchantmentFlag.BENEFICIAL) != 0;
  }

  public boolean isCastOnSelf(int id) {
    SpellTable.Spell spell = spell(id);
    return spell != null && (spell.flags() & SpellTable.SELF_TARGETED) != 0;
  }
}
