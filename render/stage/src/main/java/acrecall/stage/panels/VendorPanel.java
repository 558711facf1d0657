package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;
import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Objects;

/** The vendor panel: the vendor's stock, and the items offered for sale. */
@State
final class VendorPanel extends UiPanel {
  final TextField quantity = textField("amount");
  final TradeOfferItems offered = new TradeOfferItems();
  int chosenWare;

  /** Which page shows, in a layout that has the stock and the selling on two. */
  boolean selling;

  VendorPanel() {
    super("vendor");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().dealings().vendor() != null;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Vendor vendor = requireNonNull(ui.world().dealings().vendor());
    int amount = Math.max(1, quantity.number());
    long purse = vendor.currency() == 0 ? ui.world().possessions().coins() : vendor.currencyHeld();
    widgets.text("title", ui.objects().nameOf(vendor.id()));
    widgets.at("stockTab").highlighted(!selling).click(() -> selling = false);
    widgets.at("sellingTab").highlighted(selling).click(() -> selling = true);
    widgets.at("stockPage").shown(!selling);
    widgets.at("sellingPage").shown(selling);
    List<ListItem> wares =
        vendor.wares().stream()
            .map(
                ware ->
                    ObjectActions.icon(ware.id(), ui)
                        .draggable(null)
                        .tip("")
                        .highlighted(ware.id() == chosenWare)
                        .click(
                            () -> {
                              chosenWare = ware.id();
                              ObjectActions.click(ware.id(), ui);
                            })
                        .value(count(vendor.asks(ware, 1)))
                        .colour(vendor.asks(ware, 1) > purse ? UiColours.DIM : 0)
                        .doubleClick(buying(ware.id(), amount, ui)))
            .toList();
    if (widgets.has("stockPage")) {
      // Retail's list is one row of icons.
      wares.forEach(ware -> ware.tip(ware.text + ", " + ware.value).value(""));
      widgets.at("wares").grid(wares);
    } else {
      widgets.at("wares").rows(wares);
    }
    Vendor.Ware chosen = vendor.ware(chosenWare);
    Runnable buyChosen = chosen == null ? () -> {} : buying(chosen.id(), amount, ui);
    widgets.field(quantity, 5, buyChosen).text("1").tip("How many to buy").digitsOnly();
    long price = chosen == null ? 0 : vendor.asks(chosen, amount);
    widgets
        .button("buy", chosen != null && price <= purse, buyChosen)
        .text(chosen == null ? "Choose a ware" : "Buy " + amount + " for " + count(price));
    widgets.text("wareName", ui.objects().nameOf(chosen == null ? 0 : chosen.id()));
    widgets.text("cost", widgets.at("buy").text);
    String currency = vendor.currency() == 0 ? "pyreals" : vendor.currencyName();
    widgets.text("purse", "You have " + count(purse) + " " + currency + ".");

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
  }

  @Override
  public boolean close(PanelContext ui) {
    selling = false;
    offered.clear();
    ui.sendCommand(new InteractionCommand.LeaveVendor());
    return true;
  }

  private static Runnable buying(int ware, int amount, PanelContext ui) {
    return ui.sending(
        new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(ware, amount))));
  }
}
