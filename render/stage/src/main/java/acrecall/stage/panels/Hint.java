package acrecall.stage.panels;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.ObjectKind;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hints for a new player, the most pressing first. Each shows until it is followed or
 * dismissed.
 */
enum Hint {
  TAKE("Double-click an item to take it, or press {take-all} for all of them."),
  SHOP(
      "Double-click a ware to buy it. To sell, drag an item from your pack ({inventory}) to the vendor's window."),
  CAST(
      "Press {shortcut-1} to {shortcut-9} to cast a spell of the bar. To cast on an enemy, select it first with {next-foe}."),
  ATTACK(
      "Select an enemy with {next-foe} or a click, and attack with {attack-medium}. {combat} puts your weapon away."),
  MOVE(
      "Run with {forward}, go back with {back}, and turn with {turn-left} and {turn-right}. Hold the right mouse button to look around. {help} shows all the keys."),
  LOOT("Double-click a corpse to open it, or press {open-nearest-corpse} for the nearest."),
  TALK("Double-click someone to talk to them. What they say is in the chat, at the bottom left."),
  MAGIC("With a wand in hand, press {combat} to get ready to cast."),
  PORTAL("Double-click a portal, or walk into it, to travel."),
  FIGHT("To fight, press {combat} to draw your weapon."),
  WIELD("Press {inventory} for your pack. Double-click a weapon or a wand there to wield it."),
  REPLAY(
      "This play is being recorded. Press {mark} to mark a moment, and {replay} to watch the last minute again.");

  static final int COUNT = values().length;
  private static final float NEAR_METRES = 20;
  private static final int WEAPON_SLOTS =
      EquipSlot.MELEE_WEAPON | EquipSlot.MISSILE_WEAPON | EquipSlot.HELD | EquipSlot.TWO_HANDED;

  /** With each action's name in braces. */
  final String text;

  Hint(String text) {
    this.text = text;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean applies(World world) {
    int mode = world.activity().combatMode();
    boolean hasWand = world.possessions().equippedAt(EquipSlot.HELD) != 0;
    return switch (this) {
      case TAKE -> world.dealings().container() != 0;
      case SHOP -> world.dealings().vendor() != null;
      case CAST -> mode == CombatMode.MAGIC;
      case ATTACK -> mode == CombatMode.MELEE || mode == CombatMode.MISSILE;
      case TALK -> isNear(ObjectKind.NPC, world);
      case LOOT -> isNear(ObjectKind.CORPSE, world);
      case MAGIC -> hasWand && mode != CombatMode.MAGIC;
      case PORTAL -> isNear(ObjectKind.PORTAL, world, NEAR_METRES / 3);
      case FIGHT -> !hasWand && isNear(ObjectKind.MONSTER, world, 2 * NEAR_METRES);
      case MOVE, WIELD, REPLAY -> true;
    };
  }

  /** The hints that a command shows to have been followed. */
  static List<Hint> followedBy(Command command, World world) {
    return switch (command) {
      case Command.Steer steer when steer.forward() != 0 -> List.of(MOVE);
      case ItemCommand.Use(int object) -> followedByUsing(object, world);
      case ItemCommand.Activate(int object) -> followedByActivating(object, world);
      case ItemCommand.PickUp _, ItemBatchCommand.TakeAll _
          when world.dealings().container() != 0 ->
          List.of(TAKE);
      case ItemCommand.Wield _ -> List.of(WIELD);
      case CombatCommand.Attack _ -> List.of(FIGHT, ATTACK);
      case CombatCommand.CastSpell _ -> List.of(MAGIC, CAST);
      case InteractionCommand.Buy _, InteractionCommand.BuyBasket _ -> List.of(SHOP);
      default -> List.of();
    };
  }

  private static List<Hint> followedByUsing(int object, World world) {
    return switch (kindOf(object, world)) {
      case NPC -> List.of(TALK);
      case CORPSE -> List.of(LOOT);
      case null, default -> List.of();
    };
  }

  private static List<Hint> followedByActivating(int object, World world) {
    WeenieDescription it = world.possessions().describe(object);
    if (it == null || !InventoryQueries.isPortable(it) || ObjectKind.of(it) != ObjectKind.ITEM) {
      return followedByUsing(object, world);
    }
    if (!world.possessions().carries(object)) {
      return world.dealings().container() != 0 ? List.of(TAKE) : List.of();
    }
    boolean isWeapon = (Objects.requireNonNullElse(it.validSlots(), 0) & WEAPON_SLOTS) != 0;
    return isWeapon ? List.of(WIELD) : List.of();
  }

  private static @Nullable ObjectKind kindOf(int object, World world) {
    WeenieDescription it = world.possessions().describe(object);
    return it == null ? null : ObjectKind.of(it);
  }

  private static boolean isNear(ObjectKind kind, World world) {
    return isNear(kind, world, NEAR_METRES);
  }

  private static boolean isNear(ObjectKind kind, World world, float metres) {
    CellTransformView here = world.positions().spotOf(world.player());
    for (int i = 0; here != null && i < world.objects().presentCount(); i++) {
      int id = world.objects().presentAt(i).id();
      CellTransformView there = world.positions().spotOf(id);
      if (there != null && kindOf(id, world) == kind && here.distance(there) <= metres) {
        return true;
      }
    }
    return false;
  }
}
