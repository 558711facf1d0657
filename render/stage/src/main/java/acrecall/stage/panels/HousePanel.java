package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.housing.HouseTypeNames;
import acrecall.sim.chat.Wording;
import acrecall.sim.dealings.Dealings;
import acrecall.sim.event.DealCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.ArrayList;
import java.util.List;

/** A dwelling's price or rent, and a basket to pay it from. */
final class HousePanel implements Panel {
  private static final String BASKET = "house.basket";

  @Override
  public String name() {
    return "house";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().houseOffer() != null;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Dealings.HouseOffer offer = requireNonNull(ui.world().dealings().houseOffer());
    boolean forSale = offer.owner() == 0;
    List<Tile> terms =
        new ArrayList<>(
            List.of(
                new Tile(
                        forSale
                            ? "For sale, from level " + Math.max(1, offer.minLevel())
                            : "Owned by " + offer.ownerName())
                    .colour(Inks.GOLD)));
    if (forSale) {
      offer
          .price()
          .forEach(
              due ->
                  terms.add(
                      new Tile("Price: " + due.pluralName()).value(Stagehand.count(due.needed()))));
    }
    offer
        .rent()
        .forEach(
            due ->
                terms.add(
                    new Tile("Rent: " + due.pluralName())
                        .value(
                            Stagehand.count(due.paid()) + " of " + Stagehand.count(due.needed()))));
    sheet.at("title").text(Wording.of(HouseTypeNames.NAMES, offer.type()));
    sheet.at("terms").prose(terms);
    Basket basket = new Basket(BASKET, ui);
    basket.show(sheet.at("payment"), _ -> true);
    sheet
        .at("pay")
        .enabled(!basket.items().isEmpty())
        .text(basket.items().isEmpty() ? "Drag the payment here" : forSale ? "Buy" : "Pay the rent")
        .click(() -> ui.give(new DealCommand.PayForHouse(basket.items())));
  }

  @Override
  public boolean close(Stagehand ui) {
    new Basket(BASKET, ui).empty();
    ui.give(new DealCommand.CloseHouseOffer());
    return true;
  }
}
