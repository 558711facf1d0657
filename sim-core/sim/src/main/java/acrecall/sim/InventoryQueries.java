package acrecall.sim;

import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.objects.GameObject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Queries over the player's inventory and the containers that they can see into. */
public record InventoryQueries(World world) {
  private record Focus(int classId, int augmentation) {}

  /** By school: war, life, item, creature and void magic. */
  private static final List<Focus> FOCI =
      List.of(
          new Focus(15271, IntProperty.AUGMENTATION_INFUSED_WAR_MAGIC),
          new Focus(15270, IntProperty.AUGMENTATION_INFUSED_LIFE_MAGIC),
          new Focus(15269, IntProperty.AUGMENTATION_INFUSED_ITEM_MAGIC),
          new Focus(15268, IntProperty.AUGMENTATION_INFUSED_CREATURE_MAGIC),
          new Focus(43173, IntProperty.AUGMENTATION_INFUSED_VOID_MAGIC));

  private static final int MAX_DEPTH = 4;

  /** Null for an object that is not known, or has expired. */
  public @Nullable WeenieDescription describe(int id) {
    GameObject gameObject = world.objects.findPresent(id);
    return gameObject != null ? gameObject.description() : null;
  }

  /** "That" for an object that is not known. */
  public String nameOf(int id) {
    return Objects.requireNonNullElse(world.objects.nameOf(id), "That");
  }

  /** In a pack or on the body. */
  public boolean carries(int item) {
    int holder = world.holderOf(item);
    for (int depth = 0; depth < MAX_DEPTH && holder != 0 && holder != world.player(); depth++) {
      holder = world.holderOf(holder);
    }
    return holder != 0 && holder == world.player();
  }

  /** The plain items, in the order of their slots. The player's id is the main pack. */
  public List<Integer> itemsIn(int container) {
    return listed(container, true);
  }

  public List<Integer> packsIn(int container) {
    return listed(container, false);
  }

  private List<Integer> listed(int container, boolean plain) {
    return world.inventory.contentsOf(container).stream()
        .filter(entry -> (entry.kind() == SlotKind.ITEM) == plain)
        .map(ContainedItem::item)
        .toList();
  }

  public List<Integer> equipment() {
    return world.inventory.wieldedBy(world.player());
  }

  /** Where an item is worn or held, or 0. */
  public int slotOf(int item) {
    Inventory.Holding holding = world.inventory.holdingOf(item);
    return holding.wielder() == world.player() ? holding.slot() : 0;
  }

  /** The first item in any of these slots, or 0. */
  public int equippedAt(int slots) {
    return equipment().stream().filter(item -> (slotOf(item) & slots) != 0).findFirst().orElse(0);
  }

  /** The spell that is built into the wand or orb in hand, or 0. */
  public int wandSpell() {
    WeenieDescription held = describe(equippedAt(EquipSlot.HELD));
    return held == null || (held.type() & ItemType.CASTER) == 0
        ? 0
        : Objects.requireNonNullElse(held.spell(), 0);
  }

  /** The main pack, and then those in it. */
  public List<Integer> packs() {
    return Stream.concat(Stream.of(world.player()), packsIn(world.player()).stream()).toList();
  }

  /** All that is in the packs, the packs in the main one included. */
  public List<Integer> packed() {
    return packs().stream()
        .flatMap(pack -> world.inventory.contentsOf(pack).stream())
        .map(ContainedItem::item)
        .toList();
  }

  public int amountOf(int item) {
    WeenieDescription known = describe(item);
    return known != null ? Math.max(1, Objects.requireNonNullElse(known.stackSize(), 1)) : 1;
  }

  /** How many more a stack can take. */
  public int roomOn(int stack) {
    WeenieDescription known = describe(stack);
    return known != null
        ? Objects.requireNonNullElse(known.maxStackSize(), 1) - amountOf(stack)
        : 0;
  }

  /** The first stack in the packs that can take the whole of an item, or 0. */
  public int stackWithRoomFor(int item) {
    WeenieDescription it = describe(item);
    for (int stack : packed()) {
      WeenieDescription there = describe(stack);
      if (stack != item
          && it != null
          && there != null
          && there.classId() == it.classId()
          && roomOn(stack) >= amountOf(item)) {
        return stack;
      }
    }
    return 0;
  }

  public static boolean isPortable(WeenieDescription it) {
    return (it.objectFlags() & ObjectFlag.STUCK) == 0 && (it.type() & ItemType.CREATURE) == 0;
  }

  public boolean hasRoomIn(int container, WeenieDescription item) {
    boolean pack = Inventory.takesPackSlot(item);
    WeenieDescription known = describe(container);
    return known != null
        && listed(container, !pack).size()
            < Objects.requireNonNullElse(pack ? known.packCapacity() : known.itemCapacity(), 0);
  }

  /** How many of a weenie class are in the packs. */
  public int countOf(int classId) {
    return packed().stream()
        .filter(
            item -> {
              WeenieDescription it = describe(item);
              return it != null && it.classId() == classId;
            })
        .mapToInt(this::amountOf)
        .sum();
  }

  /**
   * How much the player has of what a vendor is paid in. After a purchase ACE's own figure still
   * includes what was spent.
   */
  public int fundsFor(Vendor vendor) {
    return vendor.currency() == 0 ? coins() : countOf(vendor.currency());
  }

  /** How many plain items a container can hold. */
  public int capacityOf(int container) {
    WeenieDescription known = describe(container);
    return known == null ? 0 : Objects.requireNonNullElse(known.itemCapacity(), 0);
  }

  /** How many more plain items fit in a container. */
  public int freeSlotsIn(int container) {
    WeenieDescription known = describe(container);
    return known == null
        ? 0
        : Math.max(
            0, Objects.requireNonNullElse(known.itemCapacity(), 0) - itemsIn(container).size());
  }

  /** As the server counts them. */
  public int coins() {
    return Objects.requireNonNullElse(
        world.character.properties().intValue(IntProperty.COIN_VALUE), 0);
  }

  /**
   * Whether the player has a school's focus in the main pack, or the augmentation that replaces it.
   */
  public boolean hasFocus(int school) {
    if (school < 1 || school > FOCI.size()) {
      return false;
    }
    Focus focus = FOCI.get(school - 1);
    return Objects.requireNonNullElse(
                world.character().properties().intValue(focus.augmentation), 0)
            > 0
        || Stream.concat(packsIn(world.player()).stream(), itemsIn(world.player()).stream())
            .map(this::describe)
            .anyMatch(item -> item != null && item.classId() == focus.classId);
  }
}
