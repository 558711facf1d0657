package acrecall.sandbox.world;

import acrecall.protocol.inventory.Coverage;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.tables.SampleSpells;
import java.util.List;

/** The classes of object that the island has. */
public enum Weenie {
  PLAYER(
      "Adventurer",
      SampleIds.MAN,
      ItemType.CREATURE,
      ObjectFlag.PLAYER | ObjectFlag.ATTACKABLE,
      0.679f),
  TOWNSFOLK("Islander", SampleIds.MAN, ItemType.CREATURE, 0, 0.679f),
  VENDOR("Merchant", SampleIds.MAN, ItemType.CREATURE, ObjectFlag.VENDOR, 0.679f),
  BOAR("Marsh Boar", SampleIds.BOAR, ItemType.CREATURE, ObjectFlag.ATTACKABLE, 0.5f),
  CRAWLER("Cave Crawler", SampleIds.CRAWLER, ItemType.CREATURE, ObjectFlag.ATTACKABLE, 0.55f),
  CORPSE(
      "Corpse", SampleIds.BOAR, ItemType.CONTAINER, ObjectFlag.CORPSE | ObjectFlag.OPENABLE, 0.55f),
  DOOR("Door", SampleIds.DOOR, ItemType.MISC, ObjectFlag.DOOR, 0.3f),
  CHEST("Chest", SampleIds.CHEST, ItemType.CONTAINER, ObjectFlag.OPENABLE, 0.66f),
  PORTAL("Portal", SampleIds.PORTAL, ItemType.PORTAL, ObjectFlag.PORTAL, 0.7f),
  LIFESTONE("Lifestone", SampleIds.LIFESTONE, ItemType.LIFE_STONE, ObjectFlag.LIFE_STONE, 0.91f),
  CRYSTAL("Covenant Crystal", SampleIds.LIFESTONE, ItemType.MISC, 0, 0.91f),
  CHESSBOARD("Chessboard", SampleIds.BOOK, ItemType.GAMEBOARD, 0, 0.3f),
  STORAGE("Storage", SampleIds.CHEST, ItemType.CONTAINER, ObjectFlag.OPENABLE, 0.66f),
  HOOK("Hook", SampleIds.LANTERN, ItemType.CONTAINER, ObjectFlag.OPENABLE, 0.3f),
  FIRE_BOLT("Ember", SampleIds.FIRE_BOLT, ItemType.NONE, ObjectFlag.UI_HIDDEN, 0.15f),
  FLYING_ARROW("Arrow", SampleIds.ARROW, ItemType.NONE, ObjectFlag.UI_HIDDEN, 0.1f),
  SWORD("Sword", SampleIds.SWORD, ItemType.MELEE_WEAPON, 120, 350, 1, EquipSlot.MELEE_WEAPON),
  BOW("Bow", SampleIds.BOW, ItemType.MISSILE_WEAPON, 100, 300, 1, EquipSlot.MISSILE_WEAPON),
  ARROW("Arrow", SampleIds.ARROW, ItemType.MISSILE_WEAPON, 1, 2, 250, EquipSlot.MISSILE_AMMO),
  WAND("Wand", SampleIds.WAND, ItemType.CASTER, 150, 50, 1, EquipSlot.HELD),
  SHIRT(
      "Shirt",
      SampleIds.SHIRT,
      ItemType.CLOTHING,
      15,
      60,
      1,
      EquipSlot.CHEST_WEAR | EquipSlot.UPPER_ARM_WEAR | EquipSlot.LOWER_ARM_WEAR),
  BREECHES(
      "Breeches",
      SampleIds.BREECHES,
      ItemType.CLOTHING,
      15,
      80,
      1,
      EquipSlot.ABDOMEN_WEAR | EquipSlot.UPPER_LEG_WEAR),
  BOOTS("Boots", SampleIds.BOOTS, ItemType.CLOTHING, 25, 120, 1, EquipSlot.FOOT_WEAR),
  CAP("Cap", SampleIds.CAP, ItemType.CLOTHING, 10, 20, 1, EquipSlot.HEAD_WEAR),
  POTION("Red Draught", SampleIds.POTION, ItemType.FOOD, 20, 15, 25, 0),
  APPLE("Apple", SampleIds.APPLE, ItemType.FOOD, 3, 10, 25, 0),
  COINS("Pyreal", SampleIds.COINS, ItemType.MONEY, 1, 0, 25_000, 0),
  GEM("Sea Glass", SampleIds.GEM, ItemType.GEM, 80, 5, 1, 0),
  BOOK("Journal", SampleIds.BOOK, ItemType.WRITABLE, 30, 100, 1, 0),
  PACK("Sack", SampleIds.PACK, ItemType.CONTAINER, 40, 15, 1, 0),
  UST("Ust", SampleIds.WAND, ItemType.TINKERING_TOOL, 10, 10, 1, 0),
  BUCKLE("Buckle", SampleIds.GEM, ItemType.JEWELRY, 20, 20, 1, 0),
  SALVAGE("Salvage (100)", SampleIds.PACK, ItemType.TINKERING_MATERIAL, 10, 100, 1, 0),
  LANTERN("Lantern", SampleIds.LANTERN, ItemType.MISC, 35, 150, 1, 0),
  HEALING_KIT("Healing Kit", SampleIds.PACK, ItemType.MISC, 30, 50, 1, 0),
  SCARAB("Tin Scarab", SampleIds.GEM, ItemType.SPELL_COMPONENTS, 10, 4, 100, 0),
  HERB("Sea Holly", SampleIds.APPLE, ItemType.SPELL_COMPONENTS, 4, 4, 100, 0),
  TAPER("Tallow Taper", SampleIds.WAND, ItemType.SPELL_COMPONENTS, 2, 4, 100, 0);

  /** Of all that has a material. */
  public static final float WORKMANSHIP = 5;

  /** The spell that is built into the wand. */
  public static final int WAND_SPELL = SampleIds.HARM_OTHER;

  /** Retail's class for money, which clients know. */
  private static final int PYREAL_CLASS = 273;

  public final String title;
  public final int setup;
  public final int type;
  public final int flags;

  /** No less than its setup's. */
  public final float radius;

  public final int value;
  public final int burden;
  public final int maxStack;
  public final int slots;

  Weenie(String title, int setup, int type, int flags, float radius) {
    this(title, setup, type, flags | ObjectFlag.STUCK, radius, 0, 0, 1, 0);
  }

  Weenie(String title, int setup, int type, int value, int burden, int maxStack, int slots) {
    this(
        title,
        setup,
        type,
        switch (type) {
          case ItemType.FOOD -> ObjectFlag.FOOD;
          case ItemType.WRITABLE -> ObjectFlag.BOOK | ObjectFlag.INSCRIBABLE;
          case ItemType.CONTAINER -> ObjectFlag.OPENABLE | ObjectFlag.REQUIRES_PACK_SLOT;
          default -> maxStack == 1 ? ObjectFlag.INSCRIBABLE : 0;
        },
        0.1f,
        value,
        burden,
        maxStack,
        slots);
  }

  Weenie(
      String title,
      int setup,
      int type,
      int flags,
      float radius,
      int value,
      int burden,
      int maxStack,
      int slots) {
    this.title = title;
    this.setup = setup;
    this.type = type;
    this.flags = flags;
    this.radius = radius;
    this.value = value;
    this.burden = burden;
    this.maxStack = maxStack;
    this.slots = slots;
  }

  public int icon() {
    return type == ItemType.SPELL_COMPONENTS
        ? SampleSpells.componentIcon(title)
        : SampleIds.icon(setup);
  }

  public int classId() {
    if (type == ItemType.SPELL_COMPONENTS) {
      return SampleSpells.componentClass(title);
    }
    return this == PLAYER
        ? 1
        : this == COINS
            ? PYREAL_CLASS
            : isItem() && !List.of(HEALING_KIT, UST, BUCKLE, SALVAGE).contains(this)
                ? setup & 0xFFFF
                : 0xF000 + (name().hashCode() & 0xFFF);
  }

  public boolean isItem() {
    return (flags & ObjectFlag.STUCK) == 0;
  }

  public boolean isMonster() {
    return this == BOAR || this == CRAWLER;
  }

  public boolean hasLid() {
    return setup == SampleIds.CHEST;
  }

  public boolean isPerson() {
    return setup == SampleIds.MAN;
  }

  /** How many plain items it holds. */
  public int capacity() {
    return this == PLAYER ? 102 : this == HOOK ? 1 : type == ItemType.CONTAINER ? 24 : 0;
  }

  public int packCapacity() {
    return this == PLAYER ? 7 : 0;
  }

  public int clothing() {
    return switch (this) {
      case SHIRT -> SampleIds.SHIRT_CLOTHING;
      case BREECHES -> SampleIds.BREECHES_CLOTHING;
      case BOOTS -> SampleIds.BOOTS_CLOTHING;
      case CAP -> SampleIds.CAP_CLOTHING;
      case BOAR -> SampleIds.BOAR_CLOTHING;
      case CRAWLER -> SampleIds.CRAWLER_CLOTHING;
      default -> 0;
    };
  }

  public int coverage() {
    return switch (this) {
      case SHIRT ->
          Coverage.UNDERWEAR_CHEST | Coverage.UNDERWEAR_UPPER_ARMS | Coverage.UNDERWEAR_LOWER_ARMS;
      case BREECHES -> Coverage.UNDERWEAR_ABDOMEN | Coverage.UNDERWEAR_UPPER_LEGS;
      case BOOTS -> Coverage.FEET;
      case CAP -> Coverage.HEAD;
      default -> 0;
    };
  }

  /** Where it shows when wielded; none for what is worn or stays in the quiver. */
  public int hand() {
    return this == BOW
        ? HoldingPlace.LEFT_HAND
        : this == SWORD || this == WAND ? HoldingPlace.RIGHT_HAND : HoldingPlace.NONE;
  }

  public int grip() {
    return this == BOW ? Placement.LEFT_HAND : Placement.RIGHT_HAND_COMBAT;
  }

  public int maxUses() {
    return this == HEALING_KIT ? 20 : this == SALVAGE ? 100 : 0;
  }

  public int damage() {
    return this == SWORD ? 12 : this == BOW ? 10 : 0;
  }
}
