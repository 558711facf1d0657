package acrecall.sim.event;

import acrecall.codec.wire.Case;
import acrecall.protocol.character.BarberAppearance;

/** Commands for the barber, once the server has opened it. */
public sealed interface BarberCommand extends Command.Play {
  @Case(206)
  record FinishBarber(BarberAppearance chosen) implements BarberCommand {}

  @Case(207)
  record LeaveBarber() implements BarberCommand {}
}
