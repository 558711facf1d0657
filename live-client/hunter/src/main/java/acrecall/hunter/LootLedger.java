package acrecall.hunter;

import acrecall.hunter.CarriedItems.Item;
import acrecall.hunter.HuntSettings.Expendable;
import acrecall.plugin.Details;
import acrecall.plugin.Entity;
import acrecall.plugin.Game;
import acrecall.plugin.LootProfile;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Knows which items the hunter itself has looted or made, and is the only one to say what may be
 * sold or salvaged. Any other item counts as carried before the hunt.
 */
final class LootLedger {
  private final Game game;
  private final LootProfile profile;
  private final Set<Expendable> expendable;
  private final CarriedItems carried;

  /** The amount of each when it was last known to hold only loot. */
  private final Map<Long, Integer> loot = new HashMap<>();

  private final Set<Long> everWorn = new HashSet<>();

  /** ACE does not report that an item was tinkered, so these must be examined again first. */
  private final Set<Long> staleAppraisals = new HashSet<>();

  private final Map<Long, LootAction> actions = new HashMap<>();

  LootLedger(Game game, LootProfile profile, Set<Expendable> expendable, CarriedItems carried) {
    this.game = game;
    this.profile = profile;
    this.expendable = expendable;
    this.carried = carried;
    carried
        .all()
        .filter(item -> item.details().appraised() && expendable.contains(Expendable.CARRIED))
        .forEach(item -> staleAppraisals.add(item.id()));
  }

  void refresh() {
    carried.all().filter(item -> item.entity().wielded()).forEach(item -> everWorn.add(item.id()));
    loot.keySet().removeIf(id -> carried.find(id).isEmpty());
    loot.replaceAll(
        (id, amount) -> Math.min(amount, carried.find(id).orElseThrow().entity().amount()));
    actions.keySet().removeIf(id -> carried.find(id).isEmpty());
    staleAppraisals.removeIf(id -> carried.find(id).isEmpty());
  }

  /** The server names the item in what it says of tinkering. */
  void onCraftText(String text) {
    carried
        .all()
        .filter(item -> isOwn(item) && text.contains(item.entity().name()))
        .forEach(item -> staleAppraisals.add(item.id()));
  }

  boolean isAppraisalStale(long id) {
    return staleAppraisals.contains(id);
  }

  void onExamined(long id) {
    staleAppraisals.remove(id);
    actions.remove(id);
    carried.reread(id);
  }

  /** It may have been merged into a stack, which stays loot only if it was. */
  void onLooted(Entity item, LootAction action) {
    carried.refresh();
    if (carried.find(item.id()).isPresent()) {
      loot.put(item.id(), item.amount());
      actions.put(item.id(), action);
    } else {
      carried
          .all()
          .filter(stack -> stack.entity().classId() == item.classId())
          .filter(
              stack -> stack.entity().amount() - item.amount() == loot.getOrDefault(stack.id(), -1))
          .forEach(
              stack -> {
                loot.put(stack.id(), stack.entity().amount());
                actions.merge(stack.id(), action, (was, now) -> was == now ? was : LootAction.KEEP);
              });
    }
  }

  /** Takes the bags of salvage that are not among these as made by the hunter. */
  void onSalvaged(Set<Long> before) {
    carried.refresh();
    carried
        .all()
        .filter(item -> item.is("TinkeringMaterial") && !before.contains(item.id()))
        .forEach(bag -> loot.put(bag.id(), bag.entity().amount()));
  }

  void keep(long id) {
    actions.put(id, LootAction.KEEP);
  }

  boolean isLoot(long id) {
    return loot.containsKey(id);
  }

  /** The items that the profile gives this action, and that may be used up. */
  List<Item> itemsTo(LootAction action) {
    return carried
        .all()
        .filter(item -> isOwn(item) && actionFor(item) == action && mayLose(item.id()))
        .toList();
  }

  /** It is judged afresh, since the player may have inscribed or tinkered it meanwhile. */
  boolean mayLose(long id) {
    return !isAppraisalStale(id)
        && carried
            .reread(id)
            .filter(item -> isOwn(item) && item.details().appraised() && !isProtected(item))
            .isPresent();
  }

  private boolean isOwn(Item item) {
    return !everWorn.contains(item.id())
        && item.entity().kind() != Entity.Kind.CONTAINER
        && (expendable.contains(Expendable.CARRIED)
            || item.entity().amount() <= loot.getOrDefault(item.id(), 0));
  }

  boolean isProtected(Item item) {
    Details details = item.details();
    return details.bools().getOrDefault("Retained", false)
        || (item.number("NumTimesTinkered") > 0 && !expendable.contains(Expendable.TINKERED))
        || (!details.strings().getOrDefault("Inscription", "").isEmpty()
            && !expendable.contains(Expendable.INSCRIBED));
  }

  private LootAction actionFor(Item item) {
    return !item.details().appraised()
        ? LootAction.KEEP
        : actions.computeIfAbsent(
            item.id(),
            id -> game.judge(profile.id(), id).map(LootVerdict::action).orElse(LootAction.KEEP));
  }
}
