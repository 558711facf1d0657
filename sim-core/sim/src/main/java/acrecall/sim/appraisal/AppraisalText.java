package acrecall.sim.appraisal;

import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.EnumMapper;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.combat.DamageTypeNames;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.magic.EquipmentSet;
import acrecall.protocol.magic.EquipmentSetNames;
import acrecall.protocol.properties.CreatureType;
import acrecall.protocol.properties.CreatureTypeNames;
import acrecall.protocol.properties.Heritage;
import acrecall.protocol.properties.HeritageNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.objects.ObjectNames;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Formats an appraisal's figures, and names its enumerations. */
final class AppraisalText {
  static final String UNKNOWN = "Unknown";

  private static final int CREATURE_TYPE_NAMES = 0x2200000E;
  private static final List<String> WORKMANSHIP =
      List.of(
          "",
          "Poorly crafted",
          "Well-crafted",
          "Finely crafted",
          "Exquisitely crafted",
          "Magnificent",
          "Nearly flawless",
          "Flawless",
          "Utterly flawless",
          "Incomparable",
          "Priceless");

  private AppraisalText() {}

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** To a tenth, which defence bonuses need. Null for null. */
  static @Nullable String percent(@Nullable Double fraction) {
    if (fraction == null) {
      return null;
    }
    return BigDecimal.valueOf(Math.round(fraction * 1000), 1).stripTrailingZeros().toPlainString()
        + "%";
  }

  /**
   * A factor as a signed percentage: 1.07 is +7%. Null for none, and for one that changes nothing.
   */
  static @Nullable String bonus(@Nullable Double factor) {
    return factor == null || Math.round((factor - 1) * 1000) == 0
        ? null
        : (factor > 1 ? "+" : "") + percent(factor - 1);
  }

  /** As in "1d 2h 30s". */
  static String duration(long seconds) {
    long[] amounts = {seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60};
    String text =
        IntStream.range(0, amounts.length)
            .filter(i -> amounts[i] > 0)
            .mapToObj(i -> amounts[i] + "dhms".substring(i, i + 1))
            .collect(Collectors.joining(" "));
    return text.isEmpty() ? "0s" : text;
  }

  /**
   * The name of the band that a figure is in. There is one name more than there are limits, each of
   * which begins a band.
   */
  static String band(double figure, List<Integer> limits, String... names) {
    return names[(int) limits.stream().filter(limit -> figure >= limit).count()];
  }

  static String workmanship(long grade) {
    return WORKMANSHIP.get(Math.clamp(grade, 0, WORKMANSHIP.size() - 1));
  }

  static String damageType(int types) {
    return types == 0
        ? "unknown type"
        : types == DamageType.BASE ? "Prismatic" : MessageText.of(DamageTypeNames.NAMES, types);
  }

  static String heritage(int heritage) {
    return switch (heritage) {
      case Heritage.INVALID -> "";
      case Heritage.GHARUNDIM -> "Gharu'ndim";
      case Heritage.SHADOWBOUND -> "Umbraen";
      case Heritage.GEARKNIGHT -> "Gear Knight";
      case Heritage.OLTHOI_ACID -> "Olthoi";
      default -> MessageText.of(HeritageNames.NAMES, heritage);
    };
  }

  /** The data files' name comes first, since a server's own files can add species. */
  static String creatureType(int type, @Nullable RecordSource records) {
    if (type == CreatureType.INVALID) {
      return "";
    }
    EnumMapper stored =
        records == null ? null : records.record(CREATURE_TYPE_NAMES, EnumMapper.class);
    String name = stored == null ? null : stored.names().get(type);
    return name != null ? name.replace('_', ' ') : MessageText.of(CreatureTypeNames.NAMES, type);
  }

  static String gems(int count, int material) {
    String name = ObjectNames.materialName(material);
    return count
        + " "
        + (count == 1
            ? name
            : switch (material) {
              case MaterialType.RUBY -> "Rubies";
              case MaterialType.LAPIS_LAZULI -> name;
              case MaterialType.IMPERIAL_TOPAZ, MaterialType.YELLOW_TOPAZ -> name + "es";
              case MaterialType.AMBER,
                  MaterialType.JET,
                  MaterialType.ONYX,
                  MaterialType.GREEN_JADE,
                  MaterialType.LAVENDER_JADE,
                  MaterialType.RED_JADE,
                  MaterialType.WHITE_JADE,
                  MaterialType.ROSE_QUARTZ,
                  MaterialType.SMOKEY_QUARTZ,
                  MaterialType.WHITE_QUARTZ ->
                  "pieces of " + name;
              default -> name + "s";
            });
  }

  /** Empty for none. */
  static String equipmentSet(int set) {
    String name = MessageText.of(EquipmentSetNames.NAMES, set);
    return switch (set) {
      case EquipmentSet.INVALID -> "";
      case EquipmentSet.CARRAIDAS_BENEDICTION -> "Carraida's Benediction";
      case EquipmentSet.NINJA -> "Shou-jen";
      case EquipmentSet.NINJA_NEW -> "Shou-jen Shozoku";
      case EquipmentSet.ARM_MIND_HEART -> "Arm, Mind, Heart";
      case EquipmentSet.ARMOR_PERFECT_LIGHT -> "Coat of Perfect Light";
      case EquipmentSet.ARMOR_PERFECT_LIGHT2 -> "Leggings of Perfect Light";
      case EquipmentSet.SOLDIERS,
          EquipmentSet.ADEPTS,
          EquipmentSet.ARCHERS,
          EquipmentSet.DEFENDERS,
          EquipmentSet.TINKERS,
          EquipmentSet.CRAFTERS ->
          name.replaceFirst("s$", "'s");
      case EquipmentSet.FLAMEPROOF,
          EquipmentSet.ACIDPROOF,
          EquipmentSet.COLDPROOF,
          EquipmentSet.LIGHTNINGPROOF ->
          name.replace("proof", " Proof");
      case EquipmentSet.SOCIETY_ARMOR -> "Dedication";
      case EquipmentSet.COLOSSEUM_CLOTHING -> "Gladiatorial Clothing";
      case EquipmentSet.GRAVEYARD_CLOTHING -> "Ceremonial Clothing";
      case EquipmentSet.OLTHOI_CLOTHING -> "Protective Clothing";
      case EquipmentSet.RARE_DAMAGE_RESISTANCE -> "Heroic Protector";
      case EquipmentSet.RARE_DAMAGE_BOOST -> "Heroic Destroyer";
      case EquipmentSet.SHIMMERING_SHADOWS_SET -> "Shimmering Shadows";
      // The cloaks of retired skills have the names of the skills that replaced them.
      case EquipmentSet.CLOAK_MACE,
          EquipmentSet.CLOAK_SPEAR,
          EquipmentSet.CLOAK_STAFF,
          EquipmentSet.CLOAK_UNARMED_COMBAT ->
          "Weave of Light Weapons";
      case EquipmentSet.CLOAK_CROSSBOW, EquipmentSet.CLOAK_THROWN_WEAPON ->
          "Weave of Missile Weapons";
      default -> name.replaceFirst("^Cloak ", "Weave of ").replaceFirst("^Aetheria ", "Sigil of ");
    };
  }

  /** Joins those that are not empty. */
  static String join(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isBlank()).collect(Collectors.joining(separator));
  }
}
