package acrecall.sim;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.inventory.MaterialTypeNames;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.objects.ObjectNames;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which of the player's items can salvage, and which can be salvaged. */
public record SalvageQueries(World world) {
  public static final int MAX_ITEMS = 256;
  private static final int FULL_BAG_UNITS = 100;

  /** These name groups of materials, and have no bag of salvage. */
  private static final List<Integer> CATEGORIES =
      List.of(
          MaterialType.CLOTH,
          MaterialType.GEM,
          MaterialType.METAL,
          MaterialType.STONE,
          MaterialType.WOOD);

  /** Whether it is an Ust that the player carries. */
  public boolean isTool(int item) {
    WeenieDescription it = world.possessions().describe(item);
    return it != null
        && (it.type() & ItemType.TINKERING_TOOL) != 0
        && world.possessions().carries(item);
  }

  /** 0 if the player has none. */
  public int firstTool() {
    return world.possessions().packed().stream().filter(this::isTool).findFirst().orElse(0);
  }

  /** Why an item cannot be salvaged with those already chosen, or null if it can. */
  public @Nullable String refusal(int item, List<Integer> chosen) {
    InventoryQueries own = world.possessions();
    WeenieDescription it = own.describe(item);
    if (it == null || !own.carries(item)) {
      return "You are not carrying that.";
    }
    int material = materialOf(item);
    if (material == 0 || !MaterialTypeNames.NAMES.has(material) || CATEGORIES.contains(material)) {
      return ObjectNames.fullName(it) + " has no material to salvage.";
    }
    if (own.slotOf(item) != 0) {
      return "Take off " + ObjectNames.fullName(it) + " first.";
    }
    if ((it.objectFlags() & ObjectFlag.RETAINED) != 0) {
      return ObjectNames.fullName(it) + " is retained, and cannot be salvaged.";
    }
    if (Objects.requireNonNullElse(it.structure(), 0) >= FULL_BAG_UNITS) {
      return ObjectNames.fullName(it) + " is full.";
    }
    return chosen.isEmpty()
            || materialOf(chosen.getFirst()) == material
            || world.character().has(OptionId.SALVAGE_MULTIPLE_MATERIALS_AT_ONCE)
        ? null
        : ObjectNames.fullName(it)
            + " is of another material. An option lets you salvage several at once.";
  }

  private int materialOf(int item) {
    WeenieDescription it = world.possessions().describe(item);
    return it == null ? 0 : Objects.requireNonNullElse(it.material(), 0);
  }
}
