package acrecall.fields;

import acrecall.codec.EnumNames;
import acrecall.protocol.combat.AttackHeightNames;
import acrecall.protocol.combat.CombatModeNames;
import acrecall.protocol.combat.DamageTypeNames;
import acrecall.protocol.housing.HookTypeNames;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.protocol.inventory.AmmoTypeNames;
import acrecall.protocol.inventory.CoverageNames;
import acrecall.protocol.inventory.EquipSlotNames;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.inventory.MaterialTypeNames;
import acrecall.protocol.magic.EquipmentSetNames;
import acrecall.protocol.objects.CombatUseNames;
import acrecall.protocol.objects.IconEffectNames;
import acrecall.protocol.objects.PhysicsStateNames;
import acrecall.protocol.objects.RadarBehaviorNames;
import acrecall.protocol.objects.RadarColorNames;
import acrecall.protocol.objects.UsabilityNames;
import acrecall.protocol.properties.CreatureTypeNames;
import acrecall.protocol.properties.GenderNames;
import acrecall.protocol.properties.HeritageNames;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntPropertyNames;
import acrecall.protocol.properties.SkillIdNames;
import acrecall.protocol.properties.VitalIdNames;
import org.jspecify.annotations.Nullable;

/** The names of the values of those integer properties that are enumerations or flags. */
public final class PropertyValueNames {
  private PropertyValueNames() {}

  /** Null unless the key is of the table of integer properties, and its values have names. */
  @SuppressWarnings("ReferenceEquality") // Each table is one constant.
  public static @Nullable EnumNames of(@Nullable EnumNames keys, int key) {
    if (keys != IntPropertyNames.NAMES) {
      return null;
    }
    return switch (key) {
      case IntProperty.ATTACK_HEIGHT -> AttackHeightNames.NAMES;
      case IntProperty.AMMO_TYPE -> AmmoTypeNames.NAMES;
      case IntProperty.COMBAT_MODE -> CombatModeNames.NAMES;
      case IntProperty.COMBAT_USE -> CombatUseNames.NAMES;
      case IntProperty.CLOTHING_PRIORITY -> CoverageNames.NAMES;
      case IntProperty.CREATURE_TYPE,
          IntProperty.SLAYER_CREATURE_TYPE,
          IntProperty.FOE_TYPE,
          IntProperty.FRIEND_TYPE ->
          CreatureTypeNames.NAMES;
      case IntProperty.DAMAGE_TYPE, IntProperty.RESISTANCE_MODIFIER_TYPE -> DamageTypeNames.NAMES;
      case IntProperty.CURRENT_WIELDED_LOCATION, IntProperty.VALID_LOCATIONS ->
          EquipSlotNames.NAMES;
      case IntProperty.EQUIPMENT_SET_ID -> EquipmentSetNames.NAMES;
      case IntProperty.GENDER -> GenderNames.NAMES;
      case IntProperty.HERITAGE_GROUP, IntProperty.HERITAGE_SPECIFIC_ARMOR -> HeritageNames.NAMES;
      case IntProperty.HOOK_TYPE -> HookTypeNames.NAMES;
      case IntProperty.HOUSE_TYPE -> HouseTypeNames.NAMES;
      case IntProperty.ITEM_TYPE,
          IntProperty.HOOK_ITEM_TYPE,
          IntProperty.MERCHANDISE_ITEM_TYPES,
          IntProperty.TARGET_TYPE ->
          ItemTypeNames.NAMES;
      case IntProperty.MATERIAL_TYPE -> MaterialTypeNames.NAMES;
      case IntProperty.PHYSICS_STATE -> PhysicsStateNames.NAMES;
      case IntProperty.SHOWABLE_ON_RADAR -> RadarBehaviorNames.NAMES;
      case IntProperty.RADAR_BLIP_COLOR -> RadarColorNames.NAMES;
      case IntProperty.WEAPON_SKILL,
          IntProperty.APPRAISAL_ITEM_SKILL,
          IntProperty.USE_REQUIRES_SKILL,
          IntProperty.USE_REQUIRES_SKILL_SPEC ->
          SkillIdNames.NAMES;
      case IntProperty.UI_EFFECTS -> IconEffectNames.NAMES;
      case IntProperty.ITEM_USEABLE -> UsabilityNames.NAMES;
      case IntProperty.BOOSTER_ENUM -> VitalIdNames.NAMES;
      default -> null;
    };
  }
}
