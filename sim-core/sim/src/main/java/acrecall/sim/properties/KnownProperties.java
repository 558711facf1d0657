package acrecall.sim.properties;

import acrecall.codec.Pairs;
import acrecall.codec.state.Table;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.appraisal.ArmorProtection;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.StringProperty;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An object's properties by number, from every message that tells any. A later source replaces what
 * an earlier one gave.
 */
public final class KnownProperties {
  public final SortedMap<Integer, Integer> ints = new TreeMap<>();
  public final SortedMap<Integer, Long> int64s = new TreeMap<>();
  public final SortedMap<Integer, Boolean> bools = new TreeMap<>();
  public final SortedMap<Integer, Double> floats = new TreeMap<>();
  public final SortedMap<Integer, String> strings = new TreeMap<>();
  public final SortedMap<Integer, Integer> dataIds = new TreeMap<>();
  public final SortedMap<Integer, Integer> objectIds = new TreeMap<>();

  public KnownProperties add(PropertySheet sheet) {
    putAll(ints, sheet.ints);
    putAll(int64s, sheet.int64s);
    putAll(bools, sheet.bools);
    putAll(floats, sheet.floats);
    putAll(strings, sheet.strings);
    putAll(dataIds, sheet.dataIds);
    putAll(objectIds, sheet.objectIds);
    return this;
  }

  /** A weapon's and an armour's figures go under the properties that the server took them from. */
  public KnownProperties add(Appraisal appraisal) {
    putAll(ints, appraisal.ints());
    putAll(int64s, appraisal.int64s());
    putAll(bools, appraisal.bools());
    putAll(floats, appraisal.floats());
    putAll(strings, appraisal.strings());
    putAll(dataIds, appraisal.dataIds());
    WeaponAppraisal weapon = appraisal.weapon();
    if (weapon != null) {
      ints.put(IntProperty.DAMAGE_TYPE, weapon.damageType());
      ints.put(IntProperty.WEAPON_TIME, weapon.speed());
      ints.put(IntProperty.WEAPON_SKILL, weapon.skill());
      ints.put(IntProperty.DAMAGE, weapon.damage());
      floats.put(FloatProperty.DAMAGE_VARIANCE, weapon.variance());
      floats.put(FloatProperty.DAMAGE_MOD, weapon.damageModifier());
      floats.put(FloatProperty.WEAPON_LENGTH, weapon.length());
      floats.put(FloatProperty.MAXIMUM_VELOCITY, weapon.maxVelocity());
      floats.put(FloatProperty.WEAPON_OFFENSE, weapon.offense());
    }
    ArmorProtection armor = appraisal.armor();
    if (armor != null) {
      putFloat(FloatProperty.ARMOR_MOD_VS_SLASH, armor.slash());
      putFloat(FloatProperty.ARMOR_MOD_VS_PIERCE, armor.pierce());
      putFloat(FloatProperty.ARMOR_MOD_VS_BLUDGEON, armor.bludgeon());
      putFloat(FloatProperty.ARMOR_MOD_VS_COLD, armor.cold());
      putFloat(FloatProperty.ARMOR_MOD_VS_FIRE, armor.fire());
      putFloat(FloatProperty.ARMOR_MOD_VS_ACID, armor.acid());
      putFloat(FloatProperty.ARMOR_MOD_VS_NETHER, armor.nether());
      putFloat(FloatProperty.ARMOR_MOD_VS_ELECTRIC, armor.lightning());
    }
    return this;
  }

  /** A flag that is not set gives no property, and neither does where the object is. */
  public KnownProperties add(WeenieDescription it) {
    put(strings, StringProperty.NAME, it.name());
    put(strings, StringProperty.PLURAL_NAME, it.pluralName());
    put(ints, IntProperty.ITEM_TYPE, it.type());
    put(ints, IntProperty.ITEMS_CAPACITY, it.itemCapacity());
    put(ints, IntProperty.CONTAINERS_CAPACITY, it.packCapacity());
    put(ints, IntProperty.AMMO_TYPE, it.ammoType());
    put(ints, IntProperty.VALUE, it.value());
    put(ints, IntProperty.ITEM_USEABLE, it.usability());
    put(ints, IntProperty.TARGET_TYPE, it.targetType());
    put(ints, IntProperty.UI_EFFECTS, it.iconEffects());
    put(ints, IntProperty.COMBAT_USE, it.combatUse());
    put(ints, IntProperty.STRUCTURE, it.structure());
    put(ints, IntProperty.MAX_STRUCTURE, it.maxStructure());
    put(ints, IntProperty.STACK_SIZE, it.stackSize());
    put(ints, IntProperty.MAX_STACK_SIZE, it.maxStackSize());
    put(ints, IntProperty.VALID_LOCATIONS, it.validSlots());
    put(ints, IntProperty.CLOTHING_PRIORITY, it.coverage());
    put(ints, IntProperty.RADAR_BLIP_COLOR, it.radarColor());
    put(ints, IntProperty.SHOWABLE_ON_RADAR, it.radarBehavior());
    put(ints, IntProperty.ENCUMBRANCE_VAL, it.burden());
    put(ints, IntProperty.HOOK_ITEM_TYPE, it.hookItemTypes());
    put(ints, IntProperty.HOOK_TYPE, it.hookType());
    put(ints, IntProperty.MATERIAL_TYPE, it.material());
    put(ints, IntProperty.SHARED_COOLDOWN, it.cooldownId());
    putFloat(FloatProperty.USE_RADIUS, it.useRadius());
    put(floats, FloatProperty.COOLDOWN_DURATION, it.cooldownSeconds());
    put(dataIds, DataIdProperty.ICON, it.icon());
    put(dataIds, DataIdProperty.ICON_OVERLAY, it.iconOverlay());
    put(dataIds, DataIdProperty.ICON_UNDERLAY, it.iconUnderlay());
    put(dataIds, DataIdProperty.SPELL, it.spell());
    put(dataIds, DataIdProperty.PHYSICS_SCRIPT, it.effect());
    put(objectIds, ObjectIdProperty.HOUSE_OWNER, it.houseOwner());
    put(objectIds, ObjectIdProperty.MONARCH, it.monarch());
    put(objectIds, ObjectIdProperty.PET_OWNER, it.petOwner());
    putFlag(BoolProperty.INSCRIBABLE, it, ObjectFlag.INSCRIBABLE);
    putFlag(BoolProperty.STUCK, it, ObjectFlag.STUCK);
    putFlag(BoolProperty.ATTACKABLE, it, ObjectFlag.ATTACKABLE);
    putFlag(BoolProperty.HIDDEN_ADMIN, it, ObjectFlag.HIDDEN_ADMIN);
    putFlag(BoolProperty.UI_HIDDEN, it, ObjectFlag.UI_HIDDEN);
    putFlag(BoolProperty.IGNORE_HOUSE_BARRIERS, it, ObjectFlag.IMMUNE_CELL_RESTRICTIONS);
    putFlag(BoolProperty.REQUIRES_BACKPACK_SLOT, it, ObjectFlag.REQUIRES_PACK_SLOT);
    putFlag(BoolProperty.RETAINED, it, ObjectFlag.RETAINED);
    putFlag(BoolProperty.WIELD_ON_USE, it, ObjectFlag.WIELD_ON_USE);
    putFlag(BoolProperty.AUTOWIELD_LEFT, it, ObjectFlag.WIELD_LEFT);
    return this;
  }

  private void putFlag(int key, WeenieDescription it, int flag) {
    if ((it.objectFlags() & flag) != 0) {
      bools.put(key, true);
    }
  }

  private void putFloat(int key, @Nullable Float value) {
    put(floats, key, value == null ? null : value.doubleValue());
  }

  private static <V> void put(SortedMap<Integer, V> into, int key, @Nullable V value) {
    if (value != null) {
      into.put(key, value);
    }
  }

  private static <V> void putAll(SortedMap<Integer, V> into, @Nullable Pairs<Integer, V> pairs) {
    if (pairs != null) {
      pairs.entries().forEach(pair -> into.put(pair.key(), pair.value()));
    }
  }

  private static <V> void putAll(SortedMap<Integer, V> into, Table<V> table) {
    for (int i = 0; i < table.size(); i++) {
      into.put((int) table.keyAt(i), table.valueAt(i));
    }
  }
}
