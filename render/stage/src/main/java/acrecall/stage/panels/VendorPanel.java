package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.sim.dealings.Vendor;
import acrecall.sim.event.DealCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import java.util.List;
import java.util.Objects;

/** A vendor's wares, and a basket of things to sell. */
final class VendorPanel implements Panel {
  private static final String AMOUNT = "vendor.amount";
  private static final String CHOSEN = "vendor.chosen";
  private static final String BASKET = "vendor.forSale";

  @Override
  public String name() {
    return "vendor";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().vendor() != null;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Vendor vendor = requireNonNull(ui.world().dealings().vendor());
    int amount = Math.max(1, Stagehand.whole(ui.notes().text(AMOUNT)));
    long purse = vendor.currency() == 0 ? ui.world().possessions().coins() : vendor.currencyHeld();
    sheet.at("title").text(ui.nameOf(vendor.id()));
    sheet
        .at("wares")
        .rows(
            vendor.wares().stream()
                .map(
                    ware ->
                        ui.tile(ware.id())
                            .carries(null)
                            .tip("")
                            .lit(ware.id() == ui.notes().number(CHOSEN))
                            .click(
                                () -> {
                                  ui.notes().set(CHOSEN, ware.id());
                                  ui.touch(ware.id());
                                })
                            .value(Stagehand.count(vendor.asks(ware, 1)))
                            .colour(vendor.asks(ware, 1) > purse ? Inks.DIM : 0)
                            .doubleClick(() -> buy(ware, amount, ui)))
                .toList());
    Vendor.Ware chosen = vendor.ware(ui.notes().number(CHOSEN));
    Runnable buyChosen =
        () -> {
          if (chosen != null) {
            buy(chosen, amount, ui);
          }
        };
    sheet.at("amount").text("1").tip("How many to buy").field(5, buyChosen).digitsOnly();
    sheet
        .at("buy")
        .enabled(chosen != null && vendor.asks(chosen, amount) <= purse)
        .text(
            chosen == null
                ? "Choose a ware"
                : "Buy " + amount + " for " + Stagehand.count(vendor.asks(chosen, amount)))
        .click(buyChosen);
    sheet
        .at("purse")
        .text(
            "You have "
                + Stagehand.count(purse)
                + " "
                + (vendor.currency() == 0 ? "pyreals" : vendor.currencyName())
                + ".");

    Basket basket = new Basket(BASKET, ui);
    basket.show(sheet.at("basket"), vendor::buys);
    List<Integer> items = basket.items();
    long worth =
        items.stream().map(ui::describe).filter(Objects::nonNull).mapToLong(vendor::pays).sum();
    sheet
        .at("sell")
        .enabled(!items.isEmpty())
        .text(
            items.isEmpty()
                ? "Drag here what you would sell"
                : "Sell for " + Stagehand.count(worth))
        .click(() -> ui.give(new DealCommand.Sell(items)));
    sheet.at("clear").enabled(!items.isEmpty()).click(basket::empty);
  }

  @Override
  public boolean close(Stagehand ui) {
    new Basket(BASKET, ui).empty();
    ui.give(new DealCommand.LeaveVendor());
    return true;
  }

  private static void buy(Vendor.Ware ware, int amount, Stagehand ui) {
    ui.give(new DealCommand.Buy(List.of(new DealCommand.Lot(ware.id(), amount))));
  }
}
