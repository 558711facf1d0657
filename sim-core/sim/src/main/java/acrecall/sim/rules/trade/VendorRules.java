package acrecall.sim.rules.trade;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.interaction.VendorBasket;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Buys from and sells to the vendor that the player has open. */
public final class VendorRules extends Rules {
  private static final int MAX_LOTS = 256;
  private static final int MAX_AMOUNT = 0x7FFFFF;
  private static final String INVALID_LOTS =
      "Choose 1 to " + MAX_LOTS + " of the vendor's wares, and at least one of each.";

  public VendorRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(InteractionCommand.ForVendor command) {
    Vendor vendor = world.dealings().vendor();
    if (vendor == null) {
      return command instanceof InteractionCommand.LeaveVendor ? null : "No vendor is serving you.";
    }
    return switch (command) {
      case InteractionCommand.Buy buy -> buy(vendor, buy.lots());
      case InteractionCommand.Sell sell -> sell(vendor, sell.items());
      case InteractionCommand.LeaveVendor _ -> locally(() -> world.dealings().setVendor(null));
      case InteractionCommand.AddToBasket add -> addToBasket(vendor, add.lots());
      case InteractionCommand.RemoveFromBasket(int ware, int amount) ->
          locally(() -> removeFromBasket(ware, amount));
      case InteractionCommand.BuyBasket(int ware) -> buyBasket(vendor, ware);
    };
  }

  public void onStock(VendorMessage.VendorStock stock) {
    world.dealings().setVendor(Vendor.of(stock));
  }

  /** The server closes a chest that the player walks away from, but not a vendor. */
  public void closeIfOutOfReach() {
    Vendor vendor = world.dealings().vendor();
    if (vendor != null && isOutOfReach(vendor.id())) {
      world.dealings().setVendor(null);
    }
  }

  private @Nullable String addToBasket(Vendor vendor, List<InteractionCommand.Lot> lots) {
    if (!areValid(vendor, lots)) {
      return INVALID_LOTS;
    }
    VendorBasket basket = world.dealings().basket();
    String shortage = null;
    for (InteractionCommand.Lot lot : lots) {
      Vendor.Ware ware = requireNonNull(vendor.ware(lot.ware()));
      int wanted = Math.min(MAX_AMOUNT, basket.amountOf(ware.id()) + lot.amount());
      basket = basket.with(ware.id(), ware.upToStock(wanted));
      if (ware.upToStock(wanted) < wanted) {
        shortage =
            "The vendor has only "
                + ware.stock()
                + " of "
                + ObjectNames.fullName(ware.description())
                + ".";
      }
    }
    if (basket.lots().size() > MAX_LOTS) {
      return "The basket holds at most " + MAX_LOTS + " kinds of ware.";
    }
    world.dealings().setBasket(basket);
    return shortage;
  }

  private void removeFromBasket(int ware, int amount) {
    VendorBasket basket = world.dealings().basket();
    world
        .dealings()
        .setBasket(
            ware == 0
                ? VendorBasket.EMPTY
                : basket.with(ware, amount <= 0 ? 0 : basket.amountOf(ware) - amount));
  }

  /** As in retail, money and room are checked first, so that such a refusal keeps the basket. */
  private @Nullable String buyBasket(Vendor vendor, int ware) {
    List<InteractionCommand.Lot> lots =
        world.dealings().basket().lots().stream()
            .filter(lot -> ware == 0 || lot.ware() == ware)
            .toList();
    long price = vendor.asks(lots);
    int funds = world.possessions().fundsFor(vendor);
    if (lots.isEmpty()) {
      return ware == 0 ? "The basket is empty." : "That is not in the basket.";
    }
    if (price > funds) {
      return "That costs " + price + " " + vendor.moneyName() + ", and you have " + funds + ".";
    }
    String refusal =
        hasRoomFor(vendor, lots) ? buy(vendor, lots) : "Your packs have no room for all that.";
    if (refusal == null) {
      removeFromBasket(ware, 0);
    }
    return refusal;
  }

  /** ACE makes new stacks of what is bought, in any of the packs. */
  private boolean hasRoomFor(Vendor vendor, List<InteractionCommand.Lot> lots) {
    InventoryQueries own = world.possessions();
    WeenieDescription player = own.describe(world.player());
    long packSlots =
        (player == null ? 0L : Objects.requireNonNullElse(player.packCapacity(), 0))
            - own.packsIn(world.player()).size();
    long itemSlots =
        own.packs().stream()
            .mapToLong(pack -> (long) own.capacityOf(pack) - own.itemsIn(pack).size())
            .sum();
    for (InteractionCommand.Lot lot : lots) {
      WeenieDescription it = requireNonNull(vendor.ware(lot.ware())).description();
      int stacks =
          Math.ceilDiv(lot.amount(), Math.max(1, Objects.requireNonNullElse(it.maxStackSize(), 1)));
      boolean pack = Inventory.takesPackSlot(it);
      if (it.type() != ItemType.SERVICE) {
        if (stacks > (pack ? packSlots : itemSlots)) {
          return false;
        }
        packSlots -= pack ? stacks : 0;
        itemSlots -= pack ? 0 : stacks;
      }
    }
    return true;
  }

  private static boolean areValid(Vendor vendor, List<InteractionCommand.Lot> lots) {
    return !lots.isEmpty()
        && lots.size() <= MAX_LOTS
        && lots.stream()
            .allMatch(
                lot ->
                    vendor.ware(lot.ware()) != null
                        && lot.amount() >= 1
                        && lot.amount() <= MAX_AMOUNT);
  }

  private @Nullable String buy(Vendor vendor, List<InteractionCommand.Lot> lots) {
    if (!areValid(vendor, lots)) {
      return INVALID_LOTS;
    }
    return request(
        new VendorMessage.Buy(
            vendor.id(),
            lots.stream().map(lot -> VendorItemAmount.of(lot.amount(), lot.ware(), null)).toList(),
            vendor.currency()));
  }

  private @Nullable String sell(Vendor vendor, List<Integer> items) {
    InventoryQueries own = world.possessions();
    if (items.isEmpty() || items.size() > MAX_LOTS || !items.stream().allMatch(own::carries)) {
      return "Choose 1 to " + MAX_LOTS + " of the things that you carry.";
    }
    return request(
        new VendorMessage.Sell(
            vendor.id(),
            items.stream()
                .distinct()
                .map(item -> VendorItemAmount.of(own.amountOf(item), item, null))
                .toList()));
  }
}
