package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.trade.TradeEnding;
import acrecall.protocol.trade.TradeNotice;
import acrecall.protocol.trade.TradeRequest;
import acrecall.protocol.trade.TradeSide;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Weenie;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Secure trade between two players. */
final class Trades {
  private static final double REACH_METRES = 10;

  private static final class Side {
    final Hero partner;
    final List<Figure> offered = new ArrayList<>();
    boolean accepted;

    Side(Hero partner) {
      this.partner = partner;
    }
  }

  private final Realm realm;
  private final Belongings belongings;
  private final Map<Hero, Side> sides = new HashMap<>();

  Trades(Realm realm, Belongings belongings) {
    this.realm = realm;
    this.belongings = belongings;
  }

  boolean isOffered(Hero hero, Figure item) {
    Side side = sides.get(hero);
    return side != null && side.offered.contains(item);
  }

  void handle(Hero hero, TradeRequest request) {
    Side own = sides.get(hero);
    if (request instanceof TradeRequest.OfferTrade(int partner)) {
      begin(hero, realm.hero(partner));
    } else if (own != null) {
      Side theirs = requireNonNull(sides.get(own.partner));
      switch (request) {
        case TradeRequest.AddToTrade(int item, int slot) -> add(hero, own, theirs, item, slot);
        case TradeRequest.AcceptTrade _ -> accept(hero, own, theirs);
        case TradeRequest.DeclineTrade _ -> {
          own.accepted = false;
          both(hero, own, new TradeNotice.TradeDeclined(hero.id()));
        }
        case TradeRequest.ResetTrade _ -> reset(hero, own);
        default -> end(hero, TradeEnding.NORMAL);
      }
    }
  }

  private void begin(Hero hero, @Nullable Hero partner) {
    if (partner == null
        || partner.equals(hero)
        || !partner.isOnline()
        || Places.metresApart(hero.figure.place(), partner.figure.place()) > REACH_METRES) {
      hero.error(WeenieError.TRADE_MAX_DISTANCE_EXCEEDED);
    } else if (partner.has(OptionId.IGNORE_ALL_TRADE_REQUESTS)) {
      hero.error(WeenieError.TRADE_IGNORING_REQUESTS);
    } else if (sides.containsKey(hero) || sides.containsKey(partner)) {
      hero.error(WeenieError.TRADE_ALREADY_TRADING);
    } else if (hero.combatMode != CombatMode.PEACE || partner.combatMode != CombatMode.PEACE) {
      hero.error(WeenieError.TRADE_NON_COMBAT_MODE);
    } else {
      Side own = new Side(partner);
      sides.put(hero, own);
      sides.put(partner, new Side(hero));
      both(hero, own, new TradeNotice.TradeBegins(hero.id(), partner.id(), 0));
    }
  }

  private static void add(Hero hero, Side own, Side theirs, int id, int slot) {
    Figure item = hero.carried(id);
    if (item == null || own.offered.contains(item) || !item.contents.isEmpty()) {
      hero.send(
          new TradeNotice.TradeItemRefused(
              id,
              item == null
                  ? WeenieError.YOU_DO_NOT_OWN_THAT_ITEM
                  : item.contents.isEmpty()
                      ? WeenieError.TRADE_ITEM_BEING_TRADED
                      : WeenieError.TRADE_NON_EMPTY_CONTAINER));
      return;
    }
    own.offered.add(item);
    own.accepted = false;
    theirs.accepted = false;
    own.partner.send(item.description());
    hero.send(new TradeNotice.TradeItemAdded(id, TradeSide.OWN, slot));
    own.partner.send(new TradeNotice.TradeItemAdded(id, TradeSide.PARTNER, slot));
  }

  private void accept(Hero hero, Side own, Side theirs) {
    own.accepted = true;
    both(hero, own, new TradeNotice.TradeAccepted(hero.id()));
    if (!theirs.accepted) {
      return;
    }
    boolean possible = canHandOver(hero, own) && canHandOver(own.partner, theirs);
    if (possible) {
      own.offered.forEach(
          item -> belongings.grant(own.partner, belongings.remove(hero, item, item.amount)));
      theirs.offered.forEach(
          item -> belongings.grant(hero, belongings.remove(own.partner, item, item.amount)));
    }
    both(
        hero,
        own,
        new ErrorNotice(possible ? WeenieError.TRADE_COMPLETE : WeenieError.TRADE_INCOMPLETE));
    reset(hero, own);
  }

  private static boolean canHandOver(Hero hero, Side side) {
    return side.offered.stream()
        .allMatch(
            item ->
                hero.carried(item.id) != null
                    && side.partner.figure.hasRoomFor(
                        item.weenie, item.weenie == Weenie.PACK ? 1 : side.offered.size()));
  }

  private void reset(Hero hero, Side own) {
    sides.put(hero, new Side(own.partner));
    sides.put(own.partner, new Side(hero));
    both(hero, own, new TradeNotice.TradeReset(hero.id()));
  }

  void end(Hero hero, int reason) {
    Side own = sides.remove(hero);
    if (own != null) {
      sides.remove(own.partner);
      both(hero, own, new TradeNotice.TradeEnded(reason));
    }
  }

  private static void both(Hero hero, Side own, Message message) {
    hero.send(message);
    own.partner.send(message);
  }
}
