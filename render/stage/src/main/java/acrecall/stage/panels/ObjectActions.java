package acrecall.stage.panels;

import acrecall.protocol.objects.Usability;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.InventoryQueries;
import acrecall.sim.SalvageQueries;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.ObjectNames;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.Icon;
import acrecall.stage.widget.ListItem;
import java.util.List;
import java.util.Objects;

/** What the mouse does to an object, the same in every panel and in the world. */
public final class ObjectActions {

  private ObjectActions() {}

  /** Selects an object, or uses the waiting item on it. */
  public static void click(int id, PanelContext ui) {
    int used = ui.state().itemToUse;
    ui.state().itemToUse = 0;
    if (used != 0 && id != 0) {
      ui.sendCommand(new ItemCommand.UseOn(used, id));
    } else if (id != ui.selected()) {
      ui.sendCommand(new ItemCommand.Select(id));
    }
  }

  /** A double click. What is used on something else then waits for a click on that. */
  public static void use(int id, PanelContext ui) {
    WeenieDescription it = ui.objects().describe(id);
    if (new SalvageQueries(ui.world()).isTool(id)) {
      ui.panel(SalvagePanel.class).open(id, ui);
    } else if (it != null
        && ui.world().possessions().carries(id)
        && Objects.requireNonNullElse(it.validSlots(), 0) == 0
        && (Objects.requireNonNullElse(it.usability(), 0) & ~Usability.TARGET_NO) >>> 16 != 0) {
      ui.state().itemToUse = id;
    } else if (ui.objects().isOtherPlayer(id)) {
      ui.sendCommand(new InteractionCommand.OpenTrade(id));
    } else if (it != null && !putInOpenPack(id, ui)) {
      ui.sendCommand(new ItemCommand.Activate(id));
    }
  }

  /** A right click. Selecting comes last, or an open examine panel would ask a second time. */
  public static void examine(int id, PanelContext ui) {
    ui.sendCommand(new ItemCommand.Examine(id));
    if (id != ui.selected()) {
      ui.sendCommand(new ItemCommand.Select(id));
    }
  }

  /** Gives an item, or with that option offers it in a trade. False if the target takes none. */
  static boolean give(int item, int target, PanelContext ui) {
    if (target == ui.world().player() || !ui.objects().isCreature(target)) {
      return false;
    }
    if (ui.objects().isOtherPlayer(target)
        && ui.world().character().has(OptionId.DRAG_ITEM_TO_PLAYER_OPENS_TRADE)) {
      ui.panel(TradePanel.class).offerTo(target, item, ui);
    } else {
      ui.sendCommand(new ItemCommand.Give(target, item, amountOf(item, ui)));
    }
    return true;
  }

  static void pickUp(int id, PanelContext ui) {
    if (!putInOpenPack(id, ui)) {
      ui.sendCommand(new ItemCommand.PickUp(id));
    }
  }

  /** Picks an item up into the side pack that is open, if that is where it should go. */
  private static boolean putInOpenPack(int id, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    WeenieDescription it = own.describe(id);
    int pack = ui.panel(InventoryPanel.class).openPack;
    boolean goesThere =
        !ui.world().character().has(OptionId.USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS)
            && own.packs().contains(pack)
            && it != null
            && InventoryQueries.isPortable(it)
            && !own.carries(id)
            && own.stackWithRoomFor(id) == 0
            && own.hasRoomIn(pack, it);
    if (goesThere) {
      ui.sendCommand(new ItemCommand.Put(id, pack, 0, 0));
    }
    return goesThere;
  }

  /** An object's icon, which can be selected, used, examined and dragged. */
  static ListItem icon(int id, PanelContext ui) {
    WeenieDescription it = ui.objects().describe(id);
    if (it == null) {
      return new ListItem("?");
    }
    int amount = Objects.requireNonNullElse(it.stackSize(), 1);
    String name = ObjectNames.fullName(it);
    Icon icon = Icons.ofItem(it, ui.host().content());
    ListItem item =
        new ListItem(name)
            .icon(icon)
            .highlighted(id == ui.selected())
            .value(amount <= 1 ? "" : amount < 1000 ? amount : amount / 1000 + "k")
            .tip(
                amount <= 1
                    ? name
                    : PanelWidgets.count(amount) + " " + ObjectNames.fullPluralName(it))
            .draggable(new DragPayload(false, id, -1, icon.withoutBacking()))
            .click(() -> click(id, ui))
            .doubleClick(() -> use(id, ui))
            .rightClick(() -> examine(id, ui));
    item.progress = it.cooldownId() == null ? -1 : CooldownsPanel.shareLeft(it, ui);
    return item;
  }

  static List<ListItem> icons(List<Integer> ids, PanelContext ui) {
    return ids.stream().map(id -> icon(id, ui)).toList();
  }

  /**
   * An item was dropped on a place in a container: onto its own kind of stack, or before whatever
   * is there.
   */
  static void dropInContainer(DragPayload payload, int container, int place, PanelContext ui) {
    if (payload.spell() || payload.slot() >= 0) {
      return;
    }
    InventoryQueries own = ui.world().possessions();
    List<Integer> items = own.itemsIn(container);
    int there = place < items.size() ? items.get(place) : 0;
    if (there == payload.id()) {
      return;
    }
    WeenieDescription stack = ui.objects().describe(there);
    int amount = amountOf(payload.id(), ui);
    if (stack != null
        && own.roomOn(there) > 0
        && ui.objects().is(payload.id(), item -> item.classId() == stack.classId())) {
      ui.sendCommand(new ItemCommand.Merge(payload.id(), there, amount));
    } else {
      ui.sendCommand(
          new ItemCommand.Put(payload.id(), container, Math.min(place, items.size()), amount));
    }
  }

  /** How much of a stack the toolbar says to move; 0 for all of it. */
  static int amountOf(int item, PanelContext ui) {
    int amount = item == ui.selected() ? ui.panel(Toolbar.class).amount.number() : 0;
    return amount < ui.world().possessions().amountOf(item) ? amount : 0;
  }
}
