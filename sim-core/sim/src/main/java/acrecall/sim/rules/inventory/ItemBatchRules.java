package acrecall.sim.rules.inventory;

import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.sim.InventoryQueries;
import acrecall.sim.activity.ItemBatch;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes all from a container, and sorts a pack. ACE moves one item at a time. */
public final class ItemBatchRules extends Rules {
  /** ACE refuses an item that would take the load past this many times the capacity. */
  private static final int MAX_BURDEN = 3;

  private final ItemRules items;

  public ItemBatchRules(RuleContext context, ItemRules items) {
    super(context);
    this.items = items;
  }

  public @Nullable String execute(ItemBatchCommand command) {
    if (world.activity().batch() != null) {
      return ErrorText.of(WeenieError.YOURE_TOO_BUSY);
    }
    return switch (command) {
      case ItemBatchCommand.TakeAll _ -> takeAll(world.dealings().container());
      case ItemBatchCommand.SortPack(int pack) ->
          own().packs().contains(pack)
              ? begin(ItemBatch.Goal.SORT, pack, sorted(own().itemsIn(pack)))
              : "That is not one of your packs.";
    };
  }

  /** Asks for the next item, once the player is free. */
  public void tick() {
    ItemBatch batch = world.activity().batch();
    if (batch == null) {
      return;
    }
    if (world.clock().tick() >= batch.deadline() || !world.canSend()) {
      stop(batch, NO_ANSWER);
    } else if (!world.activity().isBusy()) {
      String refusal = batch.goal() == ItemBatch.Goal.SORT ? sortNext(batch) : takeNext(batch);
      if (refusal != null) {
        stop(batch, refusal);
      }
    }
  }

  /** ACE cancels a pick-up when the player moves away. */
  public void onMoveFailed(ItemMoveFailed failed) {
    ItemBatch batch = world.activity().batch();
    if (batch != null && failed.error() == WeenieError.ACTION_CANCELLED) {
      stop(batch, "You were interrupted.");
    }
  }

  private InventoryQueries own() {
    return world.possessions();
  }

  private @Nullable String takeAll(int container) {
    if (container == 0) {
      return "No chest or corpse is open.";
    }
    List<Integer> contents = contentsOf(container);
    return contents.isEmpty()
        ? own().nameOf(container) + " is empty."
        : begin(ItemBatch.Goal.TAKE_ALL, container, contents);
  }

  private List<Integer> contentsOf(int container) {
    return Stream.concat(own().itemsIn(container).stream(), own().packsIn(container).stream())
        .toList();
  }

  private List<Integer> sorted(List<Integer> ids) {
    return ids.stream()
        .sorted(
            Comparator.comparingInt(this::typeOrder)
                .thenComparing(own()::nameOf, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  private int typeOrder(int item) {
    WeenieDescription it = own().describe(item);
    return Integer.numberOfTrailingZeros(it == null ? 0 : it.type());
  }

  private @Nullable String begin(ItemBatch.Goal goal, int container, List<Integer> ids) {
    return locally(
        () -> world.activity().setBatch(new ItemBatch(goal, container, ids, 0, deadline())));
  }

  private void stop(ItemBatch batch, String why) {
    world.activity().setBatch(null);
    if (world.canSend()) {
      refuse(
          (batch.goal() == ItemBatch.Goal.SORT ? "Stopped sorting. " : "Stopped taking items. ")
              + why);
    }
  }

  /** An item that the server refuses, as it does a second quest item, is left behind. */
  private @Nullable String takeNext(ItemBatch batch) {
    int container = batch.container();
    List<Integer> contents = contentsOf(container);
    if (batch.done() == batch.items().size()) {
      world.activity().setBatch(null);
      List<String> left =
          batch.items().stream().filter(contents::contains).map(own()::nameOf).toList();
      if (!left.isEmpty()) {
        refuse(MessageText.list("Could not be taken", left));
      }
      return null;
    }
    if (world.dealings().container() != container) {
      return "The container is no longer open.";
    }
    int item = batch.items().get(batch.done());
    WeenieDescription it = own().describe(item);
    if (it == null && contents.contains(item)) {
      // The list of contents comes before their descriptions.
      return null;
    }
    world.activity().setBatch(batch.advancedTo(batch.done() + 1, deadline()));
    if (it == null || !contents.contains(item) || !InventoryQueries.isPortable(it)) {
      return null;
    }
    return isTooHeavy(it)
        ? "You are too burdened to carry " + ObjectNames.fullName(it) + "."
        : items.execute(new ItemCommand.PickUp(item));
  }

  private boolean isTooHeavy(WeenieDescription item) {
    Integer load = world.character().properties().intValue(IntProperty.ENCUMBRANCE_VAL);
    return load != null
        && (long) load + Objects.requireNonNullElse(item.burden(), 0)
            > (long) MAX_BURDEN * world.character().effectiveStats().capacity();
  }

  /** Puts the first item that is out of order in its place. Those before it are not moved. */
  private @Nullable String sortNext(ItemBatch batch) {
    List<Integer> now = own().itemsIn(batch.container());
    List<Integer> wanted = batch.items();
    if (now.size() != wanted.size() || !Set.copyOf(now).containsAll(wanted)) {
      return "The pack's contents have changed.";
    }
    int place = Arrays.mismatch(now.toArray(), wanted.toArray());
    if (place < 0) {
      return locally(() -> world.activity().setBatch(null));
    }
    if (place < batch.done()) {
      return own().nameOf(wanted.get(place)) + " is not where it was put.";
    }
    world.activity().setBatch(batch.advancedTo(place + 1, deadline()));
    return items.execute(new ItemCommand.Put(wanted.get(place), batch.container(), place, 0));
  }
}
