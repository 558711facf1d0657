package acrecall.stage.panels;

import acrecall.content.records.MasterMap;
import acrecall.content.records.RecordSource;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.properties.SpellFormula;
import acrecall.stage.widget.Icon;
import org.jspecify.annotations.Nullable;

/** Chooses the pictures of an item's or a spell's icon, from the data files' maps. */
final class Icons {
  // Groups of the master map.
  private static final int ITEM_BACKINGS = 0x10000004;
  private static final int EFFECT_TINTS = 0x10000005;
  private static final int SPELL_BACKINGS = 0x10000006;
  private static final int SPELL_OVERLAYS = 0x10000007;

  // Rows of the spell overlays.
  private static final int REVERSED_TINT = 1;
  private static final int NORMAL_TINT = 2;
  private static final int SELF_BADGE = 3;
  private static final int FELLOWSHIP_BADGE = 4;

  private static final int NO_PICTURE = 0x06000000;

  private Icons() {}

  static Icon ofItem(WeenieDescription it, RecordSource records) {
    return ofItem(
        it.type(), it.iconUnderlay(), it.icon(), it.iconOverlay(), it.iconEffects(), records);
  }

  static Icon ofItem(
      int type,
      @Nullable Integer underlay,
      int picture,
      @Nullable Integer overlay,
      @Nullable Integer effects,
      RecordSource records) {
    int tint = effects == null ? 0 : MasterMap.resolve(records, EFFECT_TINTS, rowOf(effects));
    return new Icon(
        MasterMap.resolve(records, ITEM_BACKINGS, rowOf(type)),
        picture(underlay),
        picture(picture),
        picture(overlay),
        tint != 0 ? tint : MasterMap.resolve(records, EFFECT_TINTS, rowOf(0)),
        0);
  }

  static Icon ofSpell(SpellTable.@Nullable Spell spell, RecordSource records) {
    if (spell == null) {
      return Icon.NONE;
    }
    int flags = spell.flags();
    int badge =
        (flags & SpellTable.FELLOWSHIP_SPELL) != 0
            ? FELLOWSHIP_BADGE
            : (flags & SpellTable.SELF_TARGETED) != 0 ? SELF_BADGE : 0;
    return new Icon(
        MasterMap.resolve(records, SPELL_BACKINGS, new SpellFormula(spell).power()),
        0,
        spell.icon(),
        0,
        MasterMap.resolve(
            records,
            SPELL_OVERLAYS,
            (flags & SpellTable.REVERSED) != 0 ? REVERSED_TINT : NORMAL_TINT),
        badge == 0 ? 0 : MasterMap.resolve(records, SPELL_OVERLAYS, badge));
  }

  /** The lowest bit decides, counted from 1. Row 33 is for no bit. */
  private static int rowOf(int bits) {
    return Integer.numberOfTrailingZeros(bits) + 1;
  }

  private static int picture(@Nullable Integer id) {
    return id == null || id == NO_PICTURE ? 0 : id;
  }
}
