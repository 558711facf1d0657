package acrecall.sandbox.play;

import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.TurnToParameters;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.ObjectDescriber;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Handles buying and selling. A vendor's own wares never run out. As on ACE, it resells what it has
 * bought for five minutes, unless that stacks or is used up.
 */
final class VendorHandler {
  private static final float BUY_RATE = 0.5f;
  private static final float SELL_RATE = 1.25f;
  private static final int UNLIMITED = -1;
  private static final double TURN_SECONDS = 0.3;
  private static final double REACH_METRES = 10;
  private static final double RESALE_SECONDS = 300;
  private static final int MAX_RESOLD = 64;

  private final ServerWorld world;
  private final InventoryService inventory;

  VendorHandler(ServerWorld world, InventoryService inventory) {
    this.world = world;
    this.inventory = inventory;
  }

  private static Stream<ServerObject> wares(ServerObject vendor) {
    return vendor.contents.stream().filter(ware -> ware.slot == 0);
  }

  private static boolean isResold(ServerObject ware) {
    return ware.resaleEndsMicros != 0;
  }

  /** The stock comes once the vendor has turned, which is after UseDone. */
  void greet(ServerPlayer player, ServerObject vendor) {
    vendor.unloadedWares.forEach(ware -> vendor.addItem(world.create(ware), Integer.MAX_VALUE, 0));
    vendor.unloadedWares = List.of();
    wares(vendor)
        .filter(ware -> isResold(ware) && ware.resaleEndsMicros <= world.micros())
        .toList()
        .forEach(ServerObject::leaveHolder);
    float heading =
        (float)
            ((Math.toDegrees(ServerGeometry.bearing(vendor.place(), player.entity.place())) + 360)
                % 360);
    world.broadcast(
        vendor,
        vendor.order(
            new MovementOrder.TurnToObject(
                player.id(), heading, new TurnToParameters(ActionChain.RETAIL_FLAGS, 1, 0))));
    player.awaitedVendor = vendor.id;
    world.schedule(
        TURN_SECONDS,
        () -> {
          player.awaitedVendor = 0;
          show(player, vendor);
        });
  }

  private static void show(ServerPlayer player, ServerObject vendor) {
    player.send(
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
                .map(
                    ware ->
                        VendorItemAmount.of(
                            isResold(ware) ? 1 : UNLIMITED, ware.id, ObjectDescriber.game(ware)))
                .toList()));
  }

  void handle(ServerPlayer player, VendorMessage deal) {
    switch (deal) {
      case VendorMessage.Buy buy ->
          deal(player, buy.vendor(), vendor -> buy(player, vendor, buy.goods()));
      case VendorMessage.Sell sell ->
          deal(player, sell.vendor(), vendor -> sell(player, vendor, sell.goods()));
      default -> {}
    }
  }

  /** A refusal is an item failure that names the player, and its UseDone may have no error. */
  private static void deal(ServerPlayer player, int id, Predicate<ServerObject> deal) {
    ServerObject vendor = player.find(id);
    if (player.awaitedVendor == id) {
      player.reportViolation(ServerRule.R40, "a deal came before the stock");
    }
    int error =
        player.isTooBusyOrStooped(ServerRule.R31, "a deal")
            ? WeenieError.YOURE_TOO_BUSY
            : vendor == null
                    || vendor.weenie != Weenie.VENDOR
                    || ServerGeometry.metresApart(player.entity.place(), vendor.place())
                        > REACH_METRES
                ? WeenieError.NO_OBJECT
                : WeenieError.NONE;
    if (vendor == null || error != WeenieError.NONE || !deal.test(vendor)) {
      player.send(new ItemMoveFailed(player.id(), WeenieError.NONE));
      player.send(new UseDone(error));
    }
  }

  private boolean buy(ServerPlayer player, ServerObject vendor, List<VendorItemAmount> order) {
    List<ServerObject> bought = new ArrayList<>();
    for (VendorItemAmount goods : order) {
      ServerObject ware =
          wares(vendor).filter(each -> each.id == goods.item()).findFirst().orElse(null);
      if (ware == null
          || goods.amount() < 1
          || bought.size() + goods.amount() / ware.weenie.maxStack > Weenie.PLAYER.capacity()) {
        return false;
      }
      if (isResold(ware)) {
        // ACE sells the one that it has, whatever the amount.
        if (!bought.contains(ware)) {
          bought.add(ware);
        }
        continue;
      }
      for (int left = goods.amount(); left > 0; left -= ware.weenie.maxStack) {
        ServerObject item = world.create(ware.weenie, Math.min(left, ware.weenie.maxStack));
        item.dye = ware.dye;
        item.shade = ware.shade;
        bought.add(item);
      }
    }
    int price =
        bought.stream()
            .mapToInt(
                item ->
                    Math.max(1, (int) Math.ceil(SELL_RATE * item.weenie.value * item.amount - 0.1)))
            .sum();
    int packs = (int) bought.stream().filter(item -> item.weenie == Weenie.PACK).count();
    if (price > player.coins()
        || !player.entity.hasRoomFor(Weenie.PACK, packs)
        || !player.entity.hasRoomFor(Weenie.GEM, bought.size() - packs)) {
      return false;
    }
    inventory.pay(player, price);
    for (ServerObject item : bought) {
      item.resaleEndsMicros = 0;
      inventory.grant(player, item);
    }
    player.playSound(SoundType.PICK_UP_ITEM);
    ChatHandler.tell(player, vendor, "A good choice.");
    UseHandler.done(player);
    show(player, vendor);
    player.raise(PlayerEvent.BOUGHT, vendor);
    return true;
  }

  private boolean sell(ServerPlayer player, ServerObject vendor, List<VendorItemAmount> offer) {
    int price = 0;
    for (VendorItemAmount goods : offer) {
      ServerObject item = player.carried(goods.item());
      if (item != null
          && item.weenie != Weenie.COINS
          && item.contents.isEmpty()
          && price < Weenie.COINS.maxStack / 2) {
        price += Math.max(1, (int) (BUY_RATE * item.weenie.value * item.amount + 0.1));
        inventory.takeOutSilently(player, item);
        player.send(new ItemContained(item.id, vendor.id, 0, item.slotKind()));
        if (item.weenie.maxStack == 1
            && item.weenie.maxUses() == 0
            && wares(vendor).filter(VendorHandler::isResold).count() < MAX_RESOLD) {
          item.resaleEndsMicros = world.microsIn(RESALE_SECONDS);
          vendor.addItem(item, Integer.MAX_VALUE, 0);
        }
      }
    }
    if (price == 0) {
      return false;
    }
    show(player, vendor);
    ChatHandler.tell(player, vendor, "Here is your coin.");
    inventory.grant(player, world.create(Weenie.COINS, price));
    player.playSound(SoundType.PICK_UP_ITEM);
    UseHandler.done(player);
    return true;
  }
}
