package acrecall.export;

import static acrecall.export.RowWriter.id;

import acrecall.export.ObjectIndex.Identity;
import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of {@code loot}: what was found in corpses and chests, each item once. */
final class LootRows {
  private record ItemInContainer(int item, int container) {}

  private final RowWriter rows;
  private final ObjectIndex objects;
  private final Set<Integer> onGround = new HashSet<>();
  private final Set<Integer> opened = new HashSet<>();

  /** Listed before, or put there by the player. */
  private final Set<ItemInContainer> known = new HashSet<>();

  /** A server lists a container's items before it describes them. */
  private final Map<Integer, Integer> containerByUndescribedItem = new HashMap<>();

  LootRows(RowWriter rows, ObjectIndex objects) {
    this.rows = rows;
    this.objects = objects;
  }

  void onMessage(Message message) {
    switch (message) {
      case ObjectDescription described -> {
        if (described.physics().position() != null
            && (described.game().objectFlags() & ObjectFlag.PLAYER) == 0) {
          onGround.add(described.object());
        } else {
          onGround.remove(described.object());
        }
        Integer container = containerByUndescribedItem.remove(described.object());
        if (container != null) {
          add(container, described.object(), described.game());
        }
      }
      case ItemContained moved -> {
        onGround.remove(moved.item());
        known.add(new ItemInContainer(moved.item(), moved.container()));
      }
      case ContainerContents contents when onGround.contains(contents.container()) ->
          onContents(contents);
      default -> {}
    }
  }

  private void onContents(ContainerContents contents) {
    int container = contents.container();
    if (opened.add(container) && contents.items().isEmpty()) {
      add(container, 0, null);
    }
    for (ContainedItem listed : contents.items()) {
      if (known.add(new ItemInContainer(listed.item(), container))) {
        WeenieDescription item = objects.description(listed.item());
        if (item != null && Objects.equals(item.container(), container)) {
          add(container, listed.item(), item);
        } else {
          containerByUndescribedItem.put(listed.item(), container);
        }
      }
    }
  }

  private void add(int container, int itemId, @Nullable WeenieDescription item) {
    WeenieDescription holder = Objects.requireNonNull(objects.description(container));
    Identity creature =
        (holder.objectFlags() & ObjectFlag.CORPSE) == 0
            ? Identity.UNKNOWN
            : objects.byName(holder.name().replaceFirst("^(Corpse|Treasure) of ", ""), 0);
    rows.add(
        ExportSchema.LOOT,
        id(container),
        holder.name(),
        holder.classId(),
        creature.name(),
        creature.weenieClass(),
        id(itemId),
        item == null ? null : item.name(),
        item == null ? null : item.classId(),
        item == null ? null : Objects.requireNonNullElse(item.stackSize(), 1),
        item == null ? null : item.value());
  }
}
