package acrecall.sim.event;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;

/** Commands that move many items, each once the server has answered for the one before. */
public sealed interface ItemBatchCommand extends Command.Play {
  /** Pick up all that is in the open chest or corpse. */
  @Case(230)
  record TakeAll() implements ItemBatchCommand {}

  /** Order a pack's items by type, and then by name. The player's id is the main pack. */
  @Case(231)
  record SortPack(@ObjectId int pack) implements ItemBatchCommand {}
}
