package acrecall.hunter;

import acrecall.hunter.CarriedItems.Item;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the hunter uses up, and how much of each it wants to carry. */
final class Supplies {
  /** Of a component that a spell lacked, enough for this many casts if each used one up. */
  private static final int CASTS = 20;

  private final HuntContext hunt;
  private final SpellCaster caster;

  /** By name, in lower case. */
  private final Map<String, Integer> wanted = new TreeMap<>();

  private final Map<Long, Integer> firstAmounts;

  Supplies(HuntContext hunt, SpellCaster caster) {
    this.hunt = hunt;
    this.caster = caster;
    firstAmounts =
        hunt.carried.all().collect(Collectors.toMap(Item::id, item -> item.entity().amount()));
  }

  /** An item shows itself as a supply only once it has been appraised. */
  void refresh() {
    hunt.carried
        .all()
        .filter(item -> firstAmounts.containsKey(item.id()) && isSupply(item))
        .forEach(
            item ->
                wanted.merge(
                    HuntSettings.lower(item.entity().name()),
                    Objects.requireNonNull(firstAmounts.remove(item.id())),
                    Integer::sum));
  }

  boolean isRestocked(Item item) {
    return isSupply(item)
        || item.is("TinkeringTool")
        || hunt.settings.restock().containsKey(HuntSettings.lower(item.entity().name()));
  }

  private static boolean isSupply(Item item) {
    return item.isAmmunition()
        || item.is("SpellComponents")
        || item.isKit()
        || item.number("BoostValue") > 0;
  }

  /**
   * How many more of each are wanted, of those that are at or below a share of the wanted amount.
   */
  Map<String, Integer> lacking(double share) {
    Map<String, Integer> all = new TreeMap<>(wanted);
    caster
        .components()
        .forEach(
            each -> all.merge(HuntSettings.lower(each.name()), CASTS * each.needed(), Math::max));
    if (hunt.warnings.containsKey("ust")) {
      all.put("ust", 1);
    }
    all.putAll(hunt.settings.restock());
    Map<String, Integer> lacking = new TreeMap<>();
    all.forEach(
        (name, amount) -> {
          int have = hunt.carried.amountOf(item -> item.name().equalsIgnoreCase(name));
          if (have < amount && have <= share * amount) {
            lacking.put(name, amount - have);
          }
        });
    return lacking;
  }
}
