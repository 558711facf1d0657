package acrecall.sim.activity;

import acrecall.codec.annotations.ObjectId;
import java.util.List;

/**
 * Items that are being moved one at a time.
 *
 * @param container the chest or corpse that is being emptied, or the pack that is being sorted
 * @param items all of them, in the order in which they are moved
 * @param done how many of them have been asked for or passed over
 * @param deadline the tick at which to give up, unless the next one has been asked for by then
 */
public record ItemBatch(
    Goal goal, @ObjectId int container, List<@ObjectId Integer> items, int done, long deadline) {
  /** What is done with the items. */
  public enum Goal {
    TAKE_ALL,
    SORT
  }

  public ItemBatch advancedTo(int count, long nextDeadline) {
    return new ItemBatch(goal, container, items, count, nextDeadline);
  }
}
