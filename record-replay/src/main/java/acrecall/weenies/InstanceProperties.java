package acrecall.weenies;

import static acrecall.weenies.WeenieKey.Table.BOOL;
import static acrecall.weenies.WeenieKey.Table.DATA_ID;
import static acrecall.weenies.WeenieKey.Table.INT;
import static acrecall.weenies.WeenieKey.Table.INT64;
import static acrecall.weenies.WeenieKey.Table.STRING;

import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.StringProperty;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the properties of one object from those of its weenie. */
final class InstanceProperties {
  /** Set by use, by an owner, by the time or by who is looking. */
  private static final Set<WeenieKey> OF_ONE_INSTANCE =
      setOf(
          INT.keys(
              IntProperty.CURRENT_WIELDED_LOCATION,
              IntProperty.STRUCTURE,
              IntProperty.ITEM_CUR_MANA,
              IntProperty.CREATION_TIMESTAMP,
              IntProperty.REMAINING_LIFESPAN,
              IntProperty.NUM_TIMES_TINKERED,
              IntProperty.NUM_ITEMS_IN_MATERIAL,
              IntProperty.APPRAISAL_LOCKPICK_SUCCESS_PERCENT,
              IntProperty.APPRAISAL_LONG_DESC_DECORATION),
          INT64.keys(Int64Property.ITEM_TOTAL_XP),
          BOOL.keys(
              BoolProperty.OPEN,
              BoolProperty.LOCKED,
              BoolProperty.RETAINED,
              BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER,
              BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR),
          STRING.keys(
              StringProperty.INSCRIPTION,
              StringProperty.SCRIBE_NAME,
              StringProperty.SCRIBE_ACCOUNT,
              StringProperty.CRAFTSMAN_NAME,
              StringProperty.TINKER_NAME,
              StringProperty.IMBUER_NAME,
              StringProperty.HOUSE_OWNER_NAME,
              StringProperty.HOUSE_OWNER_ACCOUNT));

  /** What the treasure generator leaves as it is. */
  private static final Set<WeenieKey> NEVER_MUTATED =
      setOf(
          Stream.of(WeenieKey.TYPE, WeenieKey.NAME),
          INT.keys(
              IntProperty.ITEM_TYPE,
              IntProperty.VALID_LOCATIONS,
              IntProperty.CLOTHING_PRIORITY,
              IntProperty.AMMO_TYPE,
              IntProperty.COMBAT_USE,
              IntProperty.HOOK_TYPE,
              IntProperty.MAX_STACK_SIZE,
              IntProperty.DAMAGE_TYPE,
              IntProperty.WEAPON_SKILL,
              IntProperty.WEAPON_TYPE,
              IntProperty.ATTACK_TYPE),
          BOOL.keys(BoolProperty.INSCRIBABLE),
          DATA_ID.keys(
              DataIdProperty.SETUP,
              DataIdProperty.MOTION_TABLE,
              DataIdProperty.SOUND_TABLE,
              DataIdProperty.PHYSICS_EFFECT_TABLE,
              DataIdProperty.PALETTE_BASE));

  /** Set while a server runs, or worked out from the model. */
  private static final int TRANSIENT_STATE =
      PhysicsState.HIDDEN
          | PhysicsState.CLOAKED
          | PhysicsState.HAS_PHYSICS_BSP
          | PhysicsState.HAS_DEFAULT_ANIM
          | PhysicsState.HAS_DEFAULT_SCRIPT;

  private InstanceProperties() {}

  @SafeVarargs
  private static Set<WeenieKey> setOf(Stream<WeenieKey>... groups) {
    Set<WeenieKey> all = new HashSet<>();
    for (Stream<WeenieKey> group : groups) {
      group.forEach(all::add);
    }
    return all;
  }

  static boolean belongsToWeenie(WeenieKey key, boolean mutated) {
    return mutated ? NEVER_MUTATED.contains(key) : !OF_ONE_INSTANCE.contains(key);
  }

  /**
   * Players, corpses, pets and owned houses carry a player's name, and a hook looks like what hangs
   * on it.
   */
  static boolean showsItsWeenie(WeenieDescription game) {
    return (game.objectFlags() & (ObjectFlag.PLAYER | ObjectFlag.CORPSE)) == 0
        && game.hookItemTypes() == null
        && Objects.requireNonNullElse(game.petOwner(), 0) == 0
        && Objects.requireNonNullElse(game.houseOwner(), 0) == 0;
  }

  /** A door is ethereal while it is open. */
  static int weenieState(int state, WeenieDescription game) {
    return state
        & ~TRANSIENT_STATE
        & ~((game.objectFlags() & ObjectFlag.DOOR) == 0 ? 0 : PhysicsState.ETHEREAL);
  }
}
