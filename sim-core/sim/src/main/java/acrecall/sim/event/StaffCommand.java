package acrecall.sim.event;

import acrecall.codec.annotations.CellId;
import acrecall.codec.wire.Case;

/** Commands that a server takes only from its staff. */
public sealed interface StaffCommand extends Command.Play {
  /**
   * Go to the middle of an outdoor cell, as a click on retail's map does. The server finds the
   * height.
   */
  @Case(211)
  record TeleportToCell(@CellId int cell) implements StaffCommand {}
}
