package acrecall.plugin;

/**
 * What a loot profile says of an item.
 *
 * @param rule the name of the rule that decided, or empty if none did
 * @param needsAppraisal appraise the item and judge it again; until then the action is never to
 *     sell or salvage
 * @param keepUpTo the rule's limit on items of this name, or 0; the action is to leave once the
 *     player has that many
 * @param protection why the item should not be sold or salvaged unless the player says so, whatever
 *     the action is
 * @param warning says so if a rule that could not be judged might have decided otherwise; or empty
 */
public record LootVerdict(
    LootAction action,
    String rule,
    boolean needsAppraisal,
    int keepUpTo,
    Protection protection,
    String warning) {
  /** What to do with an item. All but {@code LEAVE} begin with picking it up. */
  public enum LootAction {
    LEAVE,
    KEEP,
    SALVAGE,
    SELL,
    READ
  }

  /**
   * Only an appraisal tells of tinkering and inscriptions, so until then it is {@code UNAPPRAISED}.
   */
  public enum Protection {
    NONE,
    WORN,
    RETAINED,
    TINKERED,
    INSCRIBED,
    UNAPPRAISED
  }
}
