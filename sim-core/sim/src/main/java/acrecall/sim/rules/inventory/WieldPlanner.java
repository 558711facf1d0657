package acrecall.sim.rules.inventory;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.CombatUse;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.objects.ObjectNames;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides the next step of wearing or holding an item, by retail's rules for hands and slots. */
record WieldPlanner(World world) {
  sealed interface Step {}

  record Refuse(String reason) implements Step {}

  /** The item is where it should be. */
  record Stay() implements Step {}

  /** Another item is in the way. */
  record Remove(int blocker) implements Step {}

  /** Add the item to the wielded stack of its kind. */
  record Merge(int stack) implements Step {}

  record Equip(int slot) implements Step {}

  /** These four slots are one hand. */
  private static final int MAIN_HAND =
      EquipSlot.MELEE_WEAPON | EquipSlot.MISSILE_WEAPON | EquipSlot.HELD | EquipSlot.TWO_HANDED;

  private static final int HANDS_AND_QUIVER = MAIN_HAND | EquipSlot.SHIELD | EquipSlot.MISSILE_AMMO;

  /** Clothes, armour and cloaks, which fill all of their slots at once. */
  private static final int GARMENTS = (EquipSlot.NECK_WEAR - 1) | EquipSlot.CLOAK;

  /** Takes the slots that the player aimed at, or 0 for the item's usual one. */
  Step plan(int item, WeenieDescription it, int aimed) {
    String name = ObjectNames.fullName(it);
    int wielder = world.inventory().holdingOf(item).wielder();
    if (wielder != 0 && wielder != world.player()) {
      return new Refuse(name + " is being wielded by someone else.");
    }
    if (validSlots(it) == 0) {
      return new Refuse(name + " cannot be worn or held.");
    }
    int slot = slotFor(it, aimed);
    int current = own().slotOf(item);
    if (slot == 0) {
      return new Refuse(name + " does not go there.");
    }
    if (current != 0 && (aimed == 0 || current == slot)) {
      return new Stay();
    }
    String refusal = refusalOf(it, slot);
    if (refusal != null) {
      return new Refuse(refusal);
    }
    int blocker = 0;
    for (int worn : own().equipment()) {
      WeenieDescription other = own().describe(worn);
      if (worn == item || other == null) {
        continue;
      }
      if (own().slotOf(worn) == slot
          && other.classId() == it.classId()
          && orZero(it.maxStackSize()) > 1) {
        return own().roomOn(worn) > 0
            ? new Merge(worn)
            : new Refuse("You cannot wield more " + ObjectNames.fullPluralName(it) + ".");
      }
      // Retail empties the main hand first.
      if (conflicts(it, slot, other, own().slotOf(worn))
          && (blocker == 0 || (own().slotOf(worn) & MAIN_HAND) != 0)) {
        blocker = worn;
      }
    }
    return blocker != 0 ? new Remove(blocker) : new Equip(slot);
  }

  /**
   * Whether a double click on it puts away what is in the way. For clothes, armour and jewellery it
   * does not.
   */
  static boolean swapsOnUse(WeenieDescription it) {
    return (validSlots(it) & HANDS_AND_QUIVER) != 0
        || (it.objectFlags() & ObjectFlag.WIELD_ON_USE) != 0;
  }

  /** 0 if it goes in none of those aimed at. */
  private int slotFor(WeenieDescription it, int aimed) {
    int valid = validSlots(it);
    boolean offHand =
        aimed == EquipSlot.SHIELD
            || (aimed == 0 && (it.objectFlags() & ObjectFlag.WIELD_LEFT) != 0);
    if (offHand
        && (valid & EquipSlot.MELEE_WEAPON) != 0
        && !needsBothHands(it, EquipSlot.MELEE_WEAPON)) {
      return EquipSlot.SHIELD;
    }
    int choices = aimed == 0 ? valid : valid & aimed;
    if ((choices & GARMENTS) != 0) {
      return valid;
    }
    if ((choices & MAIN_HAND) != 0) {
      return choices & MAIN_HAND;
    }
    // A ring or a bracelet tries the right side, whose bit is the higher, and then the left.
    for (int rest = choices; rest != 0; rest -= Integer.highestOneBit(rest)) {
      if (own().equippedAt(Integer.highestOneBit(rest)) == 0) {
        return Integer.highestOneBit(rest);
      }
    }
    return Integer.highestOneBit(choices);
  }

  /**
   * A weapon displaces a shield or ammunition that does not suit it, but they never displace the
   * weapon.
   */
  private @Nullable String refusalOf(WeenieDescription it, int slot) {
    int held = own().equippedAt(MAIN_HAND);
    WeenieDescription weapon = own().describe(held);
    if (weapon != null && slot == EquipSlot.MISSILE_AMMO && rejectsAmmunition(weapon, it)) {
      return ObjectNames.fullName(it)
          + " cannot be used with "
          + ObjectNames.fullName(weapon)
          + ".";
    }
    if (weapon != null
        && slot == EquipSlot.SHIELD
        && !isOffHandWeapon(it, slot)
        && needsBothHands(weapon, own().slotOf(held))) {
      return "A shield cannot be worn with " + ObjectNames.fullName(weapon) + ".";
    }
    return (slot & EquipSlot.HELD) != 0
            && !isCaster(it)
            && world.activity().combatMode() != CombatMode.PEACE
        ? "You cannot hold " + ObjectNames.fullName(it) + " in combat."
        : null;
  }

  /** Garments clash by what they cover, since layers share slots. */
  private static boolean conflicts(WeenieDescription a, int slotA, WeenieDescription b, int slotB) {
    if ((slotA & GARMENTS) != 0 && orZero(a.coverage()) != 0 && orZero(b.coverage()) != 0) {
      return (orZero(a.coverage()) & orZero(b.coverage())) != 0;
    }
    return (slotA & slotB) != 0 || excludes(a, slotA, b, slotB) || excludes(b, slotB, a, slotA);
  }

  /**
   * Whether what is in the main hand rules out another item. An off-hand weapon goes only with a
   * melee weapon.
   */
  private static boolean excludes(
      WeenieDescription held, int heldSlot, WeenieDescription other, int otherSlot) {
    return (heldSlot & MAIN_HAND) != 0
        && switch (otherSlot) {
          case EquipSlot.SHIELD ->
              needsBothHands(held, heldSlot)
                  || (isOffHandWeapon(other, otherSlot)
                      && (heldSlot & EquipSlot.MELEE_WEAPON) == 0);
          case EquipSlot.MISSILE_AMMO -> rejectsAmmunition(held, other);
          default -> (otherSlot & MAIN_HAND) != 0;
        };
  }

  /**
   * A two-handed weapon, a caster or a launcher. Some two-handed weapons have the one-handed slot.
   */
  private static boolean needsBothHands(WeenieDescription it, int slot) {
    return orZero(it.combatUse()) == CombatUse.TWO_HANDED
        || (slot & EquipSlot.TWO_HANDED) != 0
        || isCaster(it)
        || ((slot & EquipSlot.MISSILE_WEAPON) != 0 && orZero(it.ammoType()) != 0);
  }

  private static boolean rejectsAmmunition(WeenieDescription weapon, WeenieDescription ammunition) {
    return orZero(weapon.ammoType()) != 0
        && orZero(weapon.ammoType()) != orZero(ammunition.ammoType());
  }

  private static boolean isOffHandWeapon(WeenieDescription it, int slot) {
    return slot == EquipSlot.SHIELD && (validSlots(it) & EquipSlot.SHIELD) == 0;
  }

  private static boolean isCaster(WeenieDescription it) {
    return (it.type() & ItemType.CASTER) != 0;
  }

  private static int validSlots(WeenieDescription it) {
    return orZero(it.validSlots());
  }

  private static int orZero(@Nullable Integer value) {
    return Objects.requireNonNullElse(value, 0);
  }

  private InventoryQueries own() {
    return world.possessions();
  }
}
