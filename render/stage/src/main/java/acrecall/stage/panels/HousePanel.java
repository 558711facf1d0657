package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;
import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;

/** The housing panel: a dwelling's price or rent, and the items offered as payment. */
@State
final class HousePanel extends UiPanel {
  final TradeOfferItems offered = new TradeOfferItems();

  HousePanel() {
    super("house");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().dealings().houseOffer() != null;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    OpenInteractions.HouseOffer offer = requireNonNull(ui.world().dealings().houseOffer());
    boolean forSale = offer.owner() == 0;
    List<ListItem> terms = new ArrayList<>();
    String status =
        forSale
            ? "For sale, from level " + Math.max(1, offer.minLevel())
            : "Owned by " + offer.ownerName();
    terms.add(new ListItem(status).colour(UiColours.GOLD));
    for (HousePayment due : forSale ? offer.price() : List.<HousePayment>of()) {
      terms.add(new ListItem("Price: " + due.pluralName()).value(count(due.needed())));
    }
    if (offer.rentFree()) {
      terms.add(DwellingPanel.rentFreeRow());
    }
    for (HousePayment due : offer.rentFree() ? List.<HousePayment>of() : offer.rent()) {
      String paid = count(due.paid()) + " of " + count(due.needed());
      terms.add(new ListItem("Rent: " + due.pluralName()).value(paid));
    }
    widgets.text("title", MessageText.of(HouseTypeNames.NAMES, offer.type()));
    widgets.at("terms").wrapped(terms);

    offered.show(widgets.at("payment"), _ -> true, ui);
    List<Integer> items = offered.items(ui);
    widgets
        .button("pay", !items.isEmpty(), new InteractionCommand.PayForHouse(items))
        .text(items.isEmpty() ? "Drag the payment here" : forSale ? "Buy" : "Pay the rent");
  }

  @Override
  public boolean close(PanelContext ui) {
    offered.clear();
    ui.sendCommand(new InteractionCommand.CloseHouseOffer());
    return true;
  }
}
