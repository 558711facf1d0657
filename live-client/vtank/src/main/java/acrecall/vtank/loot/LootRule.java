package acrecall.vtank.loot;

import acrecall.plugin.LootVerdict.LootAction;
import java.util.List;

/**
 * An action, and the requirements that an item must all meet for it.
 *
 * @param keepUpTo how many of one name to keep, or {@link #NO_LIMIT}
 */
record LootRule(
    String name,
    int line,
    LootAction action,
    int keepUpTo,
    boolean enabled,
    List<Requirement> requirements) {
  static final int NO_LIMIT = -1;

  Truth test(LootCandidate item) {
    Truth all = Truth.of(enabled);
    for (int i = 0; i < requirements.size() && all != Truth.NO; i++) {
      all = all.and(requirements.get(i).test(item));
    }
    return all;
  }

  boolean disposes() {
    return action == LootAction.SELL || action == LootAction.SALVAGE;
  }

  boolean actsLike(LootRule other) {
    return action == other.action && keepUpTo == other.keepUpTo;
  }
}
