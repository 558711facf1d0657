package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.content.layout.LayoutConstants;
import acrecall.protocol.inventory.ItemType;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.properties.EffectiveStats;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;

/**
 * The inventory panel: the paper doll with its slots, the packs and the contents of the open one.
 */
@State
final class InventoryPanel extends SharedSlotPanel {
  /** Retail's picture of the main pack. */
  private static final int PACK_ICON = 0x0600127E;

  final PaperDoll doll = new PaperDoll();
  final TextField search = textField("search");
  int openPack;

  InventoryPanel() {
    super("inventory");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    int player = ui.world().player();
    int pack = own.packs().contains(openPack) ? openPack : player;
    widgets.text("caption", ui.objects().nameOf(player) + ", " + count(own.coins()) + " pyreals");
    doll.present(widgets, ui);

    EffectiveStats effectiveStats = ui.world().character().effectiveStats();
    widgets.at("burdenCaption").defaultCaption("Burden");
    widgets.text("burdenText", PanelWidgets.burdenPercent(effectiveStats.burden()));
    widgets
        .at("burden")
        .fraction(effectiveStats.burden() / 2)
        .tip("You can carry " + count(effectiveStats.capacity()) + " before it slows you.");

    presentContents(widgets, pack, ui);
    presentPacks(widgets, pack, ui);
  }

  /**
   * While there is something to search for, the matches of every pack take the open one's place.
   */
  private void presentContents(WidgetTree widgets, int pack, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    widgets.field(search, 40, () -> {}).text("Search").tip("Search every pack");
    widgets
        .button("sort", own.itemsIn(pack).size() > 1, new ItemBatchCommand.SortPack(pack))
        .tip("Sort the open pack by type and name");
    if (search.text().isBlank()) {
      widgets.text("contentsCaption", describePack(pack, ui));
      widgets
          .at("contents")
          .grid(ObjectActions.icons(own.itemsIn(pack), ui))
          .drop((payload, place) -> ObjectActions.dropInContainer(payload, pack, place, ui));
      return;
    }
    List<ListItem> found = new ArrayList<>();
    for (int each : own.packs()) {
      for (int item : own.itemsIn(each)) {
        if (PanelWidgets.matches(search, own.nameOf(item))) {
          ListItem icon = ObjectActions.icon(item, ui);
          found.add(icon.tip(icon.tip + " (" + packName(each, ui) + ")"));
        }
      }
    }
    widgets.text("contentsCaption", found.size() + " found");
    widgets.at("contents").grid(found);
  }

  private static String packName(int pack, PanelContext ui) {
    return pack == ui.world().player() ? "Main pack" : ui.objects().nameOf(pack);
  }

  private static String describePack(int pack, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    return packName(pack, ui) + " " + own.itemsIn(pack).size() + "/" + own.capacityOf(pack);
  }

  /** A focus takes a pack's slot, but holds nothing. */
  private static ListItem withFullness(ListItem icon, int pack, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    if (own.capacityOf(pack) > 0) {
      icon.tip(describePack(pack, ui)).fullness =
          (float) own.itemsIn(pack).size() / own.capacityOf(pack);
    }
    return icon;
  }

  private void open(int pack) {
    openPack = pack;
    search.set("");
  }

  private void presentPacks(WidgetTree widgets, int pack, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    int player = ui.world().player();
    ListItem main =
        withFullness(new ListItem("All"), player, ui)
            .highlighted(pack == player)
            .click(() -> open(0));
    boolean pictured = widgets.at("mainPack").node.word(0, LayoutConstants.FILL_COLOUR) == 0;
    widgets
        .at("mainPack")
        .grid(
            List.of(
                pictured
                    ? main.icon(
                        Icons.ofItem(
                            ItemType.CONTAINER, null, PACK_ICON, null, null, ui.host().content()))
                    : main))
        .drop((payload, _) -> ObjectActions.dropInContainer(payload, player, 0, ui));
    List<Integer> packs = own.packsIn(player);
    widgets
        .grid(
            "packs",
            packs,
            id ->
                withFullness(ObjectActions.icon(id, ui), id, ui)
                    .highlighted(id == pack)
                    .click(
                        () -> {
                          open(id);
                          ObjectActions.click(id, ui);
                        }))
        .drop(
            (payload, place) -> {
              if (!payload.spell() && ui.objects().is(payload.id(), Inventory::takesPackSlot)) {
                ui.sendCommand(
                    new ItemCommand.Put(payload.id(), player, Math.min(place, packs.size()), 0));
              } else if (place < packs.size()) {
                ObjectActions.dropInContainer(payload, packs.get(place), 0, ui);
              }
            });
  }

  /** Gives or offers an item to a creature, puts it into the open container, or drops it. */
  @Override
  public void onDropInWorld(DragPayload payload, PanelContext ui) {
    if (payload.spell() || payload.slot() >= 0) {
      return;
    }
    int target = ui.host().objectAtPointer();
    if (ObjectActions.give(payload.id(), target, ui)) {
      return;
    }
    int amount = ObjectActions.amountOf(payload.id(), ui);
    ui.sendCommand(
        target != 0 && target == ui.world().dealings().container()
            ? new ItemCommand.Put(payload.id(), target, 0, amount)
            : new ItemCommand.Drop(payload.id(), amount));
  }
}
