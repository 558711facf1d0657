package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.interaction.Trade;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;
import org.jspecify.annotations.Nullable;

/** The panel for a trade with another player. */
@State
final class TradePanel extends UiPanel {
  /** ACE gives up on the walk to a partner after 15 s. */
  private static final int OPENING_SECONDS = 20;

  /** An item to offer if a trade with the partner opens before the tick. */
  record PendingOffer(int partner, int item, long untilTick) {}

  @Nullable PendingOffer pending;

  TradePanel() {
    super("trade");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().dealings().trade() != null;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Trade trade = requireNonNull(ui.world().dealings().trade());
    boolean open = trade.partner() != 0;
    widgets.text("theirName", ui.objects().nameOf(trade.partner()));
    widgets.text("ourName", "You");
    widgets.grid(
        "theirs",
        trade.asked(),
        id ->
            ObjectActions.icon(id, ui)
                .draggable(null)
                .doubleClick(ui.sending(new ItemCommand.Examine(id))));
    widgets
        .at("ours")
        .grid(ObjectActions.icons(trade.offered(), ui))
        .dropItem(item -> ui.sendCommand(new InteractionCommand.Offer(item)));
    widgets.text(
        "state",
        !open
            ? "The trade is over."
            : trade.partnerAccepted()
                ? ui.objects().nameOf(trade.partner()) + " has accepted."
                : "Drag what you offer to the right.");
    widgets
        .button("accept", open, new InteractionCommand.AcceptTrade(!trade.accepted()))
        .highlighted(trade.accepted())
        .text(trade.accepted() ? "Take back" : "Accept");
    widgets.button("reset", open, new InteractionCommand.ResetTrade());
  }

  /** Offers an item to a player, and first asks for a trade with them if none is open. */
  void offerTo(int partner, int item, PanelContext ui) {
    pending = new PendingOffer(partner, item, ui.world().clock().after(OPENING_SECONDS));
    if (isTradingWith(partner, ui)) {
      onEvent(ui);
    } else {
      ui.sendCommand(new InteractionCommand.OpenTrade(partner));
    }
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (pending != null && ui.world().clock().tick() >= pending.untilTick) {
      pending = null;
    } else if (pending != null && isTradingWith(pending.partner, ui)) {
      ui.sendCommand(new InteractionCommand.Offer(pending.item));
      pending = null;
    }
  }

  private static boolean isTradingWith(int partner, PanelContext ui) {
    Trade trade = ui.world().dealings().trade();
    return trade != null && trade.partner() == partner;
  }

  @Override
  public boolean close(PanelContext ui) {
    ui.sendCommand(new InteractionCommand.CloseTrade());
    return true;
  }
}
