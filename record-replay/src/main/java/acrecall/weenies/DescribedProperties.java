package acrecall.weenies;

import static acrecall.protocol.properties.PropertyTable.BOOL;
import static acrecall.protocol.properties.PropertyTable.DATA_ID;
import static acrecall.protocol.properties.PropertyTable.FLOAT;
import static acrecall.protocol.properties.PropertyTable.INT;
import static acrecall.protocol.properties.PropertyTable.OBJECT_ID;
import static acrecall.protocol.properties.PropertyTable.STRING;

import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.StringProperty;
import org.jspecify.annotations.Nullable;

/** Names the fields of an object's description by the properties that a server fills them from. */
public final class DescribedProperties {
  /** Receives each property that is present. */
  public interface Sink {
    void put(PropertyTable table, int key, Object value);
  }

  private final Sink sink;

  public DescribedProperties(Sink sink) {
    this.sink = sink;
  }

  /** What an object takes unchanged from its weenie. */
  public void ofClass(WeenieDescription game) {
    put(STRING, StringProperty.NAME, game.name());
    put(STRING, StringProperty.PLURAL_NAME, game.pluralName());
    put(INT, IntProperty.ITEM_TYPE, game.type());
    put(INT, IntProperty.AMMO_TYPE, game.ammoType());
    put(INT, IntProperty.ITEM_USEABLE, game.usability());
    put(INT, IntProperty.TARGET_TYPE, game.targetType());
    put(INT, IntProperty.UI_EFFECTS, game.iconEffects());
    put(INT, IntProperty.COMBAT_USE, game.combatUse());
    put(INT, IntProperty.MAX_STRUCTURE, game.maxStructure());
    put(INT, IntProperty.MAX_STACK_SIZE, game.maxStackSize());
    put(INT, IntProperty.VALID_LOCATIONS, game.validSlots());
    put(INT, IntProperty.CLOTHING_PRIORITY, game.coverage());
    put(INT, IntProperty.RADAR_BLIP_COLOR, game.radarColor());
    put(INT, IntProperty.SHOWABLE_ON_RADAR, game.radarBehavior());
    put(INT, IntProperty.HOOK_TYPE, game.hookType());
    put(INT, IntProperty.MATERIAL_TYPE, game.material());
    put(INT, IntProperty.SHARED_COOLDOWN, game.cooldownId());
    put(FLOAT, FloatProperty.USE_RADIUS, game.useRadius());
    put(FLOAT, FloatProperty.COOLDOWN_DURATION, game.cooldownSeconds());
    put(DATA_ID, DataIdProperty.ICON, game.icon());
    put(DATA_ID, DataIdProperty.ICON_OVERLAY, game.iconOverlay());
    put(DATA_ID, DataIdProperty.ICON_UNDERLAY, game.iconUnderlay());
    put(DATA_ID, DataIdProperty.SPELL, game.spell());
    put(DATA_ID, DataIdProperty.PHYSICS_SCRIPT, game.effect());

    put(INT, IntProperty.ITEMS_CAPACITY, capacity(game.itemCapacity()));
    put(INT, IntProperty.CONTAINERS_CAPACITY, capacity(game.packCapacity()));
    flags(game.objectFlags());
  }

  /** What changes as an object is used, stacked or moved. */
  public void ofInstance(WeenieDescription game) {
    put(INT, IntProperty.VALUE, game.value());
    put(INT, IntProperty.ENCUMBRANCE_VAL, game.burden());
    put(INT, IntProperty.STACK_SIZE, game.stackSize());
    put(INT, IntProperty.STRUCTURE, game.structure());
    put(INT, IntProperty.CURRENT_WIELDED_LOCATION, game.slot());
    put(OBJECT_ID, ObjectIdProperty.CONTAINER, game.container());
    put(OBJECT_ID, ObjectIdProperty.WIELDER, game.wielder());
    put(OBJECT_ID, ObjectIdProperty.HOUSE_OWNER, game.houseOwner());
    put(OBJECT_ID, ObjectIdProperty.MONARCH, game.monarch());
    put(OBJECT_ID, ObjectIdProperty.PET_OWNER, game.petOwner());
  }

  public void ofModel(PhysicsDescription physics, Appearance look) {
    put(DATA_ID, DataIdProperty.SETUP, physics.setup());
    put(DATA_ID, DataIdProperty.MOTION_TABLE, physics.motionTable());
    put(DATA_ID, DataIdProperty.SOUND_TABLE, physics.soundTable());
    put(DATA_ID, DataIdProperty.PHYSICS_EFFECT_TABLE, physics.effectTable());
    put(DATA_ID, DataIdProperty.PHYSICS_SCRIPT, physics.defaultEffect());
    put(FLOAT, FloatProperty.DEFAULT_SCALE, physics.scale());
    put(FLOAT, FloatProperty.FRICTION, physics.friction());
    put(FLOAT, FloatProperty.ELASTICITY, physics.elasticity());
    put(FLOAT, FloatProperty.TRANSLUCENCY, physics.translucency());
    put(FLOAT, FloatProperty.PHYSICS_SCRIPT_INTENSITY, physics.defaultEffectIntensity());

    put(DATA_ID, DataIdProperty.PALETTE_BASE, look.palette());
  }

  /** No limit is -1, sent in one byte. */
  private static @Nullable Integer capacity(@Nullable Integer sent) {
    return sent != null && sent == 0xFF ? Integer.valueOf(-1) : sent;
  }

  /** Only what differs from ACE's defaults. */
  private void flags(int flags) {
    putIfSet(BoolProperty.STUCK, flags & ObjectFlag.STUCK);
    putIfSet(BoolProperty.INSCRIBABLE, flags & ObjectFlag.INSCRIBABLE);
    putIfSet(BoolProperty.UI_HIDDEN, flags & ObjectFlag.UI_HIDDEN);
    putIfSet(BoolProperty.WIELD_ON_USE, flags & ObjectFlag.WIELD_ON_USE);
    putIfSet(BoolProperty.AUTOWIELD_LEFT, flags & ObjectFlag.WIELD_LEFT);
    putIfSet(BoolProperty.REQUIRES_BACKPACK_SLOT, flags & ObjectFlag.REQUIRES_PACK_SLOT);
    putIfSet(BoolProperty.IGNORE_HOUSE_BARRIERS, flags & ObjectFlag.IMMUNE_CELL_RESTRICTIONS);

    if ((flags & ObjectFlag.ATTACKABLE) == 0) {
      put(BOOL, BoolProperty.ATTACKABLE, false);
    }
  }

  private void putIfSet(int property, int flag) {
    if (flag != 0) {
      put(BOOL, property, true);
    }
  }

  private void put(PropertyTable table, int key, @Nullable Object value) {
    if (value != null) {
      sink.put(table, key, value);
    }
  }
}
