package acrecall.hunter;

import acrecall.plugin.Entity;
import acrecall.plugin.LootVerdict.LootAction;
import acrecall.plugin.View;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;

/** Sells and restocks, at a vendor that is open or at one that it has seen. */
final class ShopTask implements HuntTask {
  private static final double MAX_TRIP_METRES = 500;
  private static final double TALK_METRES = 2.5;
  private static final int MAX_VENDORS = 64;

  /** A trip is made with this few slots free, this many items to sell, or supplies this low. */
  private static final int FEW_SLOTS = LootTask.SPARE_SLOTS + 3;

  private static final int MANY_TO_SELL = 30;
  private static final double LOW_SHARE = 0.25;
  private static final double REVISIT_SECONDS = 300;

  /** What it sells and buys is known only after a visit. */
  private record Known(Entity vendor, boolean visited, Set<String> wares, List<String> buys) {}

  private final HuntContext hunt;
  private final Supplies supplies;
  private final SequencedMap<Long, Known> vendors = new LinkedHashMap<>();

  ShopTask(HuntContext hunt, SpellCaster caster) {
    this.hunt = hunt;
    supplies = new Supplies(hunt, caster);
  }

  void refresh() {
    supplies.refresh();
    for (Entity vendor : hunt.view.nearby("", Entity.Kind.VENDOR, 0)) {
      vendors.merge(
          vendor.id(),
          new Known(vendor, false, Set.of(), List.of()),
          (was, _) -> new Known(vendor, was.visited, was.wares, was.buys));
    }
    while (vendors.size() > MAX_VENDORS) {
      vendors.pollFirstEntry();
    }
  }

  /** The next step at the vendor that is open, which is last to leave it. */
  Optional<HuntStep> trade() {
    return hunt.view
        .vendor()
        .map(vendor -> sell(vendor).or(() -> buy(vendor)).orElseGet(() -> leave(vendor)));
  }

  /** Without the supplies that it began with or bought, which it would only buy again. */
  private List<CarriedItems.Item> itemsToSell() {
    return hunt.ledger.itemsTo(LootAction.SELL).stream()
        .filter(item -> hunt.ledger.isLoot(item.id()) || !supplies.isRestocked(item))
        .toList();
  }

  private Optional<HuntStep> sell(View.Vendor vendor) {
    List<Long> items =
        itemsToSell().stream()
            .map(CarriedItems.Item::id)
            .filter(id -> hunt.view.vendorPays(id) > 0)
            .toList();
    return Optional.of(
            new HuntStep(
                    "sell " + vendor.id(),
                    "Selling " + count(items) + " to " + vendor.name(),
                    "the profile says so",
                    () -> hunt.actions.sellAll(items))
                .onEnd(
                    _ -> {
                      hunt.carried.refresh();
                      hunt.tally.sold +=
                          (int)
                              items.stream().filter(id -> hunt.carried.find(id).isEmpty()).count();
                    }))
        .filter(step -> !items.isEmpty() && hunt.backoff.isDue(step.key()));
  }

  private Optional<HuntStep> buy(View.Vendor vendor) {
    Map<String, Integer> lacking = supplies.lacking(1);
    for (Entity ware : vendor.currency().isEmpty() ? hunt.view.wares() : List.<Entity>of()) {
      int amount =
          Math.min(
              lacking.getOrDefault(HuntSettings.lower(ware.name()), 0),
              hunt.player.coins() / Math.max(1, ware.value()));
      String key = "buy " + ware.classId();
      if (amount > 0 && hunt.backoff.isDue(key)) {
        return Optional.of(
            new HuntStep(
                    key,
                    "Buying " + amount + " " + ware.name(),
                    "to restock",
                    () -> hunt.actions.buy(ware.id(), amount))
                .onSuccess(() -> hunt.tally.bought += amount));
      }
    }
    return Optional.empty();
  }

  private HuntStep leave(View.Vendor vendor) {
    Set<String> wares =
        hunt.view.wares().stream()
            .map(ware -> HuntSettings.lower(ware.name()))
            .collect(Collectors.toSet());
    return new HuntStep(
            "leave",
            "Leaving " + vendor.name(),
            "there is no more to sell or buy",
            hunt.actions::leaveVendor)
        .onEnd(
            _ -> {
              vendors.computeIfPresent(
                  vendor.id(), (_, was) -> new Known(was.vendor, true, wares, vendor.buys()));
              hunt.backoff.putOff(keyOf(vendor.id()), REVISIT_SECONDS);
            });
  }

  /** A trip to the nearest vendor that may help. */
  @Override
  public Optional<HuntStep> next() {
    List<CarriedItems.Item> toSell = itemsToSell();
    boolean full =
        hunt.view.freeSlots(0) <= FEW_SLOTS || hunt.player.burden() >= LootTask.MAX_BURDEN;
    boolean sells = !toSell.isEmpty() && (full || toSell.size() >= MANY_TO_SELL);
    Set<String> needs =
        hunt.player.coins() == 0 && toSell.isEmpty()
            ? Set.of()
            : supplies.lacking(LOW_SHARE).keySet();
    if (!sells && needs.isEmpty()) {
      return Optional.empty();
    }
    String why = sells ? "to sell " + count(toSell) : "to buy " + String.join(", ", needs);
    return vendors.values().stream()
        .filter(
            known ->
                metresTo(known) <= MAX_TRIP_METRES && hunt.backoff.isDue(keyOf(known.vendor.id())))
        .filter(
            known ->
                !known.visited
                    || !Collections.disjoint(known.wares, needs)
                    || (sells
                        && toSell.stream()
                            .anyMatch(item -> known.buys.stream().anyMatch(item::is))))
        .min(Comparator.comparingDouble(this::metresTo))
        .map(known -> visit(known.vendor, why));
  }

  /** Goes to a vendor, and opens it. */
  HuntStep visit(Entity vendor, String why) {
    String key = keyOf(vendor.id());
    Optional<Entity> present = hunt.view.object(vendor.id());
    if (present.filter(it -> it.distance() <= TALK_METRES + 1).isPresent()) {
      return new HuntStep(
          key, "Opening " + vendor.name(), why, () -> hunt.actions.use(vendor.id()));
    }
    return present.isPresent()
        ? new HuntStep(
            key,
            "Going to " + vendor.name(),
            why,
            () -> hunt.actions.goTo(vendor.id(), TALK_METRES))
        : new HuntStep(
                key,
                "Going to " + vendor.name(),
                why,
                () -> hunt.actions.goToPlace(vendor.place(), TALK_METRES))
            .onSuccess(
                () ->
                    vendors
                        .keySet()
                        .removeIf(id -> id == vendor.id() && hunt.view.object(id).isEmpty()));
  }

  private double metresTo(Known known) {
    return PlaceDistances.metresApart(hunt.player.place(), known.vendor.place());
  }

  private static String keyOf(long vendor) {
    return "vendor " + vendor;
  }

  private static String count(List<?> items) {
    return items.size() == 1 ? "1 item" : items.size() + " items";
  }
}
