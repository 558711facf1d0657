package acrecall.hunter;

import acrecall.plugin.Details;
import acrecall.plugin.Entity;
import acrecall.plugin.View;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The player's items, with their details, which are read once. */
final class CarriedItems {
  /** The values of the property BoosterEnum. */
  static final int HEALTH = 2;

  static final int STAMINA = 4;
  static final int MANA = 6;

  /** An item with its details. */
  record Item(Entity entity, Details details) {
    long id() {
      return entity.id();
    }

    long number(String property) {
      return details.ints().getOrDefault(property, 0L);
    }

    boolean is(String type) {
      return details.types().contains(type);
    }

    boolean isAmmunition() {
      return details.slots().contains("MissileAmmo");
    }

    boolean isKit() {
      return details.flags().contains("Healer");
    }

    boolean restores(int vital) {
      return number("BoosterEnum") == vital && (isKit() || number("BoostValue") > 0);
    }
  }

  private final View view;
  private Map<Long, Item> items = new LinkedHashMap<>();

  CarriedItems(View view) {
    this.view = view;
    refresh();
  }

  void refresh() {
    Map<Long, Item> now = new LinkedHashMap<>();
    for (Entity entity : view.inventory()) {
      Item known = items.get(entity.id());
      Optional<Details> details =
          known != null && known.details.appraised()
              ? Optional.of(known.details)
              : view.details(entity.id());
      details.ifPresent(it -> now.put(entity.id(), new Item(entity, it)));
    }
    items = now;
  }

  /**
   * Reads an item's details afresh. The client drops appraisals at a login, and when it has many.
   */
  Optional<Item> reread(long id) {
    view.details(id)
        .ifPresent(now -> items.computeIfPresent(id, (_, was) -> new Item(was.entity, now)));
    return find(id);
  }

  Stream<Item> all() {
    return items.values().stream();
  }

  Optional<Item> find(long id) {
    return Optional.ofNullable(items.get(id));
  }

  int amountOf(Predicate<Entity> wanted) {
    return all().map(Item::entity).filter(wanted).mapToInt(Entity::amount).sum();
  }
}
