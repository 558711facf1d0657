package acrecall.sim.interaction;

import acrecall.sim.event.InteractionCommand;
import java.util.List;
import java.util.stream.Stream;

/** What the player has set aside to buy from the open vendor, in the order of adding. */
public record VendorBasket(List<InteractionCommand.Lot> lots) {
  public static final VendorBasket EMPTY = new VendorBasket(List.of());

  /** How many items it holds. It is asked after every event, so it allocates nothing. */
  public long size() {
    long size = 0;
    for (int i = 0; i < lots.size(); i++) {
      size += lots.get(i).amount();
    }
    return size;
  }

  public int amountOf(int ware) {
    return lots.stream()
        .filter(lot -> lot.ware() == ware)
        .mapToInt(InteractionCommand.Lot::amount)
        .sum();
  }

  /** With another amount of a ware. Less than one takes it out. */
  public VendorBasket with(int ware, int amount) {
    var changed = new InteractionCommand.Lot(ware, amount);
    return new VendorBasket(
        (amountOf(ware) == 0
                ? Stream.concat(lots.stream(), Stream.of(changed))
                : lots.stream().map(lot -> lot.ware() == ware ? changed : lot))
            .filter(lot -> lot.amount() > 0)
            .toList());
  }

  /** Without what the vendor no longer has. */
  VendorBasket limitedTo(Vendor vendor) {
    VendorBasket kept = this;
    for (InteractionCommand.Lot lot : lots) {
      Vendor.Ware ware = vendor.ware(lot.ware());
      kept = kept.with(lot.ware(), ware == null ? 0 : ware.upToStock(lot.amount()));
    }
    return kept;
  }
}
