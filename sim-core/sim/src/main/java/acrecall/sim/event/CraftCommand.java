package acrecall.sim.event;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import java.util.List;

/**
 * Commands for crafting. Tinkering is {@link ItemCommand.UseOn}, with a bag of salvage as the item.
 */
public sealed interface CraftCommand extends Command.Play {
  /** Destroy items for their materials. A tool of 0 is the first one in the packs. */
  @Case(200)
  record Salvage(@ObjectId int tool, List<@ObjectId Integer> items) implements CraftCommand {}
}
