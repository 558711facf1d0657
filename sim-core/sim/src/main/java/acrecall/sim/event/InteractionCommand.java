package acrecall.sim.event;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.codec.wire.Wire;
import java.util.List;

/** Commands for the open vendor, trade, book, house offer or confirmation. */
public sealed interface InteractionCommand extends Command.Play {
  /** So many of a vendor's ware. */
  @Wire
  record Lot(@ObjectId int ware, int amount) {}

  /** Buying and selling. */
  sealed interface ForVendor extends InteractionCommand {}

  @Case(40)
  record Buy(List<Lot> lots) implements ForVendor {}

  /** Stacks are sold whole. */
  @Case(41)
  record Sell(List<@ObjectId Integer> items) implements ForVendor {}

  @Case(42)
  record LeaveVendor() implements ForVendor {}

  /** Add to what is to be bought in one purchase. A ware's amount stops at its stock. */
  @Case(232)
  record AddToBasket(List<Lot> lots) implements ForVendor {}

  /** A ware of 0 is every ware, and an amount of 0 is all of it. */
  @Case(233)
  record RemoveFromBasket(@ObjectId int ware, int amount) implements ForVendor {}

  /** Buy one of the basket's wares, or with 0 all of them. */
  @Case(234)
  record BuyBasket(@ObjectId int ware) implements ForVendor {}

  /** Trading with another player. */
  sealed interface ForTrade extends InteractionCommand {}

  @Case(43)
  record OpenTrade(@ObjectId int partner) implements ForTrade {}

  @Case(44)
  record Offer(@ObjectId int item) implements ForTrade {}

  /** Accept the trade as it stands, or take that back. */
  @Case(45)
  record AcceptTrade(boolean yes) implements ForTrade {}

  @Case(46)
  record ResetTrade() implements ForTrade {}

  @Case(47)
  record CloseTrade() implements ForTrade {}

  /** Reading and writing. */
  sealed interface ForBook extends InteractionCommand {}

  /** Pages count from 0. */
  @Case(48)
  record TurnTo(int page) implements ForBook {}

  /** The page after the last is added first. */
  @Case(49)
  record WritePage(int page, @Text(Text.Form.WIDE) String text) implements ForBook {}

  @Case(50)
  record TearOut(int page) implements ForBook {}

  @Case(51)
  record CloseBook() implements ForBook {}

  /** Ask for the open book's pages again. */
  @Case(209)
  record ReloadBook() implements ForBook {}

  /** Buying and renting. */
  sealed interface ForHouse extends InteractionCommand {}

  /** Buy the house on offer with these items, or pay its rent if it is the player's. */
  @Case(52)
  record PayForHouse(List<@ObjectId Integer> items) implements ForHouse {}

  @Case(53)
  record CloseHouseOffer() implements ForHouse {}

  @Case(54)
  record AskOwnHouse() implements ForHouse {}

  /** Ask for the open offer's terms again. */
  @Case(210)
  record ReloadHouseOffer() implements ForHouse {}

  /** Ask for the guests of the player's house, without listing them in the chat. */
  @Case(212)
  record RefreshGuests() implements ForHouse {}

  /** Answer the oldest question. */
  @Case(55)
  record Answer(boolean yes) implements InteractionCommand {}

  /** Dismiss the oldest pop-up text. */
  @Case(56)
  record DismissPopUp() implements InteractionCommand {}
}
