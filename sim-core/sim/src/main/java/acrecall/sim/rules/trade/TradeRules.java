package acrecall.sim.rules.trade;

import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.trade.TradeNotice;
import acrecall.protocol.trade.TradeRequest;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Trade;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Trades with another player. */
public final class TradeRules extends Rules {

  public TradeRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(InteractionCommand.ForTrade command) {
    return switch (command) {
      case InteractionCommand.OpenTrade(int partner) -> send(new TradeRequest.OfferTrade(partner));
      case InteractionCommand.Offer(int item) ->
          trading(
              trade ->
                  world.possessions().carries(item)
                      ? send(new TradeRequest.AddToTrade(item, trade.offered().size()))
                      : "You are not carrying that.");
      case InteractionCommand.AcceptTrade(boolean yes) ->
          trading(
              trade ->
                  send(
                      yes
                          ? new TradeRequest.AcceptTrade(
                              trade.partner(),
                              trade.stamp(),
                              0,
                              trade.initiator(),
                              true,
                              trade.partnerAccepted(),
                              listed(trade.offered()),
                              listed(trade.asked()))
                          : new TradeRequest.DeclineTrade()));
      case InteractionCommand.ResetTrade _ -> trading(_ -> send(new TradeRequest.ResetTrade()));
      case InteractionCommand.CloseTrade _ -> send(new TradeRequest.EndTrade());
    };
  }

  public void onNotice(TradeNotice notice) {
    world.dealings().setTrade(Trade.after(world.dealings().trade(), notice, world.player()));
    if (notice instanceof TradeNotice.TradeItemRefused refused) {
      refuse(ErrorText.of(refused.error()));
    }
  }

  private @Nullable String trading(Function<Trade, @Nullable String> action) {
    Trade trade = world.dealings().trade();
    return trade != null && trade.partner() != 0 ? action.apply(trade) : "You are not trading.";
  }

  private static List<ContainedItem> listed(List<Integer> items) {
    return items.stream().map(item -> new ContainedItem(item, SlotKind.ITEM)).toList();
  }
}
