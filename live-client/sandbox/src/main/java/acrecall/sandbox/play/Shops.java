package acrecall.sandbox.play;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.trade.Goods;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sandbox.world.Descriptions;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Vendors. They never run out, and what they buy is gone. */
final class Shops {
  private static final float BUY_RATE = 0.5f;
  private static final float SELL_RATE = 1.25f;
  private static final int UNLIMITED = -1;

  private final Realm realm;
  private final Belongings belongings;

  Shops(Realm realm, Belongings belongings) {
    this.realm = realm;
    this.belongings = belongings;
  }

  private static Stream<Figure> wares(Figure vendor) {
    return vendor.contents.stream().filter(ware -> ware.slot == 0);
  }

  static void show(Hero hero, Figure vendor) {
    hero.send(
        new VendorMessage.VendorStock(
            vendor.id,
            ~ItemType.MONEY,
            0,
            100_000,
            true,
            BUY_RATE,
            SELL_RATE,
            0,
            0,
            "",
            wares(vendor)
                .map(ware -> Goods.of(UNLIMITED, ware.id, Descriptions.game(ware)))
                .toList()));
  }

  void handle(Hero hero, VendorMessage deal) {
    switch (deal) {
      case VendorMessage.Buy buy ->
          deal(hero, buy.vendor(), vendor -> buy(hero, vendor, buy.goods()));
      case VendorMessage.Sell sell -> deal(hero, sell.vendor(), _ -> sell(hero, sell.goods()));
      default -> {}
    }
  }

  private static void deal(Hero hero, int id, Function<Figure, String> deal) {
    Figure vendor = hero.find(id);
    Task task = Uses.begin(hero, "a deal", vendor != null && vendor.weenie == Weenie.VENDOR);
    if (task != null && vendor != null) {
      task.reach(
          vendor,
          () -> {
            Talk.tell(hero, vendor, deal.apply(vendor));
            show(hero, vendor);
            Uses.done(hero);
          });
    }
  }

  /** Gives what the vendor says. */
  private String buy(Hero hero, Figure vendor, List<Goods> order) {
    List<Figure> bought = new ArrayList<>();
    int price = 0;
    for (Goods goods : order) {
      Figure ware = wares(vendor).filter(each -> each.id == goods.item()).findFirst().orElse(null);
      if (ware == null
          || goods.amount() < 1
          || bought.size() + goods.amount() / ware.weenie.maxStack > Weenie.PLAYER.capacity()) {
        return "I cannot sell you that.";
      }
      for (int left = goods.amount(); left > 0; left -= ware.weenie.maxStack) {
        Figure item = realm.make(ware.weenie, Math.min(left, ware.weenie.maxStack));
        item.dye = ware.dye;
        item.shade = ware.shade;
        bought.add(item);
        price += Math.max(1, (int) Math.ceil(SELL_RATE * ware.weenie.value * item.amount - 0.1));
      }
    }
    int packs = (int) bought.stream().filter(item -> item.weenie == Weenie.PACK).count();
    if (price > hero.coins()
        || !hero.figure.hasRoomFor(Weenie.PACK, packs)
        || !hero.figure.hasRoomFor(Weenie.GEM, bought.size() - packs)) {
      return price > hero.coins() ? "You have not the coin." : "You have no room for that.";
    }
    belongings.pay(hero, price);
    bought.forEach(item -> belongings.grant(hero, item));
    return "A good choice.";
  }

  private String sell(Hero hero, List<Goods> offer) {
    int price = 0;
    for (Goods goods : offer) {
      Figure item = hero.carried(goods.item());
      if (item != null
          && item.weenie != Weenie.COINS
          && item.contents.isEmpty()
          && price < Weenie.COINS.maxStack / 2) {
        price += Math.max(1, (int) (BUY_RATE * item.weenie.value * item.amount + 0.1));
        belongings.remove(hero, item, item.amount);
      }
    }
    if (price == 0) {
      return "I have no use for that.";
    }
    belongings.grant(hero, realm.make(Weenie.COINS, price));
    return "Here is your coin.";
  }
}
