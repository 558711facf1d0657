package acrecall.sim.interaction;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.BarberAppearance;
import org.jspecify.annotations.Nullable;

/** The player's visit to a barber. */
@State
public final class BarberSession extends Tracked {
  @Nullable BarberAppearance current;

  /** The look that the player came with; null when no barber is open. */
  public @Nullable BarberAppearance current() {
    return current;
  }

  public void setCurrent(@Nullable BarberAppearance next) {
    current = next;
    changed();
  }
}
