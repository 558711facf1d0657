package acrecall.sim.event;

import acrecall.codec.wire.Case;

/** Commands for the quests that the player tracks. */
public sealed interface ContractCommand extends Command.Play {
  @Case(208)
  record AbandonContract(int id) implements ContractCommand {}
}
