package acrecall.sandbox.world;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;

/** What a resident is, as far as a client can tell from its description. */
public enum Role {
  PLAYER(ItemType.CREATURE, ObjectFlag.STUCK | ObjectFlag.PLAYER | ObjectFlag.ATTACKABLE),
  TOWNSFOLK(ItemType.CREATURE, ObjectFlag.STUCK),
  VENDOR(ItemType.CREATURE, ObjectFlag.STUCK | ObjectFlag.VENDOR),
  MONSTER(ItemType.CREATURE, ObjectFlag.STUCK | ObjectFlag.ATTACKABLE),
  PORTAL(ItemType.PORTAL, ObjectFlag.STUCK | ObjectFlag.PORTAL),
  LIFESTONE(ItemType.LIFE_STONE, ObjectFlag.STUCK | ObjectFlag.LIFE_STONE),
  DOOR(ItemType.MISC, ObjectFlag.STUCK | ObjectFlag.DOOR),
  CHEST(ItemType.CONTAINER, ObjectFlag.STUCK | ObjectFlag.OPENABLE),
  ITEM(ItemType.MISC, 0);

  final int itemType;
  final int objectFlags;

  Role(int itemType, int objectFlags) {
    this.itemType = itemType;
    this.objectFlags = objectFlags;
  }
}
