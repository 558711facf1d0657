package acrecall.content.records.rules;

import acrecall.codec.Pairs;
import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.DataId;
import acrecall.codec.wire.CodecArgs;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.Count.Width;
import acrecall.codec.wire.CustomCodec;
import acrecall.codec.wire.HashTableHeader;
import acrecall.codec.wire.HashTableHeader.Header;
import acrecall.codec.wire.If;
import acrecall.codec.wire.Wire;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.common.ScrambledString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spells, by number.
 *
 * @param sets the spells that a set of equipment gives, by the set and then by the pieces worn
 */
@Wire
public record SpellTable(
    @DataId int id,
    Pairs<Integer, Spell> spells,
    @HashTableHeader(Header.PACKED)
        Pairs<Integer, @Count(Width.U32) Pairs<Integer, List<Integer>>> sets)
    implements DatRecord {
  public static final int ID = 0x0E00000E;
  public static final int ENCHANTMENT = 1;
  public static final int PORTAL_SUMMON = 7;
  public static final int FELLOWSHIP_ENCHANTMENT = 12;

  // Of a spell's flags.
  public static final int BENEFICIAL = 4;
  public static final int SELF_TARGETED = 8;
  public static final int REVERSED = 0x10;
  public static final int FELLOWSHIP_SPELL = 0x2000;

  /**
   * One spell.
   *
   * @param components eight slots, with 0 in the empty ones
   */
  @Wire
  public record Spell(
      @CustomCodec(ScrambledString.class) String name,
      @CustomCodec(ScrambledString.class) String description,
      int school,
      @DataId int icon,
      int category,
      @Bits int flags,
      int baseMana,
      float rangeConstant,
      float rangeMod,
      int power,
      float economyMod,
      int formulaVersion,
      float componentLoss,
      int kind,
      int spell,
      @If("kind == SpellTable.ENCHANTMENT || kind == SpellTable.FELLOWSHIP_ENCHANTMENT")
          @Nullable Lasting lasting,
      @If("kind == SpellTable.PORTAL_SUMMON") @Nullable Double portalSeconds,
      @CustomCodec(SpellCipher.class) @CodecArgs("name, description") List<Integer> components,
      int casterEffect,
      int targetEffect,
      int fizzleEffect,
      double recoveryInterval,
      float recoveryAmount,
      int displayOrder,
      @Bits int targetType,
      int manaMod) {}

  /** How long an enchantment lasts. */
  @Wire
  public record Lasting(double seconds, float degradeModifier, float degradeLimit) {}
}
