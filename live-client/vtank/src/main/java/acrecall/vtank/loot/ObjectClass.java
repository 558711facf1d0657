package acrecall.vtank.loot;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import java.util.List;

/**
 * Decal's classes of object, in the order of their numbers, each with the item type that gives it.
 */
enum ObjectClass {
  UNKNOWN(0),
  MELEE_WEAPON(ItemType.MELEE_WEAPON),
  ARMOR(ItemType.ARMOR),
  CLOTHING(ItemType.CLOTHING),
  JEWELRY(ItemType.JEWELRY),
  MONSTER(ItemType.CREATURE),
  FOOD(ItemType.FOOD),
  MONEY(ItemType.MONEY),
  MISC(ItemType.MISC),
  MISSILE_WEAPON(ItemType.MISSILE_WEAPON),
  CONTAINER(ItemType.CONTAINER),
  GEM(ItemType.GEM),
  SPELL_COMPONENT(ItemType.SPELL_COMPONENTS),
  KEY(ItemType.KEY),
  PORTAL(ItemType.PORTAL),
  TRADE_NOTE(ItemType.PROMISSORY_NOTE),
  MANA_STONE(ItemType.MANA_STONE),
  PLANT(ItemType.MAGIC_WIELDABLE),
  BASE_COOKING(ItemType.CRAFT_COOKING_BASE),
  BASE_ALCHEMY(ItemType.CRAFT_ALCHEMY_BASE),
  // Decal and ACE name these two bits differently.
  BASE_FLETCHING(0x1000000),
  CRAFTED_COOKING(ItemType.CRAFT_FLETCHING_BASE),
  CRAFTED_ALCHEMY(ItemType.CRAFT_ALCHEMY_INTERMEDIATE),
  CRAFTED_FLETCHING(ItemType.CRAFT_FLETCHING_INTERMEDIATE),
  PLAYER(0),
  VENDOR(0),
  DOOR(0),
  CORPSE(0),
  LIFESTONE(0),
  HEALING_KIT(0),
  LOCKPICK(0),
  WAND_STAFF_ORB(ItemType.CASTER),
  BUNDLE(ItemType.USELESS),
  BOOK(0),
  JOURNAL(0),
  SIGN(0),
  HOUSING(0),
  NPC(0),
  FOCI(0),
  SALVAGE(ItemType.TINKERING_MATERIAL),
  UST(ItemType.TINKERING_TOOL),
  SERVICES(ItemType.SERVICE),
  SCROLL(0);

  static final List<ObjectClass> BY_NUMBER = List.of(values());

  private record Flagged(int flag, ObjectClass objectClass) {}

  /** The first of these that an object has counts over its item type. */
  private static final List<Flagged> BY_FLAG =
      List.of(
          new Flagged(ObjectFlag.PLAYER, PLAYER),
          new Flagged(ObjectFlag.VENDOR, VENDOR),
          new Flagged(ObjectFlag.DOOR, DOOR),
          new Flagged(ObjectFlag.CORPSE, CORPSE),
          new Flagged(ObjectFlag.LIFE_STONE, LIFESTONE),
          new Flagged(ObjectFlag.FOOD, FOOD),
          new Flagged(ObjectFlag.HEALER, HEALING_KIT),
          new Flagged(ObjectFlag.LOCKPICK, LOCKPICK),
          new Flagged(ObjectFlag.PORTAL, PORTAL),
          new Flagged(ObjectFlag.REQUIRES_PACK_SLOT, FOCI),
          new Flagged(ObjectFlag.OPENABLE, CONTAINER));

  private final int itemType;

  ObjectClass(int itemType) {
    this.itemType = itemType;
  }

  static ObjectClass of(WeenieDescription it) {
    boolean writable = (it.type() & ItemType.WRITABLE) != 0;
    if (writable && it.spell() != null) {
      return SCROLL;
    }
    for (Flagged each : BY_FLAG) {
      if (has(it, each.flag)) {
        return each.objectClass;
      }
    }
    ObjectClass byType = ofType(it.type());
    if (byType == UNKNOWN && writable && has(it, ObjectFlag.BOOK)) {
      return has(it, ObjectFlag.INSCRIBABLE) ? JOURNAL : has(it, ObjectFlag.STUCK) ? SIGN : BOOK;
    }
    return byType == MONSTER && !has(it, ObjectFlag.ATTACKABLE) ? NPC : byType;
  }

  /** The lowest bit that has a class decides. */
  private static ObjectClass ofType(int type) {
    for (int bits = type; bits != 0; bits &= bits - 1) {
      for (ObjectClass each : BY_NUMBER) {
        if (each.itemType == Integer.lowestOneBit(bits)) {
          return each;
        }
      }
    }
    return UNKNOWN;
  }

  private static boolean has(WeenieDescription it, int flag) {
    return (it.objectFlags() & flag) != 0;
  }
}
