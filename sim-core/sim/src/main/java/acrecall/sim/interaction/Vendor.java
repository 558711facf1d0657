package acrecall.sim.interaction;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sim.event.InteractionCommand;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A vendor's terms and wares. The prices are ACE's, and the server has the last word.
 *
 * @param currency the class of what it is paid in, or 0 for pyreals
 */
public record Vendor(
    @ObjectId int id,
    @Named(ItemType.class) int typesBought,
    int minValue,
    int maxValue,
    float buyRate,
    float sellRate,
    int currency,
    int currencyHeld,
    String currencyName,
    List<Ware> wares) {
  private static final float NOTE_RATE = 1.15f;

  /** Something for sale. Its stock is -1 where it never runs out. */
  public record Ware(@ObjectId int id, int stock, WeenieDescription description) {
    public int upToStock(int amount) {
      return stock < 0 ? amount : Math.min(amount, stock);
    }
  }

  public static Vendor of(VendorMessage.VendorStock stock) {
    return new Vendor(
        stock.vendor(),
        stock.typesBought(),
        stock.minValue(),
        stock.maxValue(),
        stock.buyRate(),
        stock.sellRate(),
        stock.currencyClassId(),
        stock.currencyHeld(),
        stock.currencyName(),
        stock.goods().stream()
            .flatMap(
                goods ->
                    Stream.ofNullable(goods.description())
                        .map(description -> new Ware(goods.item(), goods.amount(), description)))
            .toList());
  }

  public @Nullable Ware ware(int wareId) {
    return wares.stream().filter(ware -> ware.id == wareId).findFirst().orElse(null);
  }

  /** What the player pays for so many. */
  public long asks(Ware ware, int amount) {
    WeenieDescription item = ware.description;
    float rate = item.type() == ItemType.PROMISSORY_NOTE ? NOTE_RATE : sellRate;
    long each = valueOfOne(item);
    return item.maxStackSize() == null
        ? amount * Math.max(1, (long) Math.ceil(rate * each - 0.1))
        : Math.max(1, (long) Math.ceil(rate * (each * amount) - 0.1));
  }

  /** What the player pays for them all. */
  public long asks(List<InteractionCommand.Lot> lots) {
    long total = 0;
    for (InteractionCommand.Lot lot : lots) {
      Ware ware = ware(lot.ware());
      total += ware == null ? 0 : asks(ware, lot.amount());
    }
    return total;
  }

  /** The plural name of what it is paid in. */
  public String moneyName() {
    return currency == 0 ? "pyreals" : currencyName;
  }

  /** What the player gets for a whole item. */
  public long pays(WeenieDescription item) {
    return Math.max(
        1,
        (long)
            ((item.type() == ItemType.PROMISSORY_NOTE ? 1 : buyRate)
                    * Objects.requireNonNullElse(item.value(), 0)
                + 0.1));
  }

  public boolean buys(WeenieDescription item) {
    int value = valueOfOne(item);
    return (item.type() & typesBought) != 0
        && (item.objectFlags() & ObjectFlag.RETAINED) == 0
        && value > 0
        && value >= minValue
        && (maxValue < 0 || value <= maxValue || item.type() == ItemType.PROMISSORY_NOTE);
  }

  private static int valueOfOne(WeenieDescription item) {
    return Objects.requireNonNullElse(item.value(), 0)
        / Math.max(1, Objects.requireNonNullElse(item.stackSize(), 1));
  }
}
