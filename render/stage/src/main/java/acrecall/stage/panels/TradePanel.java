package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.sim.dealings.Trade;
import acrecall.sim.event.DealCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;

/** A trade with another player. */
final class TradePanel implements Panel {
  @Override
  public String name() {
    return "trade";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().trade() != null;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Trade trade = requireNonNull(ui.world().dealings().trade());
    boolean open = trade.partner() != 0;
    sheet.at("theirName").text(ui.nameOf(trade.partner()));
    sheet.at("ourName").text("You");
    sheet
        .at("theirs")
        .grid(
            trade.asked().stream()
                .map(
                    id ->
                        ui.tile(id)
                            .carries(null)
                            .doubleClick(() -> ui.give(new ItemCommand.Examine(id))))
                .toList());
    sheet
        .at("ours")
        .grid(ui.tiles(trade.offered()))
        .drop(
            (cargo, _) -> {
              if (!cargo.spell()) {
                ui.give(new DealCommand.Offer(cargo.id()));
              }
            });
    sheet
        .at("state")
        .text(
            !open
                ? "The trade is over."
                : trade.partnerAccepted()
                    ? ui.nameOf(trade.partner()) + " has accepted."
                    : "Drag what you offer to the right.");
    sheet
        .at("accept")
        .enabled(open)
        .lit(trade.accepted())
        .text(trade.accepted() ? "Take back" : "Accept")
        .click(() -> ui.give(new DealCommand.AcceptTrade(!trade.accepted())));
    sheet.at("reset").enabled(open).click(() -> ui.give(new DealCommand.ResetTrade()));
  }

  @Override
  public boolean close(Stagehand ui) {
    ui.give(new DealCommand.CloseTrade());
    return true;
  }
}
