package acrecall.sim;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.ui.DualEnumIDMap;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.interaction.VendorBasket;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The spell components that the player carries and wants, and what restocking them takes. */
public record ComponentQueries(World world) {
  /** Retail's limit on the wanted number of a component. */
  public static final int MAX_WANTED = 5000;

  /** Each category's name, by its number in the table of components. */
  public static final List<String> CATEGORIES =
      List.of("scarab", "herb", "powder", "potion", "talisman", "taper", "pea");

  public static final int ANY_CATEGORY = -1;

  /** The map from each component to its weenie class. */
  private static final int COMPONENT_CLASSES = 0x27000002;

  /** A kind of component, with how many of it the player has and wants. */
  public record Supply(
      int classId, SpellComponentTable.Component component, int carried, int wanted) {}

  /**
   * What to buy from a vendor.
   *
   * @param unavailable the classes of which it has too few, or none
   */
  public record Restock(List<InteractionCommand.Lot> lots, List<Integer> unavailable) {}

  /** Every component of the data files, by category and then by name. */
  public List<Supply> all() {
    Map<Integer, Integer> carried = new TreeMap<>();
    InventoryQueries own = world.possessions();
    for (int item : own.packed()) {
      WeenieDescription it = own.describe(item);
      if (it != null) {
        carried.merge(it.classId(), own.amountOf(item), Integer::sum);
      }
    }
    Pairs<Integer, Integer> wanted = wanted();
    return byClass().entrySet().stream()
        .map(
            each ->
                new Supply(
                    each.getKey(),
                    each.getValue(),
                    carried.getOrDefault(each.getKey(), 0),
                    Objects.requireNonNullElse(wanted.get(each.getKey()), 0)))
        .sorted(
            Comparator.<Supply>comparingInt(supply -> supply.component.category())
                .thenComparing(supply -> supply.component.name()))
        .toList();
  }

  /** The wanted number of each weenie class, which the server keeps. */
  public Pairs<Integer, Integer> wanted() {
    Pairs<Integer, Integer> wanted = world.character().options().componentsToBuy();
    return wanted == null ? Pairs.empty() : wanted;
  }

  public String nameOf(int classId) {
    SpellComponentTable.Component component = byClass().get(classId);
    return component == null ? "component " + classId : component.name();
  }

  /** What is lacking besides what is in the basket, until that and the basket cost the budget. */
  public Restock restock(Vendor vendor, int category, long budget) {
    Map<Integer, SpellComponentTable.Component> components = byClass();
    VendorBasket basket = world.dealings().basket();
    long left = budget - vendor.asks(basket.lots());
    List<InteractionCommand.Lot> lots = new ArrayList<>();
    List<Integer> unavailable = new ArrayList<>();
    for (Pairs.Pair<Integer, Integer> want : wanted().entries()) {
      SpellComponentTable.Component component = components.get(want.key());
      int lacking = want.value() - world.possessions().countOf(want.key());
      if (lacking <= 0
          || (category != ANY_CATEGORY
              && (component == null || component.category() != category))) {
        continue;
      }
      Vendor.Ware ware =
          vendor.wares().stream()
              .filter(each -> each.description().classId() == want.key())
              .findFirst()
              .orElse(null);
      if (ware == null || ware.upToStock(lacking) < lacking) {
        unavailable.add(want.key());
      }
      if (ware != null) {
        int amount =
            affordable(vendor, ware, ware.upToStock(lacking) - basket.amountOf(ware.id()), left);
        if (amount > 0) {
          lots.add(new InteractionCommand.Lot(ware.id(), amount));
          left -= vendor.asks(ware, amount);
        }
      }
    }
    return new Restock(List.copyOf(lots), List.copyOf(unavailable));
  }

  /** The most, up to a limit, that the budget pays for. */
  private static int affordable(Vendor vendor, Vendor.Ware ware, int limit, long budget) {
    int low = 0;
    int high = limit;
    while (low < high) {
      int middle = high - (high - low) / 2;
      if (vendor.asks(ware, middle) <= budget) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** Empty without data files. */
  private Map<Integer, SpellComponentTable.Component> byClass() {
    Content content = world.content();
    DualEnumIDMap classes =
        content == null ? null : content.record(COMPONENT_CLASSES, DualEnumIDMap.class);
    SpellComponentTable table =
        content == null ? null : content.record(SpellComponentTable.ID, SpellComponentTable.class);
    Map<Integer, SpellComponentTable.Component> components = new TreeMap<>();
    if (classes != null && table != null) {
      for (var component : table.components().entries()) {
        Integer classId = classes.client().ids().get(component.key());
        if (classId != null) {
          components.put(classId, component.value());
        }
      }
    }
    return components;
  }
}
