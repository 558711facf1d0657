package acrecall.vtank.loot;

import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.StringProperty;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that Decal's keys name. A small key is the game's own property. Decal numbers
 * the fields of descriptions and appraisals itself, from a base for each type.
 */
final class DecalKeys {
  private static final int DOUBLES = 0x0A000000;
  private static final int STRINGS = 0x0B000000;
  private static final int INTS = 0x0D000000;
  static final int MAX_DAMAGE = INTS + 34;
  static final int VARIANCE = DOUBLES + 11;
  static final int ATTACK_BONUS = DOUBLES + 12;
  static final int DAMAGE_BONUS = DOUBLES + 14;

  /** An appraisal adds none of these where the description lacks it. */
  private static final Set<Integer> DESCRIBED_INTS =
      Set.of(
          IntProperty.VALUE,
          IntProperty.STRUCTURE,
          IntProperty.MAX_STRUCTURE,
          IntProperty.CURRENT_WIELDED_LOCATION,
          IntProperty.MATERIAL_TYPE);

  /**
   * How to get one value, which is null where an item lacks it.
   *
   * @param described it is known without an appraisal
   */
  record DecalKey<T>(boolean described, Function<LootCandidate, @Nullable T> getter) {
    @Nullable T of(LootCandidate item) {
      return getter.apply(item);
    }
  }

  private DecalKeys() {}

  /** Null for a key whose meaning is not known. */
  static @Nullable DecalKey<Integer> ofInt(int key) {
    if (key >= 0 && key < DOUBLES) {
      return new DecalKey<>(DESCRIBED_INTS.contains(key), item -> item.properties.ints.get(key));
    }
    return switch (key - INTS) {
      case 0 -> described(item -> item.description.classId());
      case 1 -> described(item -> iconNumber(item.description.icon()));
      case 2 -> described(item -> item.properties.objectIds.get(ObjectIdProperty.CONTAINER));
      case 4 -> described(item -> item.description.itemCapacity());
      case 5 -> described(item -> item.description.packCapacity());
      case 6 -> described(item -> item.description.stackSize());
      case 7 -> described(item -> item.description.maxStackSize());
      case 8 -> described(item -> item.description.spell());
      case 10 -> described(item -> item.properties.objectIds.get(ObjectIdProperty.WIELDER));
      case 11 -> described(item -> item.properties.ints.get(IntProperty.CURRENT_WIELDED_LOCATION));
      case 12 -> described(item -> item.description.monarch());
      case 13 -> described(item -> item.description.coverage());
      case 14 -> described(item -> item.description.validSlots());
      case 15 -> described(item -> item.description.combatUse());
      case 16 -> described(item -> item.description.iconEffects());
      case 17 -> described(item -> item.description.ammoType());
      case 18 -> described(item -> item.description.targetType());
      case 19 -> described(item -> item.description.houseOwner());
      case 20 -> described(item -> item.description.hookType());
      case 24 -> described(item -> item.description.flags());
      case 25 -> described(item -> item.description.moreFlags());
      case 26 -> described(item -> item.description.type());
      case 27 -> described(item -> item.description.objectFlags());
      case 30 -> new DecalKey<>(false, item -> item.appraised ? item.spells.size() : null);
      case 31 -> weaponInt(IntProperty.WEAPON_TIME);
      case 32 -> weaponInt(IntProperty.WEAPON_SKILL);
      case 33 -> weaponInt(IntProperty.DAMAGE_TYPE);
      case 34 -> weaponInt(IntProperty.DAMAGE);
      case 35 -> described(item -> item.description.usability());
      case 36 -> described(item -> item.description.radarColor());
      case 37 -> described(item -> item.description.radarBehavior());
      case 38 -> described(item -> item.description.effect());
      case 40 -> new DecalKey<>(false, item -> item.appraised ? item.enchantments : null);
      case 41 -> described(item -> iconNumber(item.description.iconOverlay()));
      case 42 -> described(item -> iconNumber(item.description.iconUnderlay()));
      default -> null;
    };
  }

  static @Nullable DecalKey<Double> ofDouble(int key) {
    if (key >= 0 && key < DOUBLES) {
      return appraisedDouble(key);
    }
    return switch (key - DOUBLES) {
      case 0 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_SLASH);
      case 1 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_PIERCE);
      case 2 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_BLUDGEON);
      case 3 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_ACID);
      case 4 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_ELECTRIC);
      case 5 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_FIRE);
      case 6 -> appraisedDouble(FloatProperty.ARMOR_MOD_VS_COLD);
      case 8 -> described(item -> widen(item.description.useRadius()));
      case 9 -> described(item -> widen(item.description.workmanship()));
      case 11 -> weaponDouble(FloatProperty.DAMAGE_VARIANCE);
      case 12 -> weaponDouble(FloatProperty.WEAPON_OFFENSE);
      case 13 -> weaponDouble(FloatProperty.MAXIMUM_VELOCITY);
      case 14 -> weaponDouble(FloatProperty.DAMAGE_MOD);
      default -> null;
    };
  }

  static @Nullable DecalKey<String> ofString(int key) {
    if (key == StringProperty.NAME) {
      return described(item -> item.description.name());
    }
    if (key >= 0 && key < DOUBLES) {
      return new DecalKey<>(false, item -> item.properties.strings.get(key));
    }
    return key == STRINGS ? described(item -> item.description.pluralName()) : null;
  }

  private static <T> DecalKey<T> described(Function<LootCandidate, @Nullable T> getter) {
    return new DecalKey<>(true, getter);
  }

  private static DecalKey<Integer> weaponInt(int property) {
    return new DecalKey<>(
        false, item -> item.hasWeaponFigures ? item.properties.ints.get(property) : null);
  }

  private static DecalKey<Double> weaponDouble(int property) {
    return new DecalKey<>(
        false, item -> item.hasWeaponFigures ? item.properties.floats.get(property) : null);
  }

  private static DecalKey<Double> appraisedDouble(int property) {
    return new DecalKey<>(false, item -> item.properties.floats.get(property));
  }

  /** Decal has an icon as it is sent, without the type in its top byte. */
  private static int iconNumber(@Nullable Integer icon) {
    return Objects.requireNonNullElse(icon, 0) & 0xFFFFFF;
  }

  private static @Nullable Double widen(@Nullable Float value) {
    return value == null ? null : value.doubleValue();
  }
}
