package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;
import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.interaction.VendorBasket;
import acrecall.sim.objects.ObjectNames;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The vendor panel: the vendor's stock, the basket of wares to buy, and the items offered for sale.
 */
@State
final class VendorPanel extends UiPanel {
  /** Retail's layout shows one of these at a time, and the built-in one all. */
  enum Page {
    STOCK,
    BUYING,
    SELLING
  }

  final TextField quantity = textField("amount");
  final TextField search = textField("search");
  final TradeOfferItems offered = new TradeOfferItems();
  Page page = Page.STOCK;
  VendorCategory category = VendorCategory.ALL;
  int chosenWare;

  /** The vendor that the other fields are about, or 0. */
  int vendorId;

  /** How many items the basket holds, or will once this panel's own command has been executed. */
  long basketSize;

  VendorPanel() {
    super("vendor");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().dealings().vendor() != null;
  }

  /** Starts afresh with each vendor. As in retail, restocking turns to the basket's page. */
  @Override
  public void onEvent(PanelContext ui) {
    Vendor vendor = ui.world().dealings().vendor();
    int id = vendor == null ? 0 : vendor.id();
    if (id != vendorId) {
      vendorId = id;
      page = Page.STOCK;
      category = VendorCategory.ALL;
      search.set("");
      offered.clear();
    }
    offered.forgetUncarried(ui);
    long size = ui.world().dealings().basket().size();
    if (size > basketSize) {
      page = Page.BUYING;
    }
    basketSize = size;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Vendor vendor = requireNonNull(ui.world().dealings().vendor());
    widgets.text("title", ui.objects().nameOf(vendor.id()));
    presentTab(widgets, "stock", Page.STOCK);
    presentTab(widgets, "buying", Page.BUYING);
    presentTab(widgets, "selling", Page.SELLING);
    widgets.text(
        "purse",
        "You have "
            + count(ui.world().possessions().fundsFor(vendor))
            + " "
            + vendor.moneyName()
            + ".");
    presentStock(widgets, vendor, ui);
    presentChosenWare(widgets, vendor, ui);
    presentBasket(widgets, vendor, ui);
    presentSale(widgets, vendor, ui);
  }

  @Override
  public boolean close(PanelContext ui) {
    ui.sendCommand(new InteractionCommand.LeaveVendor());
    return true;
  }

  private void presentTab(WidgetTree widgets, String name, Page shown) {
    widgets.at(name + "Tab").highlighted(page == shown).click(() -> page = shown);
    widgets.at(name + "Page").shown(page == shown);
  }

  private void presentStock(WidgetTree widgets, Vendor vendor, PanelContext ui) {
    List<VendorCategory> categories = VendorCategory.stockedBy(vendor);
    int index = Math.max(0, categories.indexOf(category));
    widgets
        .text("category", categories.get(index).title)
        .tip("Show the next category")
        .click(
            () -> {
              category = categories.get((index + 1) % categories.size());
              ui.resetScroll("vendor.wares");
            });
    widgets.field(search, 40, () -> {}).text("Search");
    // Retail's list is one row of icons.
    boolean icons = widgets.has("stockPage");
    int funds = ui.world().possessions().fundsFor(vendor);
    List<ListItem> wares = new ArrayList<>();
    for (Vendor.Ware ware : vendor.wares()) {
      if (categories.get(index).includes(ware)
          && PanelWidgets.matches(search, ObjectNames.fullName(ware.description()))) {
        ListItem item = icon(ware.id(), ui).doubleClick(buying(ware, ui));
        long price = vendor.asks(ware, 1);
        String terms = (ware.stock() < 0 ? "" : count(ware.stock()) + " left, ") + count(price);
        wares.add(
            icons
                ? item.tip(item.text + ", " + terms).value(ware.stock() < 0 ? "" : ware.stock())
                : item.tip("").value(terms).colour(price > funds ? UiColours.DIM : 0));
      }
    }
    if (icons) {
      widgets.at("wares").grid(wares);
    } else {
      widgets.at("wares").rows(wares);
    }
  }

  private void presentChosenWare(WidgetTree widgets, Vendor vendor, PanelContext ui) {
    Vendor.Ware chosen = vendor.ware(chosenWare);
    Runnable buy = chosen == null ? () -> {} : buying(chosen, ui);
    int amount = chosen == null ? 0 : amountOf(chosen);
    long price = chosen == null ? 0 : vendor.asks(chosen, amount);
    widgets.field(quantity, 5, buy).text("1").tip("How many to buy").digitsOnly();
    widgets
        .button("buy", chosen != null && price <= ui.world().possessions().fundsFor(vendor), buy)
        .text(chosen == null ? "Choose a ware" : "Buy " + amount + " for " + count(price));
    widgets.text("wareName", ui.objects().nameOf(chosen == null ? 0 : chosen.id()));
    widgets.text("cost", widgets.at("buy").text);
    widgets.button(
        "add",
        chosen != null,
        () -> {
          basketSize += amount;
          ui.sendCommand(
              new InteractionCommand.AddToBasket(
                  List.of(new InteractionCommand.Lot(chosenWare, amount))));
        });
  }

  /** A double click takes one of a ware out again. */
  private void presentBasket(WidgetTree widgets, Vendor vendor, PanelContext ui) {
    VendorBasket basket = ui.world().dealings().basket();
    boolean any = !basket.lots().isEmpty();
    widgets.grid(
        "order",
        basket.lots(),
        lot ->
            icon(lot.ware(), ui)
                .value(lot.amount())
                .tip(
                    ui.objects().nameOf(lot.ware())
                        + ": "
                        + count(lot.amount())
                        + " for "
                        + count(vendor.asks(List.of(lot))))
                .doubleClick(ui.sending(new InteractionCommand.RemoveFromBasket(lot.ware(), 1))));
    String total =
        any
            ? "Buy all " + count(basket.size()) + " for " + count(vendor.asks(basket.lots()))
            : "The basket is empty";
    widgets.text("total", total);
    widgets.button("buyAll", any, new InteractionCommand.BuyBasket(0)).text(total);
    widgets.button("clearOrder", any, new InteractionCommand.RemoveFromBasket(0, 0));
    boolean holdsChosen = basket.amountOf(chosenWare) > 0;
    widgets.button("buyItem", holdsChosen, new InteractionCommand.BuyBasket(chosenWare));
    widgets.button("remove", holdsChosen, new InteractionCommand.RemoveFromBasket(chosenWare, 0));
  }

  private void presentSale(WidgetTree widgets, Vendor vendor, PanelContext ui) {
    offered.show(widgets.at("basket"), vendor::buys, ui);
    List<Integer> items = offered.items(ui);
    long worth =
        items.stream()
            .map(ui.objects()::describe)
            .filter(Objects::nonNull)
            .mapToLong(vendor::pays)
            .sum();
    widgets
        .button("sell", !items.isEmpty(), new InteractionCommand.Sell(items))
        .text(items.isEmpty() ? "Drag here what you would sell" : "Sell for " + count(worth));
    widgets.text("worth", widgets.at("sell").text);
    widgets.button("clear", !items.isEmpty(), offered::clear);
    int selected = ui.selected();
    widgets.button(
        "sellItem", items.contains(selected), new InteractionCommand.Sell(List.of(selected)));
    widgets.button("withdraw", items.contains(selected), () -> offered.remove(selected));
  }

  private ListItem icon(int ware, PanelContext ui) {
    return ObjectActions.icon(ware, ui)
        .draggable(null)
        .highlighted(ware == chosenWare)
        .click(
            () -> {
              chosenWare = ware;
              ObjectActions.click(ware, ui);
            });
  }

  private int amountOf(Vendor.Ware ware) {
    return Math.max(1, ware.upToStock(quantity.number()));
  }

  private Runnable buying(Vendor.Ware ware, PanelContext ui) {
    return ui.sending(
        new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(ware.id(), amountOf(ware)))));
  }
}
